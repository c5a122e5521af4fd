#pragma once

#include "app/input/input_devices.hpp"
#include "app/input/seat_queues.hpp"
#include "app/overlay/console_panel.hpp"
#include "app/screens/screen.hpp"
#include "app/viewer.hpp"
#include "render/keyboard.hpp"
#include "session/auto_quality.hpp"

namespace zygote {

/// Whether it lowers or raises the console.
bool isConsoleKey(const SDL_Event& event);

/// A person at the keys: the screens, the console, and the game in real time. What they ask for can fail, as when a
/// dropped picture is no PNG. That is a warning, and the game goes on as it was.
class PlayerDriver : public Driver {
 public:
  /// A level or attract mode must have been started.
  PlayerDriver(GameWindow& window, Screens& screens, ConsoleLog& consoleLog, Warn warn, History history = {});
  PlayerDriver(const PlayerDriver&) = delete;
  PlayerDriver& operator=(const PlayerDriver&) = delete;
  ~PlayerDriver() override;

  /// Called about once a second. May be null.
  std::function<void()> autosave;

  std::chrono::milliseconds patience() override;
  void handle(const SDL_Event& event) override;
  bool advance(float seconds) override;
  void adjustAudio(Soundscape& soundscape) override;
  void show() override;

 private:
  bool isPlayed() const;
  bool gameRuns() const;
  bool isStill() const;
  void attempt(const std::function<void()>& work);

  void dispatch(const SDL_Event& event);
  bool handleConsoleKey(const SDL_Event& event);
  void handleInConsole(const SDL_Event& event);
  void handleOnScreen(const SDL_Event& event, const std::vector<ControlChange>& changes);
  /// Returns whether the change was of a key that has commands.
  bool runCommandsOf(const ControlChange& change);
  /// Runs what a "+NAME" among its commands left for this moment.
  void letGoOf(const std::string& control);
  /// Runs a key's commands, and shows the last thing that they print.
  void runAnnouncing(const std::function<void()>& commands);

  void followPads(const SDL_Event& event);
  void releaseAll();

  void runScripts();
  void update(float seconds);
  void runTicks(float seconds);
  void rumble(const std::vector<Sound>& cues);
  void draw();

  Runtime& runtime_;
  Screens& screens_;
  ConsoleLog& consoleLog_;
  Warn warn_;
  InputDevices devices_;
  InputQueue inputQueue_;
  SeatQueues seatQueues_;
  ConsolePanel console_;
  TextInput textInput_;
  AutoQuality autoQuality_{window_.isSoftware()};
  FixedTimestep timestep_;
  std::deque<SDL_Event> typedAhead_;             ///< While a command of the console's is still running. Esc stops it.
  std::map<std::string, std::string> releases_;  ///< For each key that is down, the commands for letting go of it.

  Stopwatch sinceAdvance_;
  Stopwatch sinceAutosave_;
  Stopwatch sinceDraw_;
  std::string lastFailure_;
  std::size_t starts_ = 0;
  bool showingHelp_ = false;
  bool dropText_ = false;  ///< The next text is the console key's own.
  bool wasStill_ = false;
  bool resting_ = false;  ///< Nothing would change, so nothing is drawn.
  bool hadEvents_ = false;
};

}  // namespace zygote
