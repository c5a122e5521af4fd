// Casters throw nets, as real neutrophils do. A swarm is a heart that sheds them in three waves. While any of a wave
// lives the heart is shut, and each of them can be hurt only just after it has cast. Then the heart shows weak points.
#include <algorithm>

#include "core/strict_math.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/shots.hpp"
#include "game/voyage/rules/steering.hpp"

namespace zygote::voyage {

namespace {

constexpr float kCasterEasing = 2.5F;

/// One of a swarm keeps its place on a tilted ring. One alone keeps its distance from its quarry.
Vec3 stationOf(const TickContext& tick, Enemy& caster) {
  if (const Enemy* swarm = findEnemy(tick.state, caster.as<CasterState>().swarm)) {
    const float angle =
        static_cast<float>(tick.state.tick) * kTickSeconds * tuning::swarm::kOrbitRate + caster.lane.x * kPi;
    return swarm->position() +
           Vec3(strict::cos(angle), strict::sin(2 * angle) / 4, strict::sin(angle)) * tuning::swarm::kOrbitRadius;
  }
  if (caster.mode == Mode::Idle) return strollTarget(tick, caster);
  return caster.lastSeen + directionOr(caster.position() - caster.lastSeen, kUp) * tuning::caster::kStandOff;
}

void decideToCast(const TickContext& tick, Enemy& caster) {
  const bool inRange = caster.seesPlayer && glm::distance(caster.position(), caster.lastSeen) < tuning::caster::kRange;
  switch (caster.mode) {
    case Mode::Idle:
      if (caster.seesPlayer) beginHunt(tick, caster);
      break;
    case Mode::Hunt:
      if (inRange && modeIsOver(caster)) windUp(tick, caster, Attack::Cast, tuning::caster::kWindUp);
      break;
    case Mode::WindUp:
      if (!modeIsOver(caster)) break;
      strike(tick, caster, 0);
      castNet(tick, caster, leadPlayer(tick, caster.position(), tuning::caster::kNetSpeed) - caster.position());
      break;
    case Mode::Strike: setMode(caster, Mode::Recover, tuning::caster::kRecover * tick.difficulty().warning); break;
    default:
      if (modeIsOver(caster)) setMode(caster, Mode::Hunt, tuning::caster::kReload * tick.state.random.between(1, 2));
  }
}

void shedWave(const TickContext& tick, Enemy& swarm) {
  const int count = tuning::swarm::kWave[static_cast<std::size_t>(swarm.as<BossState>().phase)];
  for (int index = 0; index < count; ++index) {
    const float turn = 2 * static_cast<float>(index) / static_cast<float>(count) - 1;
    const Vec3 outward(strict::cos(turn * kPi), 0, strict::sin(turn * kPi));
    Enemy caster = makeEnemy(tick.state, {Species::Caster}, swarm.position() + outward * (swarm.radius / 2));
    caster.own = CasterState{swarm.id};
    caster.lane.x = turn;
    caster.velocity = outward * (2 * tuning::caster::kSpeed);
    // They cast in turn, so that there is always one to dodge and one to shoot.
    setMode(caster, Mode::Hunt, tuning::caster::kReload * (1 + static_cast<float>(index)));
    tick.newborn.push_back(std::move(caster));
  }
}

void castVolley(const TickContext& tick, const Enemy& swarm) {
  const Vec3 aim = leadPlayer(tick, swarm.position(), tuning::caster::kNetSpeed) - swarm.position();
  for (int net = 0; net < tuning::swarm::kVolley; ++net) {
    const float angle = (static_cast<float>(net) - (tuning::swarm::kVolley - 1) / 2.0F) * tuning::swarm::kVolleyAngle;
    castNet(tick, swarm, strict::angleAxis(angle, kUp) * aim);
  }
}

/// Its `waypoint` is 1 once this phase's wave is out.
void decideAsSwarm(const TickContext& tick, Enemy& swarm, bool guarded) {
  if (swarm.mode == Mode::Idle) {
    if (swarm.seesPlayer) beginHunt(tick, swarm);
  } else if (swarm.mode == Mode::Hunt) {
    if (swarm.waypoint == 0) {
      windUp(tick, swarm, Attack::Summon, tuning::swarm::kWindUp);
    } else if (!guarded && swarm.seesPlayer && swarm.modeSeconds > tuning::swarm::kPause * tick.difficulty().warning) {
      windUp(tick, swarm, Attack::Cast, tuning::swarm::kWindUp);
    }
  } else if (swarm.mode == Mode::WindUp && modeIsOver(swarm)) {
    strike(tick, swarm, 0);
    swarm.attack == Attack::Summon ? shedWave(tick, swarm) : castVolley(tick, swarm);
  } else if (modeIsOver(swarm)) {
    if (swarm.attack == Attack::Summon) swarm.waypoint = 1;
    setMode(swarm, Mode::Hunt);
  }
}

}  // namespace

void castNet(const TickContext& tick, const Enemy& caster, Vec3 direction) {
  launch(tick, {.shooter = Shooter::Caster,
                .source = caster.id,
                .position = caster.position(),
                .velocity = directionOr(direction, caster.forward()) * tuning::caster::kNetSpeed,
                .radius = tuning::caster::kNetRadius,
                .damage = tuning::caster::kNetDamage,
                .secondsLeft = tuning::caster::kNetLife});
}

void tickCaster(const TickContext& tick, Enemy& caster) {
  decideToCast(tick, caster);
  caster.destination = stationOf(tick, caster);
  const Vec3 offset = caster.destination - caster.position();
  const bool still = caster.mode == Mode::WindUp || caster.mode == Mode::Recover;
  turnEnemy(caster, caster.mode == Mode::Idle ? caster.destination : caster.lastSeen, tuning::caster::kTurnRate);
  crawl(tick, caster,
        still ? Vec3(0) : directionOr(offset, Vec3(0)) * std::min(tuning::caster::kSpeed, glm::length(offset)),
        kCasterEasing);
}

void growSwarmPoints(Enemy& swarm, float toughness) {
  for (int phase = 0; phase < kBossPhases; ++phase) {
    for (int point = 0; point < tuning::swarm::kPointsToAPhase; ++point) {
      const float angle =
          kTau * (static_cast<float>(point) + static_cast<float>(phase) / kBossPhases) / tuning::swarm::kPointsToAPhase;
      const Vec3 direction(strict::cos(angle), static_cast<float>((point + phase) % 3 - 1) / 3, strict::sin(angle));
      const float health = tuning::swarm::kPointHealth * toughness;
      swarm.weakPoints.push_back(
          {glm::normalize(direction) * swarm.radius, tuning::swarm::kPointRadius, health, phase});
      swarm.health = swarm.fullHealth += health;
    }
  }
}

void tickSwarm(const TickContext& tick, Enemy& swarm) {
  advancePhase(tick, swarm);
  const bool guarded = std::ranges::any_of(
      tick.state.enemies, [&swarm](const Enemy& enemy) { return enemy.as<CasterState>().swarm == swarm.id; });
  decideAsSwarm(tick, swarm, guarded);
  swarm.placement.orientation =
      glm::normalize(strict::angleAxis(tuning::swarm::kSpin * kTickSeconds, kUp) * swarm.placement.orientation);
  crawl(tick, swarm, swarm.home - swarm.position(), kCasterEasing);
  for (WeakPoint& point : swarm.weakPoints) {
    point.open = point.health > 0 && point.phase == swarm.as<BossState>().phase && swarm.waypoint == 1 && !guarded;
  }
}

}  // namespace zygote::voyage
