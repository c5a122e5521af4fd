// The ways to use the window with no person playing. The debug keys and the mouse's cameras work in each.
#pragma once

#include "app/viewer.hpp"
#include "session/replay.hpp"

namespace zygote {

/// Runs scripts for as long as the window and the sound can wait. Returns whether there is more to run.
bool runForAMoment(ScriptRunner& scripts);

/// Time moves only as the script says. The window is drawn now and then.
class ScriptDriver : public Driver {
 public:
  ScriptDriver(GameWindow& window, ScriptRunner& scripts) : Driver(window), scripts_(scripts) {}

  bool advance(float /*seconds*/) override { return runForAMoment(scripts_); }
  void show() override;

 private:
  ScriptRunner& scripts_;
  Stopwatch sinceShowing_;
};

/// At the speed at which it was played, until it ends or Esc is pressed. P pauses.
class ReplayDriver : public Driver {
 public:
  ReplayDriver(GameWindow& window, const GameSession& session, Replay& replay);
  ReplayDriver(const ReplayDriver&) = delete;
  ReplayDriver& operator=(const ReplayDriver&) = delete;
  ~ReplayDriver() override { window_.overlay = nullptr; }

  std::chrono::milliseconds patience() override { return std::chrono::milliseconds(paused_ ? 500 : 0); }
  void handle(const SDL_Event& event) override;
  bool advance(float seconds) override;
  void adjustAudio(Soundscape& soundscape) override;

 private:
  void paintLabel(Canvas& canvas) const;

  const GameSession& session_;
  Replay& replay_;
  FixedTimestep timestep_;
  bool going_;
  bool paused_ = false;
  bool wasPaused_ = false;
};

/// Draws one frame for each tick, as fast as it can.
class TimedemoDriver : public Driver {
 public:
  TimedemoDriver(GameWindow& window, const Runtime& runtime, Replay& replay)
      : Driver(window), runtime_(runtime), replay_(replay) {}

  bool advance(float seconds) override;
  void show() override;
  /// The figures, as a line of JSON.
  std::string report();

 private:
  const Runtime& runtime_;
  Replay& replay_;
  std::vector<float> frames_;
  Stopwatch stopwatch_;
  std::size_t starts_ = 0;
};

}  // namespace zygote
