#include "game/voyage/rules/contacts.hpp"

#include <algorithm>

#include "game/voyage/rules/damage.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/player.hpp"
#include "game/voyage/rules/swimming.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kBounce = 0.3F;
constexpr int kMaxNeighbours = 6;  ///< That one enemy is parted from in a tick, so that a heap costs no more.
constexpr float kRamRest = 0.4F;
constexpr float kRamFacing = 0.4F;

/// Puts two bodies back on their own sides of the plane where they touched. The lighter gives way the more.
void part(Swimmer& first, const World* firstWalls, Swimmer& second, const World& walls, Vec3 normal) {
  const auto massOf = [](const Swimmer& body) { return body.radius * body.radius * body.radius; };
  const float share = massOf(second) / (massOf(first) + massOf(second));
  const float depth = first.radius + second.radius - glm::dot(first.position() - second.position(), normal);
  if (depth <= 0) return;
  nudge(first, normal * (depth * share), firstWalls);
  nudge(second, normal * (depth * (share - 1)), &walls);
  // A shove from something heavier knocks a body off the wall that held it.
  if (share > 0.5F) first.stuck = false;
  if (share < 0.5F) second.stuck = false;
  const float closing = std::max(0.0F, glm::dot(second.velocity - first.velocity, normal)) * (1 + kBounce);
  first.velocity += normal * (closing * share);
  second.velocity -= normal * (closing * (1 - share));
}

void ram(const TickContext& tick, Enemy& enemy) {
  const Player& player = tick.player;
  tick.emit(EventKind::Rammed, enemy);
  hurtEnemy(tick, enemy, tuning::mutated::kRamDamage, player.forward());
  for (WeakPoint& point : enemy.weakPoints) {
    if (glm::distance(enemy.sphereOf(point).centre, player.position()) < 2 * point.radius + player.radius) {
      hurtWeakPoint(tick, enemy, point, tuning::mutated::kRamDamage, player.forward());
    }
  }
}

float touchDamage(const Player& player, const Enemy& enemy) {
  if (enemy.species == Species::Neutrophil) return enemy.mode == Mode::Strike ? tuning::neutrophil::kDamage : 0;
  if (enemy.species != Species::Macrophage || enemy.mode == Mode::Recover) return 0;
  if (enemy.mode == Mode::Strike) return tuning::macrophage::kStrikeDamage;
  return player.sinceHurt > tuning::macrophage::kTouchRest ? tuning::macrophage::kTouchDamage : 0;
}

void meetPlayer(const TickContext& tick, Enemy& enemy) {
  Player& player = tick.player;
  const bool grasps = enemy.species == Species::Antibody;
  const std::optional<Vec3> normal = contactNormal(player, enemy, grasps ? tuning::antibody::kReach : 0);
  if (!normal) return;
  if (enemy.isDormant()) provoke(tick, enemy);

  if (player.ramming && enemy.sinceHurt > kRamRest && glm::dot(player.forward(), -*normal) > kRamFacing) {
    ram(tick, enemy);
  } else if (grasps && player.isSwimming() && latchOn(tick, enemy)) {
    return;
  } else if (const float damage = touchDamage(player, enemy); damage > 0) {
    hurtPlayer(tick, damage, player.position() - *normal,
               {enemy.species == Species::Neutrophil ? Harm::Kind::Neutrophil : Harm::Kind::Macrophage});
    // One strike lands once.
    if (enemy.mode == Mode::Strike) enemy.modeSeconds = enemy.modeLength;
  }
  if (enemy.health > 0) part(player, wallsFor(tick, player), enemy, tick.world(), *normal);
}

/// `toward` points from the player to the other.
void shove(const TickContext& tick, Player& other, Vec3 toward, float closing) {
  const TickContext theirs = tick.with(other);
  if (other.ramming && glm::dot(other.forward(), -toward) > kRamFacing)
    staggerPlayer(tick, tuning::rival::kRamDamage, other.position(), theirs.playerIndex());
  if (closing >= tuning::rival::kShove)
    tick.emit(EventKind::Shoved, tick.player.position(), toward, closing).index =
        static_cast<int>(theirs.playerIndex());
}

