#pragma once

#include "console/prompt.hpp"
#include "console/transcript.hpp"
#include "play/settings.hpp"

namespace zygote {

/// The console that comes down over the game.
class ConsolePanel {
 public:
  ConsolePanel(const Console& console, Transcript& transcript, const Settings& settings)
      : console_(console), transcript_(transcript), settings_(settings) {}

  bool isDown() const { return down_; }
  bool isMoving() const { return drop_ != (down_ ? 1.0F : 0.0F); }
  void setDown(bool down) { down_ = down; }

  void press(std::string_view control, bool withControl);
  void type(std::string_view text);
  /// Toward older output if positive.
  void scroll(int rows);

  void update(float seconds);
  void paint(Canvas& canvas);

 private:
  void pressArrow(std::string_view control, bool withControl);
  void run();

  const Console& console_;
  Transcript& transcript_;
  const Settings& settings_;
  Prompt prompt_;
  bool down_ = false;
  float drop_ = 0;  ///< From 0, hidden, to 1.
  int scrolled_ = 0;
};

}  // namespace zygote
