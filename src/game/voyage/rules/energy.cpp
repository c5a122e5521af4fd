#include "game/voyage/rules/energy.hpp"

#include <algorithm>

#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {

namespace {

bool isInSlipstreamOf(const Player& follower, const Player& leader) {
  const Vec3 heading = directionOr(leader.motion(), leader.forward());
  const Vec3 offset = leader.position() - follower.position();
  const float behind = glm::dot(offset, heading);
  return behind > 0 && behind < tuning::energy::kSlipstreamLength &&
         glm::length(offset - heading * behind) < tuning::energy::kSlipstreamRadius &&
         glm::length(leader.velocity) > tuning::energy::kMinSpeed;
}

bool pay(const TickContext& tick, float cost) {
  float& energy = tick.player.drive.energy;
  if (energy < cost) {
    tick.emit(EventKind::OutOfEnergy, tick.player.position());
    return false;
  }
  energy -= cost;
  return true;
}

void dash(const TickContext& tick, Player& player) {
  player.drive.dashLeft = tuning::dash::kSeconds;
  player.velocity += player.forward() * tuning::dash::kSpeed;
  tick.emit(EventKind::Dashed, player.position(), player.forward());
}

/// It also throws off whatever holds the player: antibodies, a net or a wall.
void dodge(const TickContext& tick, Player& player, float side) {
  const Vec3 way = player.stuck ? player.wallNormal : player.placement.right() * -side;
  player.drive.dodgeLeft = tuning::dash::kDodgeSeconds;
  player.drive.dodgeSide = side;
  player.velocity += way * tuning::dash::kDodgeSpeed;
  player.stuck = false;
  player.snared = 0;
  shakeOffAntibodies(tick);
  tick.emit(EventKind::Dodged, player.position(), way);
}

}  // namespace

void earnEnergy(const TickContext& tick, float amount) {
  float& energy = tick.player.drive.energy;
  const bool wasShort = energy < tuning::dash::kCost;
  energy = std::min(kFullEnergy, energy + amount * tick.potency(Mutation::SlickCoat));
  if (wasShort && energy >= tuning::dash::kCost) tick.emit(EventKind::Charged, tick.player.position());
}

void rewardStroke(const TickContext& tick, bool held) {
  Drive& drive = tick.player.drive;
  earnEnergy(tick, tuning::energy::kSteadyStroke * tick.player.tail.rhythm * (held ? tuning::energy::kHeldShare : 1));
  const Heart& heart = tick.state.heart;
  const int beat = heart.beats + (heart.phase > 0.5F ? 1 : 0);
  const float miss = std::min(heart.phase, 1 - heart.phase) * tick.level.heartbeatSeconds;
  if (held || miss > tuning::energy::kBeatWindow || beat == drive.lastBeat) return;
  drive.streak = beat == drive.lastBeat + 1 ? std::min(drive.streak + 1, tuning::energy::kMaxStreak) : 1;
  drive.lastBeat = beat;
  tick.emit(EventKind::OnBeat, tick.player.position(), tick.player.forward()).index = drive.streak;
  earnEnergy(tick, tuning::energy::kOnBeat + tuning::energy::kStreakBonus * static_cast<float>(drive.streak - 1));
}

void rewardLine(const TickContext& tick) {
  const Player& player = tick.player;
  Drive& drive = tick.player.drive;
  // Measured by where it went too, so that nothing is earned by pressing on a wall.
  const bool fast =
      std::min(glm::length(player.velocity), glm::length(player.motion()) / kTickSeconds) > tuning::energy::kMinSpeed;
  drive.skimming = fast && !player.adrift &&
                   nearestWall(tick.world(), {player.position(), player.radius + tuning::energy::kSkimGap});
  drive.drafting = fast && std::ranges::any_of(tick.state.players, [&player](const Player& other) {
                     return &other != &player && other.isSwimming() && isInSlipstreamOf(player, other);
                   });
  if (tick.state.heart.beats > drive.lastBeat + 1) drive.streak = 0;
  earnEnergy(tick, ((drive.skimming ? tuning::energy::kSkim : 0) + (drive.drafting ? tuning::energy::kSlipstream : 0)) *
                       kTickSeconds);
}

void spendEnergy(const TickContext& tick, const Input& input) {
  Player& player = tick.player;
  for (float* left : {&player.drive.dashLeft, &player.drive.dodgeLeft}) *left = std::max(0.0F, *left - kTickSeconds);
  if (!player.presses(input, Action::Dash)) return;
  const float roll = input[Action::RollLeft] - input[Action::RollRight];
  if (std::abs(roll) >= tuning::dash::kRollInput) {
    if (player.drive.dodgeLeft == 0 && pay(tick, tuning::dash::kDodgeCost)) dodge(tick, player, glm::sign(roll));
  } else if (!player.stuck && player.drive.dashLeft == 0 && pay(tick, tuning::dash::kCost)) {
    dash(tick, player);
  }
}

}  // namespace zygote::voyage
