// The player's siblings: fighters, who close in and fire, and racers, who make for the goal.
#include <algorithm>

#include "game/voyage/rules/course.hpp"
#include "game/voyage/rules/enemy.hpp"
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

void fireAtPlayer(const Step& step, Enemy& fighter) {
  strike(step, fighter, 0);
  Shot shot;
  shot.shooter = Shooter::Sperm;
  shot.position = fighter.position();
  const Vec3 mark = fighter.seesPlayer ? leadPlayer(step, shot.position, kShotSpeed) : fighter.lastSeen;
  shot.velocity = directionOr(mark - shot.position, fighter.forward()) * kShotSpeed;
  shot.radius = kShotRadius;
  shot.damage = kShotDamage;
  shot.secondsLeft = kShotLife;
  launch(step, shot);
}

bool hasShot(const Step& step, const Enemy& fighter) {
  const Vec3 offset = fighter.lastSeen - fighter.position();
  return fighter.seesPlayer && fighter.modeSeconds >= kReload * step.challenge().warning &&
         glm::length(offset) < kRange &&
         angleBetween(fighter.forward(), directionOr(offset, fighter.forward())) < kAimAngle;
}

void decide(const Step& step, Enemy& fighter) {
  switch (fighter.mode) {
    case Mode::Idle:
    case Mode::Search:
      if (fighter.seesPlayer) {
        beginHunt(step, fighter);
      } else if (fighter.mode == Mode::Search && modeIsOver(fighter)) {
        giveUp(step, fighter);
      }
      break;
    case Mode::Hunt:
      if (hasShot(step, fighter)) {
        windUp(step, fighter, Attack::Shoot, kWindUp);
      } else if (fighter.sinceSeen > tuning::enemy::kMemory) {
        setMode(fighter, Mode::Search, kSearch);
      }
      break;
    case Mode::WindUp:
      if (modeIsOver(fighter)) fireAtPlayer(step, fighter);
      break;
    case Mode::Strike: setMode(fighter, Mode::Recover, kRecover); break;
    default:
      if (modeIsOver(fighter)) setMode(fighter, Mode::Hunt);
  }
}

float thicknessFor(const Step& step, Enemy& sperm) {
  sperm.inMucus = isInMucus(step.level, sperm.position());
  return sperm.inMucus ? 1 + tuning::swim::kMucusDrag : 1;
}

/// Racers sprint at first, tire when far ahead and try harder when behind, so that there is someone to overtake.
float strokeRateOf(const Step& step, const Enemy& racer) {
  using namespace tuning::racer;
  const tuning::Challenge& challenge = step.challenge();
  if (step.state.remaining - racer.remaining > kOutOfTouch) return challenge.racerRate;
  const float eagerness = kEarlyLead * std::max(0.0F, 1 - step.state.progress / kTired);
  const float lead = std::clamp((step.state.remaining - racer.remaining - eagerness) / kFarGap, -1.0F, 1.0F);
  const float extreme = lead > 0 ? challenge.racerRate * challenge.racerSlack : challenge.racerChase;
  const float least = tuning::swim::kTopRate * (step.level.current + kHeadway) / tuning::swim::kTopSpeed;
  return std::min(std::max(glm::mix(challenge.racerRate, extreme, std::abs(lead)) * racer.pace, least),
                  tuning::swim::kTopRate);
}

Vec3 racingHeading(const Step& step, const Enemy& racer) {
  const Level& level = step.level;
  const Vec3 inward = level.goal.centre - racer.position();
  if (level.goalKind == Goal::Ovum && !racer.stuck && glm::length(inward) < cloudBounds(level).radius + racer.radius) {
    return directionOr(inward, racer.forward());
  }
  return clearOfWalls(step.world(), racer,
                      headingAlong(level, *level.route, racer, {racer.lane, tuning::racer::kWallGap}));
}

}  // namespace

void tickFighter(const Step& step, Enemy& fighter) {
  decide(step, fighter);
  const bool idle = fighter.mode == Mode::Idle;
  fighter.destination = idle ? strollTarget(step, fighter) : fighter.lastSeen;
  const Vec3 offset = fighter.destination - fighter.position();
  Vec3 heading = directionOr(offset, fighter.forward());
  // Against a wall it waits, until its turning frees it or it sees the player again.
  if (fighter.seesPlayer) fighter.stuck = false;
  if (fighter.stuck) heading = clearOfWalls(step.world(), fighter, heading);
  turn(fighter, stickToward(fighter, heading) * kAgility);

  const bool closing = fighter.mode == Mode::Hunt || fighter.mode == Mode::Recover;
  const float standOff = closing ? kStandOff : tuning::enemy::kArrival / 2;
  if (fighter.mode != Mode::WindUp && !fighter.stuck && glm::length(offset) > standOff &&
      angleBetween(fighter.forward(), heading) < kStrokeAngle) {
    strokeAtRate(fighter, idle ? kIdleRate : kHuntRate);
  }
  glide(fighter, {&step.world(), currentOn(step, fighter), thicknessFor(step, fighter), true});
}

void tickRacer(const Step& step, Enemy& racer) {
  if (racer.mode == Mode::Recover && modeIsOver(racer)) setMode(racer, Mode::Race);
  if ((step.state.tick + racer.id) % kPlanTicks == 0 || racer.destination == racer.home) {
    racer.remaining = remainingFrom(step.level, racer.position(), racer.remaining);
    racer.destination = racer.position() + racingHeading(step, racer) * tuning::swim::kTopSpeed;
  }
  const Vec3 heading = directionOr(racer.destination - racer.position(), racer.forward());
  turn(racer, stickToward(racer, heading));
  if (racer.mode != Mode::Recover && angleBetween(racer.forward(), heading) < kStrokeAngle) {
    strokeAtRate(racer, strokeRateOf(step, racer));
  }
  glide(racer, {&step.world(), flowOn(racer, step.level, step.state.heart), thicknessFor(step, racer),
                !step.assists(step.rules.slide)});
}

}  // namespace zygote::voyage
