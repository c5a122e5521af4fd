// The antibody drifts with its shoal, darts at the player and holds on. It does no harm itself: it slows, and calls.
#include <algorithm>

#include "game/voyage/rules/damage.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::antibody;

constexpr float kEasing = 2.5F;
constexpr float kDartEasing = 16;
constexpr float kTurnRate = 7;
constexpr float kGripRadius = 0.7F;  ///< Within the player's own sphere, and so always in the water.

void driftTo(const TickContext& tick, Enemy& antibody, Vec3 place, float speed) {
  antibody.destination = place;
  const Vec3 offset = place - antibody.position();
  turnEnemy(antibody, place, antibody.mode == Mode::Idle ? 1 : kTurnRate);
  crawl(tick, antibody, directionOr(offset, Vec3(0)) * std::min(speed, glm::length(offset)), kEasing);
}

void hunt(const TickContext& tick, Enemy& antibody) {
  const Vec3 ahead = leadPlayer(tick, antibody.position(), kDartSpeed);
  driftTo(tick, antibody, ahead + antibody.lane, kHuntSpeed);
  if (antibody.seesPlayer && glm::distance(ahead, antibody.position()) < kDartRange) {
    windUp(tick, antibody, Attack::Lunge, kWindUp);
  } else if (antibody.sinceSeen > tuning::enemy::kMemory) {
    giveUp(tick, antibody);
  }
}

}  // namespace

void tickAntibody(const TickContext& tick, Enemy& antibody) {
  switch (antibody.mode) {
    case Mode::Idle:
      driftTo(tick, antibody, strollTarget(tick, antibody) + antibody.lane * tuning::enemy::kShoalRadius, kDriftSpeed);
      if (antibody.seesPlayer) beginHunt(tick, antibody);
      break;
    case Mode::Hunt: hunt(tick, antibody); break;
    case Mode::WindUp:
      turnEnemy(antibody, leadPlayer(tick, antibody.position(), kDartSpeed), kTurnRate);
      crawl(tick, antibody, Vec3(0), kEasing);
      if (modeIsOver(antibody)) strike(tick, antibody, kDart);
      break;
    case Mode::Strike:
      steerLunge(tick, antibody);
      crawl(tick, antibody, antibody.forward() * kDartSpeed, kDartEasing);
      if (modeIsOver(antibody)) setMode(antibody, Mode::Recover, kRecover);
      break;
    case Mode::Latched:
      if (!modeIsOver(antibody)) break;
      setMode(antibody, Mode::Latched, kCallInterval);
      callHunters(tick, antibody);
      break;
    default:
      crawl(tick, antibody, Vec3(0), kEasing);
      if (modeIsOver(antibody)) setMode(antibody, Mode::Hunt);
  }
}

bool latchOn(const TickContext& tick, Enemy& antibody) {
  Player& player = tick.player;
  const bool rolling = std::abs(player.spin.z) > tuning::swim::kFastRoll || player.drive.dodgeLeft > 0;
  if (antibody.mode == Mode::Recover || rolling || player.adrift || player.latched >= kMaxLatched) return false;
  // They take their places in turn round the head.
  const float angle = static_cast<float>(player.latched++) * kTau * 5 / 12 + 1;
  antibody.home = Vec3(strict::cos(angle), strict::sin(angle), antibody.lane.z / 2) * kGripRadius;
  antibody.quarry = tick.playerIndex();
  setMode(antibody, Mode::Latched, kCallInterval / 2);
  tick.emit(EventKind::AntibodyLatched, antibody);
  return true;
}

void carryAntibodies(const TickContext& tick) {
  for (Player& player : tick.state.players) player.latched = 0;
  for (Enemy& antibody : tick.state.enemies) {
    if (antibody.mode != Mode::Latched) continue;
    Player& player = tick.state.players[antibody.quarry];
    ++player.latched;
    const Quat& turn = player.placement.orientation;
    antibody.placement = {player.position() + turn * antibody.home, turn * facing(-antibody.home, kForward)};
    antibody.velocity = player.velocity;
  }
}

void shakeOffAntibodies(const TickContext& tick) {
  Player& player = tick.player;
  for (Enemy& antibody : tick.state.enemies) {
    if (antibody.mode != Mode::Latched || antibody.quarry != tick.playerIndex()) continue;
    antibody.velocity = directionOr(player.placement.orientation * antibody.home, kUp) * kFlingSpeed;
    const Vec3 from = player.adrift ? tick.level.start.position : player.position();
    antibody.home = nearestRoom(tick.world(), {from, antibody.radius}).value_or(from);
    antibody.placement.position = antibody.previous.position = antibody.home;
    setMode(antibody, Mode::Recover, kStun);
    tick.emit(EventKind::AntibodyShaken, antibody);
    if (tick.playing()) hurtEnemy(tick, antibody, kFlingDamage, directionOr(antibody.velocity, kUp));
  }
  player.latched = 0;
}

}  // namespace zygote::voyage
