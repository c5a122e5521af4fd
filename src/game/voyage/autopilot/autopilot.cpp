#include "game/voyage/autopilot/autopilot.hpp"

#include <algorithm>

#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/swimming.hpp"
#include "game/voyage/rules/tuning.hpp"

namespace zygote::voyage {
namespace {

constexpr float kHeadingEasing = 0.22F;  ///< For each tick.
constexpr float kErrorEasing = 0.06F;
constexpr int kErrorTicks = 30;
constexpr float kStrokeAngle = 0.95F;  ///< Further from its heading than this, it turns before it swims on.
constexpr float kStickSteps = 64;      ///< As coarse as a thumb, which keeps a recording of it short.

constexpr float kLongestWait = 4.5F * kTickSeconds;  ///< For a heartbeat.

void lean(Input& input, Action positive, Action negative, float amount) {
  const float stepped = std::round(std::abs(amount) * kStickSteps) / kStickSteps;
  input[amount > 0 ? positive : negative] = std::min(stepped, 1.0F);
}

}  // namespace

Autopilot::Autopilot(const Skill& skill, std::uint64_t seed) : skill_(skill), tactics_(skill.style), random_(seed) {}

Intent Autopilot::perceive(const Situation& now, const Orders& orders) {
  const State& state = now.state;
  // Pilots that think seldom take turns.
  const bool thinks =
      intents_.empty() || (state.tick + static_cast<int>(now.player.rival.value_or(0))) % skill_.thinkTicks == 0;
  intents_.push_back(thinks ? tactics_.decide(now, orders, static_cast<float>(skill_.thinkTicks) * kTickSeconds)
                            : Intent(intents_.back()));
  if (intents_.size() > skill_.lateTicks + 1) intents_.pop_front();
  if (state.tick % kErrorTicks == 0) errorGoal_ = random_.direction() * skill_.wobble;
  error_ = glm::mix(error_, errorGoal_, kErrorEasing);
  Intent intent = intents_.front();
  heading_ = glm::mix(heading_, intent.heading + error_, kHeadingEasing);
  intent.heading = directionOr(heading_, intent.heading);
  return intent;
}

void Autopilot::beatTail(const Situation& now, float pace, Input& input) {
  const Player& player = now.player;
  if (skill_.strokeTicks == 0) {
    input[Action::Swim] = 1;
    return;
  }
  const float late =
      std::round(player.tail.sinceStroke * kTicksPerSecond) + lateness_ - static_cast<float>(skill_.strokeTicks) / pace;
  const float untilBeat = (1 - now.state.heart.phase) * now.level.heartbeatSeconds - kTickSeconds;
  const bool waits = skill_.keepsTime && untilBeat > tuning::energy::kBeatWindow &&
                     untilBeat < tuning::energy::kBeatWindow + kLongestWait;
  if (late < 0 || waits) return;
  lateness_ = late < 1 ? late : 0;
  input[opposite(player.tail.lastSide) == Side::Left ? Action::StrokeLeft : Action::StrokeRight] = 1;
}

Input Autopilot::play(const Situation& now, const Orders& orders) {
  Input input;
  const Player& player = now.player;
  if (!player.isSwimming() || (now.state.outcome != Outcome::Playing && !player.rival)) return input;
  const Intent intent = perceive(now, orders);
  // It does as the beacon asks, or the lessons would wait for ever.
  const Lesson lesson = now.state.tutorial.practice < 1 && !player.rival ? now.state.tutorial.lesson : Lesson::None;

  const Vec3 stick = stickToward(player, intent.heading);
  lean(input, Action::PitchUp, Action::PitchDown, stick.x);
  lean(input, Action::YawLeft, Action::YawRight, stick.y);
  const bool rolls = intent.roll || lesson == Lesson::Roll;
  lean(input, Action::RollLeft, Action::RollRight, intent.dodge != 0 ? intent.dodge : rolls ? 1 : stick.z);
  input[Action::Fire] = intent.fire || lesson == Lesson::Fire ? 1 : 0;
  input[Action::Dash] = (intent.dodge != 0 || (intent.dash && !rolls)) && !player.lastInput.held(Action::Dash) ? 1 : 0;
  if (intent.pace > 0 && angleBetween(player.forward(), intent.heading) <= kStrokeAngle)
    beatTail(now, intent.pace, input);
  return input;
}

}  // namespace zygote::voyage
