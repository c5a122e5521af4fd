// The player's siblings: fighters, who close in and fire, and racers, who make for the goal.
#include <algorithm>

#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/objectives.hpp"
#include "game/voyage/rules/ovum.hpp"
#include "game/voyage/rules/shots.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/swimming.hpp"
#include "game/voyage/rules/water.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::fighter;

constexpr float kStrokeAngle = 1;  ///< A swimmer that faces further from its heading than this only turns.
constexpr int kPlanTicks = 3;      ///< Between a racer's looks at the way.

void fireAtPlayer(const TickContext& tick, Enemy& fighter) {
  strike(tick, fighter, 0);
  Shot shot;
  shot.shooter = Shooter::Sperm;
  shot.source = fighter.id;
  shot.position = fighter.position();
  const Vec3 mark = fighter.seesPlayer ? leadPlayer(tick, shot.position, kShotSpeed) : fighter.lastSeen;
  shot.velocity = directionOr(mark - shot.position, fighter.forward()) * kShotSpeed;
  shot.radius = kShotRadius;
  shot.damage = kShotDamage;
  shot.secondsLeft = kShotLife;
  launch(tick, shot);
}

bool hasShot(const TickContext& tick, const Enemy& fighter) {
  const Vec3 offset = fighter.lastSeen - fighter.position();
  return fighter.seesPlayer && fighter.modeSeconds >= kReload * tick.difficulty().warning &&
         glm::length(offset) < kRange &&
         angleBetween(fighter.forward(), directionOr(offset, fighter.forward())) < kAimAngle;
}

void decide(const TickContext& tick, Enemy& fighter) {
  switch (fighter.mode) {
    case Mode::Idle:
    case Mode::Search:
      if (fighter.seesPlayer) {
        beginHunt(tick, fighter);
      } else if (fighter.mode == Mode::Search && modeIsOver(fighter)) {
        giveUp(tick, fighter);
      }
      break;
    case Mode::Hunt:
      if (hasShot(tick, fighter)) {
        windUp(tick, fighter, Attack::Shoot, kWindUp);
      } else if (fighter.sinceSeen > tuning::enemy::kMemory) {
        setMode(fighter, Mode::Search, kSearch);
      }
      break;
    case Mode::WindUp:
      if (modeIsOver(fighter)) fireAtPlayer(tick, fighter);
      break;
    case Mode::Strike: setMode(fighter, Mode::Recover, kRecover); break;
    default:
      if (modeIsOver(fighter)) setMode(fighter, Mode::Hunt);
  }
}

float thicknessFor(const TickContext& tick, Enemy& sperm) {
  sperm.inMucus = isInMucus(tick.level, sperm.position());
  return sperm.inMucus ? 1 + tuning::swim::kMucusDrag : 1;
}

/// Racers sprint at first, tire when far ahead and try harder when behind, so that there is someone to overtake.
float strokeRateOf(const TickContext& tick, const Enemy& racer) {
  using namespace tuning::racer;
  const tuning::DifficultyTuning& difficulty = tick.difficulty();
  if (tick.player.remaining - racer.remaining > kOutOfTouch) return difficulty.racerRate;
  const float eagerness = kEarlyLead * std::max(0.0F, 1 - tick.player.progress / kTired);
  const float lead = std::clamp((tick.player.remaining - racer.remaining - eagerness) / kFarGap, -1.0F, 1.0F);
  const float extreme = lead > 0 ? difficulty.racerRate * difficulty.racerSlack : difficulty.racerChase;
  const float min = tuning::swim::kTopRate * (tick.level.current + kMinGain) / tuning::swim::kTopSpeed;
  return std::min(std::max(glm::mix(difficulty.racerRate, extreme, std::abs(lead)) * racer.as<RacerState>().pace, min),
                  tuning::swim::kTopRate);
}

Vec3 racingHeading(const TickContext& tick, const Enemy& racer) {
  const Level& level = tick.level;
  const Vec3 inward = level.goal.centre - racer.position();
  if (level.goalKind == Goal::Ovum && !racer.stuck && glm::length(inward) < cloudBounds(level).radius + racer.radius) {
    return directionOr(inward, racer.forward());
  }
  return clearOfWalls(tick.world(), racer,
                      headingAlong(level, *level.route, racer, {racer.lane, tuning::racer::kWallGap}));
}

}  // namespace

void tickFighter(const TickContext& tick, Enemy& fighter) {
  decide(tick, fighter);
  const bool idle = fighter.mode == Mode::Idle;
  fighter.destination = idle ? strollTarget(tick, fighter) : fighter.lastSeen;
  const Vec3 offset = fighter.destination - fighter.position();
  Vec3 heading = directionOr(offset, fighter.forward());
  // Against a wall it waits, until its turning frees it or it sees the player again.
  if (fighter.seesPlayer) fighter.stuck = false;
  if (fighter.stuck) heading = clearOfWalls(tick.world(), fighter, heading);
  turn(fighter, stickToward(fighter, heading) * kAgility);

  const bool closing = fighter.mode == Mode::Hunt || fighter.mode == Mode::Recover;
  const float standOff = closing ? kStandOff : tuning::enemy::kArrival / 2;
  if (fighter.mode != Mode::WindUp && !fighter.stuck && glm::length(offset) > standOff &&
      angleBetween(fighter.forward(), heading) < kStrokeAngle) {
    strokeAtRate(fighter, idle ? kIdleRate : kHuntRate);
  }
  glide(fighter, {&tick.world(), currentOn(tick, fighter), thicknessFor(tick, fighter), true});
}

void tickRacer(const TickContext& tick, Enemy& racer) {
  if (racer.mode == Mode::Recover && modeIsOver(racer)) setMode(racer, Mode::Race);
  if ((tick.state.tick + racer.id) % kPlanTicks == 0 || racer.destination == racer.home) {
    racer.remaining = remainingFrom(tick.level, racer.position(), racer.remaining);
    racer.destination = racer.position() + racingHeading(tick, racer) * tuning::swim::kTopSpeed;
  }
  const Vec3 heading = directionOr(racer.destination - racer.position(), racer.forward());
  turn(racer, stickToward(racer, heading));
  if (racer.mode != Mode::Recover && angleBetween(racer.forward(), heading) < kStrokeAngle) {
    strokeAtRate(racer, strokeRateOf(tick, racer));
  }
  glide(racer, {&tick.world(), flowOn(racer, tick.level, tick.state.heart), thicknessFor(tick, racer),
                !tick.assists(tick.options.slide)});
}

}  // namespace zygote::voyage
