#pragma once

#include "app/input/devices.hpp"
#include "app/input/hands.hpp"
#include "app/overlay/console_panel.hpp"
#include "app/presenter.hpp"
#include "app/screens/screen.hpp"
#include "audio/sound_manager.hpp"
#include "play/governor.hpp"
#include "render/keyboard.hpp"

namespace zygote {

/// The loop that a person plays in: it gathers input, runs whole ticks, and draws between the last two.
class Viewer {
 public:
  /// A level or a demonstration must have been started.
  Viewer(Screens& screens, Presenter& presenter, SoundManager& sound, Transcript& transcript, Warn warn);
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
  Presenter& presenter_;
  SoundManager& sound_;
  Transcript& transcript_;
  Warn warn_;
  Devices devices_;
  Hands hands_;
  ConsolePanel console_;
  TextInput textInput_;
  Governor governor_;
  Soundscape soundscape_;

  Stopwatch sinceStep_;
  float owedSeconds_ = 0;  ///< Time that has passed and is less than a tick.
  std::size_t starts_ = 0;
  bool showingHelp_ = false;
  bool dropText_ = false;  ///< The next text is the console key's own.
  bool wasStill_ = false;
};

}  // namespace zygote
