// What the rest of the program knows of a game. The same StartState, GameOptions and Inputs give the same hash, bit for
// bit.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/load_progress.hpp"
#include "game/input.hpp"
#include "game/view_params.hpp"
#include "stage/frame.hpp"
#include "stage/soundscape.hpp"

namespace zygote {

struct ActionInfo {
  std::string_view name;  ///< As the console spells it.
  std::string_view help;
  std::vector<std::string_view> keys;  ///< Its default keys, by SDL's names for their places.
};

struct LevelInfo {
  std::string name;  ///< As `level` takes it.
  std::string title;
};

enum class Difficulty { Easy, Normal, Hard };

/// A help that the player may force on or off, or leave to the difficulty.
enum class Assist { Auto, On, Off };

/// The console's variables that bear on the rules. They may change between any two ticks.
struct GameOptions {
  Difficulty difficulty = Difficulty::Normal;
  Assist autoLevel = Assist::Auto;
  Assist slide = Assist::Auto;
  bool god = false;
  bool collideWithCave = true;

  bool operator==(const GameOptions&) const = default;
};

/// A place to begin from: plain values, so that it can be saved.
struct StartState {
  /// A level's name, a level file, or a PNG to use as a floor. Empty means the first level.
  std::string level;
  std::string ceiling;  ///< A PNG, for a level that is a PNG.
  std::uint64_t seed = 1;
  std::vector<std::string> mutations;  ///< Carried in.
  double earlierSeconds = 0;           ///< Spent on the levels before this one.
  std::vector<double> splits;          ///< The same, level by level, in a game that is one timed run.
  int falls = 0;                       ///< In that run.
  int checkpoint = 0;                  ///< 0 is the level's beginning.
  double levelSeconds = 0;             ///< Spent reaching that checkpoint.
  bool cheated = false;                ///< On the way to that checkpoint.

  bool operator==(const StartState&) const = default;
};

enum class Outcome { Playing, Won, Lost };
enum class Medal { None, Bronze, Silver, Gold };

/// A gift that the player may choose after a win.
struct Offer {
  std::string title;
  std::string description;
  std::string picture;  ///< For a Canvas::Picture.
};

/// How the level stands.
struct Summary {
  LevelInfo level;
  Outcome outcome = Outcome::Playing;
  std::string headline;  ///< What happened, once it is won or lost.
  /// Ticks go on after a win or a defeat, for the last scene. This says that the scene has played out.
  bool settled = false;
  std::int64_t tick = 0;
  double seconds = 0;  ///< The level's clock, which stops when it is won or lost.
  double totalSeconds = 0;
  int place = 0;  ///< Of `racers`, the player included. 0 if there is no race.
  int racers = 0;
  Medal medal = Medal::None;
  bool cheated = false;  ///< Voids a best time.
  std::vector<Offer> offers;
  Placement player;
  Vec3 velocity{0};
};

/// A method that can't do what it is asked throws an Error, and leaves the game as it was.
class Game {
 public:
  virtual ~Game() = default;

  virtual std::span<const ActionInfo> actions() const = 0;
  /// The campaign, in order.
  virtual std::vector<LevelInfo> levels() const = 0;

  /// Begins at tick 0. A game whose levels can be slow to load tells `loadProgress` how far it is. Everything below
  /// needs a level to have been started.
  virtual void start(const StartState& start, const GameOptions& options, const LoadProgress& loadProgress = {}) = 0;
  virtual void tick(const Input& input, const GameOptions& options) = 0;
  /// What a good player would press on the coming tick. What it remembers is no part of the hash.
  virtual Input autopilot() = 0;

  /// Where to try again from: the last checkpoint passed.
  virtual StartState checkpoint() const = 0;
  /// After a win, where the campaign goes on, with what was chosen. Nothing after its last level.
  virtual std::optional<StartState> next() const = 0;

  virtual Summary summary() const = 0;
  virtual std::uint64_t hash() const = 0;
  /// Adds this game's own fields to `status`.
  virtual void describe(nlohmann::ordered_json& status) const = 0;

  /// Adds the scene and the HUD to a cleared frame whose canvas has its size.
  virtual void buildFrame(Frame& frame, const ViewParams& viewParams) const = 0;
  /// Sets the music, the listener and the loops, and hands over the cues since the last call.
  virtual void collectAudio(Soundscape& soundscape) = 0;
  /// Hands over the messages shown since the last call, for the console's history.
  virtual std::vector<std::string> takeMessages() = 0;
  /// Loads again any model or KEY file that has been saved since it was read, and says whether there was one. It
  /// changes only looks.
  virtual bool reloadChangedFiles() { return false; }

  /// The mouse, for a game whose camera it works. It changes only looks. `motion` is in window heights, with y down.
  virtual void dragCamera(MouseButton /*button*/, Vec2 /*motion*/) {}
  /// Notches of the wheel, positive inward.
  virtual void zoomCamera(float /*notches*/) {}

  virtual void teleport(Vec3 position) = 0;
  virtual void face(Vec3 direction) = 0;

  // Commands that not every game has. Unless overridden, each throws an Error that says so.

  /// Takes one of Summary::offers, counted from 0.
  virtual void choose(std::size_t offer);
  virtual void spawn(std::string_view kind, Vec3 position);
  virtual void killAll();
  /// Changes only the player's looks.
  virtual void swapModel(const Path& file);
  virtual void probe(int column, int row, nlohmann::ordered_json& answer) const;
};

}  // namespace zygote
