// The book's words. A leg's hint shows on reaching its lantern, and again on resting there. A player who is slow to
// reach the next gets the plainer nudge.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "game/mayari/rules/dream.hpp"

namespace zygote::mayari {

struct Caption {
  std::string title;
  std::string text;  ///< With "{action}" for that action's key.
  float opacity = 0;
};

class Storyteller {
 public:
  void begin(const Dream& dream);
  /// After each tick.
  void follow(const Dream& dream, const Events& events);

  const Caption& caption() const { return caption_; }
  /// Hands over what has been told since the last call.
  std::vector<std::string> takeMessages() { return std::exchange(messages_, {}); }

 private:
  void tell(const std::string& title, const std::string& text, int ticks);
  void tellOfLeg(const Dream& dream);

  Caption caption_;
  Caption next_;  ///< Takes over once the caption has faded.
  int ticksLeft_ = 0;
  int ticksOnLeg_ = 0;
  int ticksResting_ = 0;
  std::vector<std::string> messages_;
};

}  // namespace zygote::mayari
