#pragma once

#include "console/console_log.hpp"
#include "console/prompt.hpp"
#include "session/runtime.hpp"

namespace zygote {

/// The console that comes down over the game.
class ConsolePanel {
 public:
  /// While it lasts, `clear` empties the log, and the log tells of each variable that is set.
  ConsolePanel(Runtime& runtime, ConsoleLog& consoleLog, History history = {});
  ConsolePanel(const ConsolePanel&) = delete;
  ConsolePanel& operator=(const ConsolePanel&) = delete;
  ~ConsolePanel();

  /// Tells a newcomer which keys do what.
  void greet();

  bool isDown() const { return down_; }
  bool isMoving() const { return drop_ != (down_ ? 1.0F : 0.0F); }
  void setDown(bool down) { down_ = down; }

  /// With Ctrl, a letter is the one that is written on the key.
  void press(std::string_view control, bool withControl);
  void type(std::string_view text);
  /// Toward older output if positive.
  void scroll(int rows);

  void update(float seconds);
  void paint(Canvas& canvas);

 private:
  void pressArrow(std::string_view control, bool withControl);
  void pressLetter(char letter);
  void complete();
  void run();
  void paintPrompt(Canvas& canvas, float y) const;

  Runtime& runtime_;
  ConsoleLog& consoleLog_;
  std::function<void(const Command&)> variableSet_;  ///< The console's own.
  Prompt prompt_;
  bool down_ = false;
  float drop_ = 0;  ///< From 0, hidden, to 1.
  int scrolled_ = 0;
  std::size_t columns_ = 80;  ///< As it was last painted.
};

}  // namespace zygote