void meetRival(const TickContext& tick, Player& rival) {
  Player& player = tick.player;
  const std::optional<Vec3> normal = contactNormal(player, rival);
  if (!normal) return;
  const float closing = glm::dot(rival.velocity - player.velocity, *normal);
  part(player, wallsFor(tick, player), rival, tick.world(), *normal);
  shove(tick, rival, -*normal, closing);
  shove(tick.with(rival), player, *normal, closing);
}

bool isSolid(const Enemy& enemy) {
  return enemy.active && enemy.health > 0 && enemy.mode != Mode::Latched;
}

void keepOutOfSolids(const TickContext& tick, Swimmer& body, const World* walls) {
  for (const Sphere& solid : tick.level.solids) {
    const Vec3 gap = body.position() - solid.centre;
    const float depth = solid.radius + body.radius - glm::length(gap);
    if (depth <= 0) continue;
    const Vec3 normal = directionOr(gap, kUp);
    nudge(body, normal * depth, walls);
    body.velocity -= normal * std::min(0.0F, glm::dot(body.velocity, normal));
  }
}

void meetSolids(const TickContext& tick) {
  for (Player& player : tick.state.players) keepOutOfSolids(tick, player, wallsFor(tick, player));
  for (Enemy& enemy : tick.state.enemies) {
    if (isSolid(enemy)) keepOutOfSolids(tick, enemy, &tick.world());
  }
  std::erase_if(tick.state.shots, [&](const Shot& shot) {
    return std::ranges::any_of(tick.level.solids, [&](const Sphere& solid) {
      if (!sweepSpheres({shot.position, shot.radius}, shot.velocity * kTickSeconds, solid, Vec3(0))) return false;
      tick.emit(EventKind::ShotGlanced, shot.position, directionOr(shot.position - solid.centre, kUp));
      return true;
    });
  });
}

void meetPlayers(const TickContext& tick) {
  std::vector<Player*> players;
  for (Player& player : tick.state.players) players.push_back(&player);
  // Whoever is parted last has the last word in a scrum, so in a party the order is drawn.
  if (tick.state.isParty()) {
    for (std::size_t index = 1; index < players.size(); ++index)
      std::swap(players[index], players[tick.state.random.below(index + 1)]);
  }
  for (auto player = players.begin(); player != players.end(); ++player) {
    const TickContext theirs = tick.with(**player);
    for (Enemy& enemy : tick.state.enemies) {
      if (tick.playing() && theirs.player.isSwimming() && isSolid(enemy)) meetPlayer(theirs, enemy);
    }
    for (auto other = player + 1; other != players.end(); ++other) {
      if (tick.playing() && theirs.player.isSwimming() && (*other)->isSwimming()) meetRival(theirs, **other);
    }
  }
}

Sphere pathOf(const Body& body) {
  return {body.position() - body.motion() / 2.0F, body.radius + glm::length(body.motion()) / 2};
}

}  // namespace

std::optional<Vec3> contactNormal(const Body& first, const Body& second, float reach) {
  const std::optional<float> time = sweepSpheres({first.previous.position, first.radius + reach}, first.motion(),
                                                 {second.previous.position, second.radius}, second.motion());
  if (!time) return std::nullopt;
  const Vec3 gap = first.previous.position - second.previous.position + (first.motion() - second.motion()) * *time;
  return directionOr(gap, second.forward());
}

void tickContacts(const TickContext& tick) {
  std::vector<Enemy>& enemies = tick.state.enemies;
  tick.neighbours.reset(enemies.size());
  for (std::size_t index = 0; index < enemies.size(); ++index) {
    Enemy& enemy = enemies[index];
    if (!isSolid(enemy)) continue;
    // Each meets those added before it, and so each pair meets once.
    int visited = 0;
    tick.neighbours.forEachNear(pathOf(enemy), [&](std::size_t other) {
      const std::optional<Vec3> normal = contactNormal(enemy, enemies[other]);
      if (normal) part(enemy, &tick.world(), enemies[other], tick.world(), *normal);
      return ++visited < kMaxNeighbours;
    });
    tick.neighbours.add(index, pathOf(enemy));
  }
  meetPlayers(tick);
  if (!tick.level.solids.empty()) meetSolids(tick);
  carryAntibodies(tick);
}

}  // namespace zygote::voyage
