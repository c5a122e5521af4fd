#pragma once

#include "app/game_window.hpp"
#include "app/input/input_devices.hpp"
#include "app/input/input_queue.hpp"
#include "app/overlay/console_panel.hpp"
#include "app/screens/screen.hpp"
#include "audio/sound_manager.hpp"
#include "render/keyboard.hpp"
#include "session/auto_quality.hpp"

namespace zygote {

/// The loop that a person plays in: it gathers input, runs whole ticks, and draws between the last two.
class Viewer {
 public:
  /// A level or attract mode must have been started.
  Viewer(Screens& screens, GameWindow& window, SoundManager& sound, ConsoleLog& consoleLog, Warn warn);
  Viewer(const Viewer&) = delete;
  Viewer& operator=(const Viewer&) = delete;
  ~Viewer();

  /// One turn of the loop. Returns false once the player has left.
  bool step();
  /// Whether the last step's player was doing anything but playing, which is a good time to save.
  bool isAtRest() const { return !isPlayed(); }

 private:
  bool isPlayed() const;
  bool gameRuns() const;
  bool isStill() const;

  void handle(const SDL_Event& event);
  bool handleConsoleKey(const SDL_Event& event);
  void handleInConsole(const SDL_Event& event);
  void handleOnScreen(const SDL_Event& event, const std::vector<ControlChange>& changes);

  void advance(float seconds);
  void playSound();
  void draw();
  void capFrameRate();

  Runtime& runtime_;
  Screens& screens_;
  GameWindow& window_;
  SoundManager& sound_;
  ConsoleLog& consoleLog_;
  Warn warn_;
  InputDevices devices_;
  InputQueue inputQueue_;
  ConsolePanel console_;
  TextInput textInput_;
  AutoQuality autoQuality_;
  Soundscape soundscape_;

  Stopwatch sinceStep_;
  float owedSeconds_ = 0;  ///< Time that has passed and is less than a tick.
  std::size_t starts_ = 0;
  bool showingHelp_ = false;
  bool dropText_ = false;  ///< The next text is the console key's own.
  bool wasStill_ = false;
};

}  // namespace zygote
