#include "game/voyage/rules/shots.hpp"

#include <algorithm>

#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/damage.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/ovum.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/weapon.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::mutated;

constexpr float kReboundGap = 0.05F;

struct EnemyHit {
  float time = 1;
  Enemy* enemy = nullptr;
  WeakPoint* point = nullptr;
};

Id quarryFor(const TickContext& tick, const Shot& shot, Vec3 heading) {
  Id quarry = kNoId;
  float nearest = kHomingRange;
  for (const Enemy& enemy : tick.state.enemies) {
    const float distance = glm::distance(enemy.position(), shot.position);
    if (distance >= nearest || enemy.id == shot.lastHit || !markOn(enemy, shot.position, heading)) continue;
    if (angleBetween(heading, directionOr(enemy.position() - shot.position, heading)) > kHomingAngle) continue;
    nearest = distance;
    quarry = enemy.id;
  }
  return quarry;
}

void home(const TickContext& tick, Shot& shot) {
  const Vec3 heading = directionOr(shot.velocity, kForward);
  if (shot.target == kNoId) shot.target = quarryFor(tick, shot, heading);
  const Enemy* quarry = findEnemy(tick.state, shot.target);
  const std::optional<Vec3> mark = quarry != nullptr ? markOn(*quarry, shot.position, heading)
                                                     : markOnOpponent(tick, shot.position, heading, kHomingAngle);
  if (!mark) {
    shot.target = kNoId;
    return;
  }
  const Quat turned = turnToward(facing(heading), *mark - shot.position, kHomingTurn * kTickSeconds);
  shot.velocity = turned * kForward * glm::length(shot.velocity);
}

/// The first enemy that the shot meets before the time `limit`.
EnemyHit firstEnemyHit(const TickContext& tick, const Shot& shot, Vec3 motion, float limit) {
  EnemyHit first{limit};
  const Sphere body{shot.position, shot.radius};
  const float reach = glm::length(motion) / 2 + shot.radius + 4 * tuning::macrophage::kPointRadius;
  tick.neighbours.forEachNear({shot.position + motion / 2.0F, reach}, [&](std::size_t index) {
    Enemy& enemy = tick.state.enemies[index];
    if (enemy.health <= 0 || enemy.mode == Mode::Latched || enemy.id == shot.lastHit) return true;
    const auto consider = [&](Sphere target, WeakPoint* point) {
      target.centre -= enemy.motion();
      const std::optional<float> time = sweepSpheres(body, motion, target, enemy.motion());
      if (time && *time < first.time) first = {*time, &enemy, point};
    };
    for (WeakPoint& point : enemy.weakPoints) {
      if (point.open)
        consider({enemy.sphereOf(point).centre, point.radius + tuning::macrophage::kPointLeniency}, &point);
    }
    consider(enemy.sphere(), nullptr);
    return true;
  });
  return first;
}

void burst(const TickContext& tick, const Shot& shot, Id spared) {
  if (shot.shooter != Shooter::Player || !tick.has(Mutation::BurstShot)) return;
  const float radius = kBurstRadius * tick.potency(Mutation::BurstShot);
  tick.emit(EventKind::ShotBurst, shot.position, Vec3(0), radius);
  hurtAllWithin(tick, {shot.position, radius}, shot.damage * kBurstDamage, spared);
}

void strikeEnemy(const TickContext& tick, Shot& shot, const EnemyHit& hit) {
  Enemy& enemy = *hit.enemy;
  const Vec3 heading = directionOr(shot.velocity, kForward);
  const bool armoured = !enemy.weakPoints.empty() || enemy.isShielded();
  if (hit.point != nullptr) {
    hurtWeakPoint(tick, enemy, *hit.point, shot.damage, heading);
  } else if (armoured) {
    tick.emit(EventKind::ShotGlanced, shot.position, directionOr(shot.position - enemy.position(), -heading));
    provoke(tick, enemy);
  } else {
    hurtEnemy(tick, enemy, shot.damage, heading);
  }
  burst(tick, shot, armoured && hit.point == nullptr ? kNoId : enemy.id);
  shot.lastHit = enemy.id;
  shot.target = kNoId;
  if (armoured || shot.passes-- == 0) shot.secondsLeft = 0;
}

void strikeWall(const TickContext& tick, Shot& shot, const Contact& wall) {
  shot.position = wall.point + wall.normal * kReboundGap;
  tick.emit(EventKind::ShotHitWall, wall.point, wall.normal).index = static_cast<int>(shot.shooter);
  burst(tick, shot, kNoId);
  shot.velocity = glm::reflect(shot.velocity, wall.normal);
  shot.lastHit = kNoId;
  if (shot.passes-- == 0) shot.secondsLeft = 0;
}

/// A dodge sends a shot back to the one that fired it.
void parry(const TickContext& tick, Shot& shot) {
  const Enemy* source = findEnemy(tick.state, shot.source);
  const Vec3 back = directionOr(-shot.velocity, kForward);
  const std::optional<Vec3> mark = source != nullptr ? markOn(*source, shot.position, back) : std::nullopt;
  shot.shooter = Shooter::Player;
  shot.player = tick.playerIndex();
  shot.velocity = (mark ? directionOr(*mark - shot.position, back) : back) * tuning::enzyme::kSpeed;
  shot.radius = 2 * tuning::enzyme::kRadius;
  shot.damage = tuning::dash::kParryDamage;
  shot.secondsLeft = tuning::enzyme::kLife;
  tick.emit(EventKind::Parried, shot.position, back);
}

