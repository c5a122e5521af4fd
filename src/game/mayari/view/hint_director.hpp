// The book's words. A section's hint shows on reaching its lantern, and again on resting there. A player who is slow to
// reach the next gets the plainer nudge.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/common/caption.hpp"
#include "game/mayari/rules/state.hpp"

namespace zygote::mayari {

class HintDirector {
 public:
  void begin(const State& state);
  /// After each tick.
  void follow(const State& state, const Events& events);

  const Caption& caption() const { return caption_; }
  /// Hands over what has been told since the last call.
  std::vector<std::string> takeMessages() { return messages_.take(); }

 private:
  void show(const std::string& title, const std::string& text, float seconds);
  void showSectionHint(const State& state);

  Caption caption_;
  std::optional<Caption> next_;  ///< Takes over once the caption has faded.
  std::string latest_;
  int ticksInSection_ = 0;
  int ticksResting_ = 0;
  MessageQueue messages_;
};

}  // namespace zygote::mayari
