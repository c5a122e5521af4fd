// The screens know controls by name and paint on a Canvas, so they work, and are tested, with no window.
#pragma once

#include <memory>

#include "app/input/bindings.hpp"
#include "app/input/control.hpp"
#include "app/input/seating.hpp"
#include "session/progress_tracker.hpp"
#include "session/runtime.hpp"

namespace zygote {

class Screens;

class Screen {
 public:
  /// What goes on behind a screen. Attract mode goes on behind any.
  enum class Backdrop { Frozen, Running, Played };

  virtual ~Screen() = default;

  virtual Backdrop backdrop() const { return Backdrop::Frozen; }
  /// Whether it changes with no input.
  virtual bool moves() const { return false; }
  virtual bool showsHud() const { return backdrop() == Backdrop::Played; }
  /// Whether each racer's view has a card of their controls.
  virtual bool showsControls() const { return false; }

  /// Whether it is waiting to be shown a key, which must then not run its commands.
  virtual bool awaitsKey() const { return false; }

  virtual void press(const ControlChange& press) = 0;
  /// The mouse has moved to this place on the canvas, or clicked there.
  virtual void point(Vec2 /*place*/, bool /*clicked*/) {}
  /// The player may have looked away: the window lost focus, or the gamepad was pulled out.
  virtual void interrupt() {}
  /// The console's `quit`.
  virtual void quit(Screens& screens);
  /// `age` is the seconds for which it has been on top.
  virtual void update(float /*age*/) {}
  virtual void paint(Canvas& canvas) = 0;
};

/// The screens that are open, of which only the top one shows, and all that they act on. To go to a level, a screen
/// just starts it: whenever the session starts anew, the screens give way to it, or to the title for attract mode.
class Screens {
 public:
  Screens(Runtime& runtime, ProgressTracker& tracker, Bindings& bindings, std::function<std::uint64_t()> freshSeed);

  Runtime& runtime;
  ProgressTracker& tracker;
  Bindings& bindings;
  std::function<std::uint64_t()> freshSeed;
  Seating seating{bindings};
  bool usingGamepad = false;
  std::vector<Sound> cues;  ///< For whoever plays them to take.
  bool exiting = false;

  void open(std::unique_ptr<Screen> screen);
  /// Closes the top screen.
  void close();
  void goToTitle();
  /// From a race, with its players still seated.
  void goToLobby();
  void startNewGame(const std::string& game, const std::string& level);
  /// From the game's saved place, after any choice that was left open there.
  void continueGame(const Campaign& campaign);
  /// Starts a level in place of the saved run, after asking if that would lose anything.
  void replaceRun(const Campaign& campaign, const StartState& start, std::optional<Difficulty> difficulty = {});
  /// The level that is being played, from its beginning.
  void restartLevel();
  /// After the last win: that level afresh, or the whole of a game that is one run.
  void playAgain();
  /// Installs a pack and shows it, or plays a level or a picture.
  void openDropped(const Path& file);
  void cue(const char* sound) { cues.push_back({sound}); }

  /// With each "{action}" replaced by its key or button.
  std::string withKeys(const GameInfo& game, std::string_view text) const;

  Screen& top() const { return *stack_.back(); }
  bool gameRuns() const;
  bool isFading() const;
  /// Whether the picture would be the same as the last.
  bool isStill() const;

  void press(const ControlChange& press);
  void point(Vec2 place, bool clicked);
  void update(float seconds);
  void paint(Canvas& canvas);

 private:
  void followPlay();

  std::vector<std::unique_ptr<Screen>> stack_;
  std::vector<std::unique_ptr<Screen>> closed_;  ///< Kept until the next update: a screen closes itself.
  std::size_t starts_ = 0;
  bool showingTitle_ = false;
  bool lobbyIsNext_ = false;
  float age_ = 0;
  float sceneAge_ = 0;
  /// After play, where the pointer was left. Until it is moved from there on purpose, it selects nothing.
  std::optional<Vec2> restingPointer_;
  bool pointerRests_ = false;
};

// Each is in the file of its name, but the choice is with the results.
std::unique_ptr<Screen> titleScreen(Screens& screens);
std::unique_ptr<Screen> difficultyScreen(Screens& screens, const GameInfo& game);
std::unique_ptr<Screen> levelsScreen(Screens& screens, const GameInfo& game);
/// The game must have a keepsake in its album.
std::unique_ptr<Screen> albumScreen(Screens& screens, const GameInfo& game);
/// With a pack's name, it opens with that one selected.
std::unique_ptr<Screen> addonsScreen(Screens& screens, const std::string& selected = "");
std::unique_ptr<Screen> optionsScreen(Screens& screens);
std::unique_ptr<Screen> bindingsScreen(Screens& screens);
std::unique_ptr<Screen> playingScreen(Screens& screens);
std::unique_ptr<Screen> pauseScreen(Screens& screens);
std::unique_ptr<Screen> resultsScreen(Screens& screens);
/// The offers that Continue found still open.
std::unique_ptr<Screen> choiceScreen(Screens& screens, const GameInfo& game, std::vector<Offer> offers);
std::unique_ptr<Screen> defeatScreen(Screens& screens);
/// The game must have an endless level.
std::unique_ptr<Screen> endlessScreen(Screens& screens, const GameInfo& game);
/// The defeat that ends a Summary::Run.
std::unique_ptr<Screen> runOverScreen(Screens& screens);
/// The game must have made a keepsake.
std::unique_ptr<Screen> endingScreen(Screens& screens);
std::unique_ptr<Screen> creditsScreen(Screens& screens);

}  // namespace zygote