void strikePlayer(const TickContext& tick, Shot& shot) {
  Player& player = tick.player;
  const Vec3 source = player.position() - shot.velocity;
  shot.secondsLeft = 0;
  switch (shot.shooter) {
    case Shooter::Player: return staggerPlayer(tick, tuning::rival::kShotDamage, source, shot.player);
    case Shooter::Sperm: return hurtPlayer(tick, shot.damage, source, {Harm::Kind::Fighter});
    case Shooter::Macrophage: return hurtPlayer(tick, shot.damage, source, {Harm::Kind::Macrophage});
    case Shooter::Caster:
      player.snared = tuning::caster::kSnareSeconds;
      tick.emit(EventKind::Snared, player.position());
      return hurtPlayer(tick, shot.damage, source, {Harm::Kind::Net});
  }
}

/// A fighter's shot bends after its quarry, for as long as that is in front of it.
void chase(const TickContext& tick, Shot& shot) {
  const float rate = tick.enemyTuning().shotHoming * tick.difficulty().lead;
  const Vec3 mark = leadPlayer(tick, shot.position, tuning::fighter::kShotSpeed);
  if (rate == 0 || glm::dot(tick.player.position() - shot.position, shot.velocity) < 0) return;
  shot.velocity = turnToward(facing(glm::normalize(shot.velocity)), mark - shot.position, rate * kTickSeconds) *
                  kForward * glm::length(shot.velocity);
}

/// Each of these two says whether the shot met a body before the time `limit`.
bool flyAtEnemies(const TickContext& tick, Shot& shot, Vec3 motion, float limit) {
  const std::optional<OvumHit> ovum = firstOvumHit(tick.level, tick.state.ovum, {shot.position, shot.radius}, motion);
  const bool meetsOvum = ovum && ovum->time < limit;
  const EnemyHit hit = firstEnemyHit(tick, shot, motion, meetsOvum ? ovum->time : limit);
  if (hit.enemy == nullptr && !meetsOvum) return false;
  shot.position += motion * hit.time;
  if (hit.enemy != nullptr) {
    strikeEnemy(tick, shot, hit);
  } else {
    burnOvum(tick, *ovum, shot.position, shot.damage);
    if (!ovum->cell || shot.passes-- == 0) shot.secondsLeft = 0;
  }
  return true;
}

bool flyAtPlayers(const TickContext& tick, Shot& shot, Vec3 motion, float limit) {
  const bool hostile = shot.shooter != Shooter::Player;
  for (Player& player : tick.state.players) {
    if (!tick.playing() || !player.isSwimming() || (!hostile && &player == &tick.player)) continue;
    const bool parries = player.drive.dodgeLeft > 0;
    const Sphere body{player.previous.position, parries ? tuning::dash::kParryRadius : player.radius};
    const std::optional<float> time = sweepSpheres({shot.position, shot.radius}, motion, body, player.motion());
    if (!time || *time >= limit) continue;
    parries ? parry(tick.with(player), shot) : strikePlayer(tick.with(player), shot);
    return true;
  }
  return false;
}

void fly(const TickContext& tick, Shot& shot) {
  shot.previous = shot.position;
  shot.secondsLeft -= kTickSeconds;
  if (!tick.world().isWater(shot.position)) {
    shot.secondsLeft = 0;
    return;
  }
  const bool own = shot.shooter == Shooter::Player;
  if (own && tick.has(Mutation::HomingShot)) home(tick, shot);
  if (shot.shooter == Shooter::Sperm) chase(tick, shot);
  const Vec3 motion = shot.velocity * kTickSeconds;
  const std::optional<Contact> wall = castRay(tick.world(), shot.position, motion);
  const std::optional<BarrierHit> barrier = firstBarrierHit(tick.level, tick.state, shot.position, motion);
  const float limit = std::min(wall ? wall->time : 1, barrier ? barrier->time : 1);
  if ((own && flyAtEnemies(tick, shot, motion, limit)) || flyAtPlayers(tick, shot, motion, limit)) return;
  if (barrier && barrier->time == limit) {
    shot.secondsLeft = 0;
    strikeBarrier(tick, *barrier, own ? shot.damage : 0);
  } else if (wall) {
    strikeWall(tick, shot, *wall);
  } else {
    shot.position += motion;
  }
}

}  // namespace

void launch(const TickContext& tick, Shot shot) {
  // Room is kept for the player's own, however many enemies fire.
  const std::size_t max = shot.shooter == Shooter::Player ? tuning::kMaxShots : tuning::kMaxShots / 2;
  if (tick.state.shots.size() >= max) return;
  shot.id = ++tick.state.lastId;
  shot.player = tick.playerIndex();
  shot.previous = shot.position;
  tick.state.shots.push_back(shot);
}

void tickShots(const TickContext& tick) {
  for (Shot& shot : tick.state.shots) fly(tick.with(shot.player), shot);
  std::erase_if(tick.state.shots, [](const Shot& shot) { return shot.secondsLeft <= 0; });
}

}  // namespace zygote::voyage
