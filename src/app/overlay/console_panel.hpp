#pragma once

#include "console/console_log.hpp"
#include "console/prompt.hpp"
#include "session/settings.hpp"

namespace zygote {

/// The console that comes down over the game.
class ConsolePanel {
 public:
  ConsolePanel(const Console& console, ConsoleLog& consoleLog, const Settings& settings)
      : console_(console), consoleLog_(consoleLog), settings_(settings) {}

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
  ConsoleLog& consoleLog_;
  const Settings& settings_;
  Prompt prompt_;
  bool down_ = false;
  float drop_ = 0;  ///< From 0, hidden, to 1.
  int scrolled_ = 0;
};

}  // namespace zygote
