#include "app/input/input_queue.hpp"

#include <algorithm>

namespace zygote {
namespace {

constexpr std::size_t kMaxQueueLength = 32;
constexpr float kTicksOfTurnPerPixel = 0.06F;
/// A flick turns no faster than a key, so the rest is owed. More than a whole circle is dropped.
constexpr float kMaxOwedTicks = 190;

}  // namespace

void InputQueue::change(const ControlChange& change) {
  if (change.repeat) return;
  const bool isStick = isOnGamepad(change.control) && (change.control.ends_with('-') || change.control.ends_with('+'));
  if (isStick) {
    amounts_[change.control] = change.amount;
    return;
  }
  queue_.push_back(change);
  if (queue_.size() > kMaxQueueLength) {
    amounts_[queue_.front().control] = queue_.front().amount;
    queue_.pop_front();
  }
}

void InputQueue::moveMouse(Vec2 motion) {
  if (settings_.invertMouse) motion.y = -motion.y;
  owedTurn_ += motion * settings_.mouseSensitivity * kTicksOfTurnPerPixel;
  owedTurn_ = glm::clamp(owedTurn_, -kMaxOwedTicks, kMaxOwedTicks);
}

void InputQueue::releaseAll() {
  queue_.clear();
  amounts_.clear();
  owedTurn_ = Vec2(0);
}

void InputQueue::skip() {
  for (; !queue_.empty(); queue_.pop_front()) amounts_[queue_.front().control] = queue_.front().amount;
}

bool InputQueue::mouseSteers(const std::string& game) const {
  return settings_.mouseSteering &&
         std::ranges::any_of(bindings_.actions(game), [](const ActionInfo& action) { return action.mouse != Vec2(0); });
}

Input InputQueue::take(const std::string& game) {
  Words changed;
  bool pressed = false;
  for (; !queue_.empty(); queue_.pop_front()) {
    const ControlChange& next = queue_.front();
    if ((pressed && next.pressed) || std::ranges::count(changed, next.control) > 0) break;
    amounts_[next.control] = next.amount;
    changed.push_back(next.control);
    pressed = pressed || next.pressed;
  }
  Input input;
  for (const auto& [control, amount] : amounts_) {
    if (const auto action = bindings_.actionOf(game, control)) input[*action] = std::max(input[*action], amount);
  }
  steer(game, input);
  return input;
}

void InputQueue::steer(const std::string& game, Input& input) {
  const Vec2 turn = glm::clamp(owedTurn_, -1.0F, 1.0F);
  owedTurn_ -= turn;
  const std::vector<ActionInfo>& actions = bindings_.actions(game);
  for (std::size_t action = 0; action < actions.size(); ++action)
    input[action] = std::max(input[action], glm::dot(turn, actions[action].mouse));
}

}  // namespace zygote
