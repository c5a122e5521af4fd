#pragma once

#include "app/game_window.hpp"
#include "audio/sound_manager.hpp"

namespace zygote {

/// Turns real time into whole ticks, and the share of a tick that is left over, by which a frame interpolates.
class FixedTimestep {
 public:
  /// Returns how many ticks are now due.
  int advance(float seconds);
  float blend() const { return owedSeconds_ / kTickSeconds; }

 private:
  float owedSeconds_ = 0;
};

/// Where the main loop's input and time come from: a player, a script, a replay or a timedemo.
class Driver {
 public:
  explicit Driver(GameWindow& window) : window_(window) {}
  virtual ~Driver() = default;

  /// How long the loop may sleep, waiting for an event.
  virtual std::chrono::milliseconds patience() { return {}; }
  virtual void handle(const SDL_Event& event) { window_.handle(event); }
  /// Runs the ticks that are due, `seconds` after the last call. Returns false at the end.
  virtual bool advance(float seconds) = 0;
  /// Changes what the game has given to be heard.
  virtual void adjustAudio(Soundscape& /*soundscape*/) {}
  /// Draws a frame, if one is due.
  virtual void show() { window_.show(); }

 protected:
  GameWindow& window_;
};

/// The main loop: events, then ticks, then sound, then a frame.
class Viewer {
 public:
  /// A level must have been started. With no `sound`, it is silent.
  Viewer(Runtime& runtime, GameWindow& window, SoundManager* sound, Driver& driver)
      : runtime_(runtime), window_(window), sound_(sound), driver_(driver) {}

  void run();
  /// One turn of the loop. Returns false once the driver has finished or the window is closed.
  bool step();

 private:
  Runtime& runtime_;
  GameWindow& window_;
  SoundManager* sound_;
  Driver& driver_;
  Stopwatch sinceStep_;
  std::size_t starts_ = 0;
};

}  // namespace zygote
