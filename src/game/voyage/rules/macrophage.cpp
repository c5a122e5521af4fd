// The macrophage guards a gate. Only its weak points can be hurt, and each phase asks for something new:
// first the three on its face; then the two on its back, which it shows as it reels after a lunge; and last its
// throat, which opens only while it gulps or is spent.
#include <algorithm>

#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/shots.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::macrophage;

constexpr float kEasing = 2;
constexpr float kLungeEasing = 8;
constexpr int kThroatPhase = kBossPhases - 1;

struct PointPlan {
  Vec3 direction;
  int phase;
};

constexpr std::array<PointPlan, 6> kPoints{{
    {{0, 0.62F, -0.78F}, 0},
    {{-0.6F, -0.3F, -0.74F}, 0},
    {{0.6F, -0.3F, -0.74F}, 0},
    {{-0.66F, 0.15F, 0.74F}, 1},
    {{0.66F, 0.15F, 0.74F}, 1},
    {{0, 0, -1}, kThroatPhase},
}};

/// The round of attacks in each phase.
constexpr std::array<std::array<Attack, 4>, kBossPhases> kRounds{{
    {Attack::Shoot, Attack::Shoot, Attack::Lunge, Attack::Shoot},
    {Attack::Summon, Attack::Lunge, Attack::Shoot, Attack::Lunge},
    {Attack::Gulp, Attack::Shoot, Attack::Gulp, Attack::Lunge},
}};

std::size_t phaseOf(const Enemy& macrophage) {
  return static_cast<std::size_t>(macrophage.as<BossState>().phase);
}

/// It stays upright, so that its weak points are where the player learned them.
void turnUpright(Enemy& macrophage, Vec3 toward, float rate) {
  turnEnemy(macrophage, toward, rate);
  macrophage.placement.orientation = glm::normalize(
      strict::slerp(macrophage.placement.orientation, facing(macrophage.forward()), kEasing * kTickSeconds));
}

/// One shot at the player, in a ring of others.
void spit(const TickContext& tick, const Enemy& macrophage) {
  Shot shot;
  shot.shooter = Shooter::Macrophage;
  shot.source = macrophage.id;
  shot.position = macrophage.position() + macrophage.forward() * (macrophage.radius - kShotRadius);
  shot.radius = kShotRadius;
  shot.damage = kShotDamage;
  shot.secondsLeft = kShotLife;
  const Quat aim = facing(leadPlayer(tick, shot.position, 2 * kShotSpeed) - shot.position);
  const float twist = tick.state.random.between(0, kTau);
  for (int index = 0; index < kVolley; ++index) {
    const float angle = twist + kTau * static_cast<float>(index) / (kVolley - 1);
    const Vec3 outward = Vec3(strict::cos(angle), strict::sin(angle), 0) * (index == 0 ? 0 : kVolleyAngle);
    shot.velocity = aim * glm::normalize(kForward + outward) * kShotSpeed;
    launch(tick, shot);
  }
}

void summon(const TickContext& tick, const Enemy& macrophage) {
  const auto brood = std::ranges::count_if(tick.state.enemies, [&](const Enemy& enemy) {
    return enemy.species == Species::Antibody && glm::distance(enemy.position(), macrophage.position()) < kGulpRange;
  });
  for (auto count = brood; count < std::min<std::ptrdiff_t>(brood + kBrood, kMaxBrood); ++count) {
    const Vec3 outward = directionOr(macrophage.forward() + tick.state.random.direction(), kUp);
    const Vec3 position = macrophage.position() +
                          outward * (macrophage.radius - std::max(1.0F, statsOf(tick.state, Species::Antibody).radius));
    Enemy antibody = makeEnemy(tick.state, {Species::Antibody}, position);
    antibody.velocity = outward * tuning::antibody::kFlingSpeed;
    antibody.sinceSeen = 0;
    setMode(antibody, Mode::Recover, tuning::antibody::kRecover);
    tick.newborn.push_back(std::move(antibody));
  }
}

void gulp(const TickContext& tick, const Enemy& macrophage) {
  Player& player = tick.player;
  const Vec3 inward = macrophage.position() - player.position();
  if (!macrophage.seesPlayer || glm::length(inward) > kGulpRange + bulkOf(tick.state, macrophage)) return;
  player.velocity += directionOr(inward, Vec3(0)) * (kGulpPull * kTickSeconds);
}

