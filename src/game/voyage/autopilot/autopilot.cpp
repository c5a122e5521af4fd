#include "game/voyage/autopilot/autopilot.hpp"

#include <algorithm>

#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/swimming.hpp"

namespace zygote::voyage {
namespace {

constexpr float kHeadingEasing = 0.22F;  ///< For each tick.
constexpr float kErrorEasing = 0.06F;
constexpr int kErrorTicks = 30;
constexpr float kStrokeAngle = 0.95F;  ///< Further from its heading than this, it turns before it swims on.
constexpr float kStickSteps = 64;      ///< As coarse as a thumb, which keeps a recording of it short.

void lean(Input& input, Action positive, Action negative, float amount) {
  const float stepped = std::round(std::abs(amount) * kStickSteps) / kStickSteps;
  input[amount > 0 ? positive : negative] = std::min(stepped, 1.0F);
}

}  // namespace

Autopilot::Autopilot(const Skill& skill, std::uint64_t seed) : skill_(skill), tactics_(skill.wallGap), random_(seed) {}

Intent Autopilot::perceive(const Level& level, const State& state) {
  intents_.push_back(tactics_.decide(level, state));
  if (intents_.size() > skill_.lateTicks + 1) intents_.pop_front();
  if (state.tick % kErrorTicks == 0) errorGoal_ = random_.direction() * skill_.wobble;
  error_ = glm::mix(error_, errorGoal_, kErrorEasing);
  Intent intent = intents_.front();
  heading_ = glm::mix(heading_, intent.heading + error_, kHeadingEasing);
  intent.heading = directionOr(heading_, intent.heading);
  return intent;
}

Input Autopilot::play(const Level& level, const State& state) {
  Input input;
  if (state.outcome != Outcome::Playing) return input;
  const Player& player = state.player;
  const Intent intent = perceive(level, state);

  // It does as the beacon asks, or the lessons would wait for ever.
  const Lesson lesson = state.tutorial.practice < 1 ? state.tutorial.lesson : Lesson::None;
  const Vec3 stick = stickToward(player, intent.heading);
  lean(input, Action::PitchUp, Action::PitchDown, stick.x);
  lean(input, Action::YawLeft, Action::YawRight, stick.y);
  lean(input, Action::RollLeft, Action::RollRight, intent.roll || lesson == Lesson::Roll ? 1 : stick.z);
  input[Action::Fire] = intent.fire || lesson == Lesson::Fire ? 1 : 0;

  if (!intent.swim || angleBetween(player.forward(), intent.heading) > kStrokeAngle) return input;
  if (skill_.strokeTicks == 0) {
    input[Action::Swim] = 1;
  } else if (std::lround(player.tail.sinceStroke * kTicksPerSecond) >= skill_.strokeTicks) {
    input[opposite(player.tail.lastSide) == Side::Left ? Action::StrokeLeft : Action::StrokeRight] = 1;
  }
  return input;
}

}  // namespace zygote::voyage
