#include "game/voyage/autopilot/rivals.hpp"

#include <algorithm>

#include "game/voyage/rules/race.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/tuning.hpp"

namespace zygote::voyage {

namespace {

constexpr int kThinkTicks = 3;
constexpr float kWobble = 0.05F;
constexpr float kRashWobble = 0.14F;  ///< The daredevil pays for its shortcuts by crashing in them.
constexpr std::size_t kRashTicks = 9;
constexpr float kFormSpread = 0.025F;
constexpr float kFinalEffort = 1.08F;  ///< In a race that must be won they stroke this much faster,
constexpr float kFinalThrift = 0.3F;   ///< and wait this share as long between dashes.
constexpr float kLooseGap = 2;         ///< In seconds. Within this of the person, it keeps its own pace.
constexpr float kCatchUp = 0.1F;       ///< The share by which its pace changes beyond that.

/// The nearest other swimmer that is in front of it.
const Player* swimmerAhead(const Situation& now, float range) {
  constexpr float kInFront = 0.5F;
  const Player* nearest = nullptr;
  for (const Player& other : now.state.players) {
    const float distance = now.distanceTo(other.position());
    if (&other == &now.player || !other.isSwimming() || distance >= range ||
        angleBetween(now.player.forward(), now.bearingOf(other.position())) > kInFront)
      continue;
    range = distance;
    nearest = &other;
  }
  return nearest;
}

void bully(const Situation& now, Orders& orders) {
  constexpr float kRange = 28;
  constexpr float kRest = 4;
  constexpr float kSureAim = 0.06F;
  const Player* victim = swimmerAhead(now, kRange);
  if (victim == nullptr) return;
  orders.follow = interceptPoint(now.player.position(), tuning::enzyme::kSpeed, victim->position(), victim->velocity);
  orders.fire = now.player.sinceShot > kRest && now.state.seconds > 2 * kRest &&
                angleBetween(now.player.forward(), now.bearingOf(*orders.follow)) < kSureAim;
}

Orders ordersOf(const Situation& now, Habit habit) {
  constexpr float kHomeStraight = 0.7F;
  const float progress = now.player.progress;
  Orders orders;
  switch (habit) {
    case Habit::Sprinter: orders.pace = glm::mix(1.09F, 0.9F, progress); break;
    case Habit::Bully:
      orders.pace = 0.98F;
      bully(now, orders);
      break;
    case Habit::Daredevil: orders.pace = 0.9F; break;
    case Habit::Steady: orders.pace = glm::mix(0.98F, 1.06F, progress); break;
    case Habit::Drafter:
      orders.mayDash = progress > kHomeStraight || now.player.drive.energy == kFullEnergy;
      if (const Player* leader = swimmerAhead(now, 2 * tuning::energy::kSlipstreamLength);
          leader != nullptr && progress < kHomeStraight)
        orders.follow = leader->position();
  }
  return orders;
}

}  // namespace

Rivals::Rivals(const State& state, std::uint64_t seed, float catchUpSeconds) : catchUpSeconds_(catchUpSeconds) {
  Random random(seed ^ state.random.state());
  for (const Player& player : state.players) {
    if (!player.rival) continue;
    const Rival& rival = kRoster[*player.rival];
    const bool daring = rival.habit == Habit::Daredevil;
    const Skill skill{.lateTicks = daring ? kRashTicks : 0,
                      .wobble = daring ? kRashWobble : kWobble,
                      .style = {.lane = rival.lane, .bold = daring, .creeps = !daring},
                      .keepsTime = rival.habit == Habit::Steady,
                      .thinkTicks = kThinkTicks};
    jockeys_.push_back({Autopilot(skill, random.next()), 1 + random.between(-kFormSpread, kFormSpread)});
  }
}

float Rivals::catchUp(const Situation& now, Jockey& jockey, float pace) const {
  const float lead = leadOf(now.player, now.state.players[nearestPerson(now.state, now.player.position())]);
  const float wanted = std::min(1.0F, pace * (lead > kLooseGap ? 1 - kCatchUp : lead < -kLooseGap ? 1 + kCatchUp : 1));
  const float total = jockey.caughtUp + (wanted / pace - 1) * kTickSeconds;
  if (std::abs(total) > catchUpSeconds_) return pace;
  jockey.caughtUp = total;
  return wanted;
}

const std::vector<Input>& Rivals::play(const Level& level, const State& state, Difficulty difficulty) {
  const tuning::DifficultyTuning& tuned = tuning::difficultyTuning(difficulty);
  const bool allOut = level.mustWinRace && !state.isParty() && difficulty != Difficulty::Easy;
  inputs_.clear();
  for (std::size_t index = 0; index < jockeys_.size(); ++index) {
    Jockey& jockey = jockeys_[index];
    const Situation now{level, state, state.players[index + state.persons]};
    jockey.sinceDash = now.player.drive.dashLeft > 0 ? 0 : jockey.sinceDash + kTickSeconds;
    Orders orders = ordersOf(now, kRoster[index].habit);
    orders.pace = catchUp(now, jockey,
                          std::min(1.0F, orders.pace * jockey.form * (allOut ? kFinalEffort : 1) * tuned.rivalRate /
                                             tuning::swim::kTopRate));
    orders.mayDash = orders.mayDash && jockey.sinceDash >= tuned.rivalThrift * (allOut ? kFinalThrift : 1);
    orders.mayDrill = tuned.rivalsDrill;
    if (!level.glands.empty()) orders.firstGland = index % level.glands.size();
    inputs_.push_back(jockey.pilot.play(now, orders));
  }
  return inputs_;
}

}  // namespace zygote::voyage
