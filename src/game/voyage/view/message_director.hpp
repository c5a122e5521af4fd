#pragma once

#include <set>
#include <string>
#include <vector>

#include "game/common/caption.hpp"
#include "game/voyage/rules/event.hpp"

namespace zygote::voyage {

/// Puts events into words: the beacon's own, one message at a time, and brief notices beside them.
class MessageDirector {
 public:
  static constexpr std::size_t kMaxNotices = 2;

  /// Clears the screen for a new level. What has been explained stays explained.
  void start();
  void watch(const Level& level, const State& state, const Events& events);
  void notify(std::string text, Colour colour = ink::kText);

  const std::optional<Caption>& voice() const { return voice_; }
  /// The oldest first.
  const std::vector<Caption>& notices() const { return notices_; }
  /// Everything said since the last call.
  std::vector<std::string> takeMessages() { return history_.take(); }

 private:
  void react(const Level& level, const State& state, const Event& event);
  void followRace(const State& state, const Event& event);
  /// News of a rival takes the place of the last, so that a busy race leaves room for a hint.
  void remark(const Player& rival, std::string_view deed);
  /// Only the first time. `hint` is a literal, or empty.
  void explain(std::string_view hint);
  void speak(std::string text);
  Caption caption(std::string text, Colour colour);

  std::optional<Caption> voice_;
  std::vector<Caption> notices_;
  MessageQueue history_;
  std::set<std::string_view> explained_;
  std::string lastRemark_;
  float sinceComplaint_ = 100;
};

}  // namespace zygote::voyage