void stalk(const TickContext& tick, Enemy& macrophage) {
  turnUpright(macrophage, macrophage.lastSeen, kTurnRate);
  const bool strayed = glm::distance(macrophage.position(), macrophage.home) > kLeash;
  const bool near =
      glm::distance(macrophage.position(), macrophage.lastSeen) < kStandOff + bulkOf(tick.state, macrophage);
  macrophage.destination = strayed || near || !macrophage.seesPlayer ? macrophage.home : macrophage.lastSeen;
  const Vec3 offset = macrophage.destination - macrophage.position();
  crawl(tick, macrophage, directionOr(offset, Vec3(0)) * std::min(kSpeed, glm::length(offset)), kEasing);
  if (macrophage.seesPlayer && macrophage.modeSeconds >= kPause[phaseOf(macrophage)] * tick.difficulty().warning) {
    const auto& round = kRounds[phaseOf(macrophage)];
    const Attack attack = round[static_cast<std::size_t>(macrophage.waypoint++) % round.size()];
    windUp(tick, macrophage, attack, attack == Attack::Lunge ? kLungeWindUp : kWindUp);
  }
}

void gather(const TickContext& tick, Enemy& macrophage) {
  const bool lunging = macrophage.attack == Attack::Lunge;
  if (!lunging || macrophage.warning() < kCommit) turnUpright(macrophage, macrophage.lastSeen, 2 * kTurnRate);
  crawl(tick, macrophage, lunging ? -macrophage.forward() * (kSpeed / 2) : Vec3(0), kEasing);
  if (!modeIsOver(macrophage)) return;
  strike(tick, macrophage, lunging ? kLunge : macrophage.attack == Attack::Gulp ? kGulp : 0);
  if (macrophage.attack == Attack::Shoot) spit(tick, macrophage);
  if (macrophage.attack == Attack::Summon) summon(tick, macrophage);
}

void attack(const TickContext& tick, Enemy& macrophage) {
  const bool lunging = macrophage.attack == Attack::Lunge;
  if (modeIsOver(macrophage)) {
    setMode(macrophage, Mode::Recover, lunging ? kDaze : kRecover);
  } else if (lunging) {
    crawl(tick, macrophage, macrophage.forward() * kLungeSpeed, kLungeEasing);
  } else {
    turnUpright(macrophage, macrophage.lastSeen, kTurnRate);
    gulp(tick, macrophage);
  }
}

void recover(const TickContext& tick, Enemy& macrophage) {
  if (macrophage.attack == Attack::Lunge && macrophage.as<BossState>().phase == 1) {
    turnUpright(macrophage, 2.0F * macrophage.position() - macrophage.lastSeen, 1.5F * kTurnRate);
  }
  crawl(tick, macrophage, Vec3(0), 2 * kEasing);
  if (modeIsOver(macrophage)) setMode(macrophage, Mode::Hunt);
}

void openWeakPoints(Enemy& macrophage) {
  const bool gaping =
      macrophage.mode == Mode::Recover || (macrophage.attack == Attack::Gulp && macrophage.mode != Mode::Hunt);
  for (WeakPoint& point : macrophage.weakPoints) {
    point.open =
        point.health > 0 && point.phase == macrophage.as<BossState>().phase && (point.phase != kThroatPhase || gaping);
  }
}

}  // namespace

void growMacrophagePoints(Enemy& macrophage, float toughness) {
  constexpr float kPlainRadius = 6;
  for (const PointPlan& plan : kPoints) {
    const float health = kPointHealth[static_cast<std::size_t>(plan.phase)] * toughness;
    macrophage.weakPoints.push_back({glm::normalize(plan.direction) * macrophage.radius,
                                     kPointRadius * (macrophage.radius / kPlainRadius), health, plan.phase});
    macrophage.health = macrophage.fullHealth += health;
  }
  openWeakPoints(macrophage);
}

void tickMacrophage(const TickContext& tick, Enemy& macrophage) {
  advancePhase(tick, macrophage);
  switch (macrophage.mode) {
    case Mode::Idle:
      if (macrophage.seesPlayer) beginHunt(tick, macrophage);
      crawl(tick, macrophage, Vec3(0), kEasing);
      break;
    case Mode::Hunt: stalk(tick, macrophage); break;
    case Mode::WindUp: gather(tick, macrophage); break;
    case Mode::Strike: attack(tick, macrophage); break;
    default: recover(tick, macrophage);
  }
  openWeakPoints(macrophage);
}

}  // namespace zygote::voyage
