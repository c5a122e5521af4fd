// The book's words. A section's hint shows on reaching its lantern, and again on resting there. A player who is slow to
// reach the next gets the plainer nudge.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "game/mayari/rules/state.hpp"

namespace zygote::mayari {

struct Caption {
  std::string title;
  std::string text;  ///< With "{action}" for that action's key.
  float opacity = 0;
};

class HintDirector {
 public:
  void begin(const State& state);
  /// After each tick.
  void follow(const State& state, const Events& events);

  const Caption& caption() const { return caption_; }
  /// Hands over what has been told since the last call.
  std::vector<std::string> takeMessages() { return std::exchange(messages_, {}); }

 private:
  void show(const std::string& title, const std::string& text, int ticks);
  void showSectionHint(const State& state);

  Caption caption_;
  Caption next_;  ///< Takes over once the caption has faded.
  int ticksLeft_ = 0;
  int ticksInSection_ = 0;
  int ticksResting_ = 0;
  std::vector<std::string> messages_;
};

}  // namespace zygote::mayari
