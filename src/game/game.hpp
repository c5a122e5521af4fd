// What the rest of the program knows of a game. The same StartState, GameOptions and Inputs give the same hash, bit for
// bit.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/load_progress.hpp"
#include "game/game_options.hpp"
#include "game/input.hpp"
#include "game/level_source.hpp"
#include "game/party.hpp"
#include "game/start_state.hpp"
#include "game/view_params.hpp"
#include "stage/frame.hpp"
#include "stage/soundscape.hpp"

namespace zygote {

struct LevelInfo {
  std::string name;  ///< As `level` takes it.
  std::string title;
};

/// A gift that the player may choose after a win.
struct Offer {
  std::string title;
  std::string description;
  std::string picture;  ///< For a Canvas::Picture.
  std::string command;  ///< Of the game's own, which takes it.
  StartState next;      ///< Where the campaign then goes on.
  // Each of these may be empty.
  std::string badge;  ///< A word or two that mark it out.
  std::string cost;   ///< What taking it gives up.
  std::string note;   ///< A line that is shown while it is selected.

  bool operator==(const Offer&) const = default;
};

/// How the level stands.
struct Summary {
  /// One racer's line in the results.
  struct Standing {
    std::string name;
    Vec3 colour{1};
    int gained = 0;  ///< Points, from this level.
    int points = 0;  ///< Over the whole campaign so far.
    bool isPlayer = false;
  };

  /// How a run of GameInfo::endless stands: it has one life, and a score.
  struct Run {
    std::int64_t score = 0;
    std::int64_t gained = 0;  ///< In this level.
    int multiplier = 1;
    int depth = 1;                      ///< The number of this level.
    std::string day;                    ///< As GameInfo::dailyRun was given it, if it began there.
    std::vector<std::string> pictures;  ///< Of what the player has chosen.
    float harm = 0;                     ///< Grows with each setback in this level that leaving must not undo.
  };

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

  // For the screens. A game may leave any of these empty.
  std::string cause;  ///< Of a defeat, as a sentence.
  std::string tip;    ///< For the next try. "{action}" stands for that action's key.
  std::vector<std::pair<std::string, std::string>> facts;  ///< Rows of the results, such as "Secrets" and "2 of 3".
  std::optional<double> nextMedalSeconds;                  ///< The time that would have won the next better medal.
  std::vector<Standing> standings;                         ///< In this level's finishing order.
  std::vector<Offer> owned;                                ///< The offers taken so far.
  std::string offerNote;                                   ///< A line over the offers.
  /// What winning the campaign has made, for GameInfo::paintKeepsake and the album. Null if there is nothing.
  Json keepsake;
  std::optional<Run> run;
};

/// A method that can't do what it is asked throws an Error, and leaves the game as it was.
class Game {
 public:
  virtual ~Game() = default;

  /// Begins at tick 0. A game whose levels can be slow to load tells `loadProgress` how far it is. Everything below
  /// needs a level to have been started.
  virtual void start(const StartState& start, const GameOptions& options, const LoadProgress& loadProgress = {}) = 0;
  virtual void tick(const Input& input, const GameOptions& options) = 0;
  /// What a good player would press on the coming tick. What it remembers is no part of the hash.
  virtual Input autopilot() = 0;
  /// Null unless the level was started with seats.
  virtual Party* party() { return nullptr; }

  /// Where to try again from: the last checkpoint passed. In a Summary::Run it is the present moment, or after a
  /// defeat a new run.
  virtual StartState checkpoint() const = 0;
  /// After a win, where the campaign goes on, with what was chosen. Nothing after its last level.
  virtual std::optional<StartState> next() const = 0;

  virtual const LevelSource& source() const = 0;
  virtual Summary summary() const = 0;
  virtual std::uint64_t hash() const = 0;
  /// Adds this game's own fields to `status`.
  virtual void describe(Json& status) const = 0;

  /// Adds the scene and the HUD to a cleared frame whose canvas has its size.
  virtual void buildFrame(Frame& frame, const ViewParams& viewParams) const = 0;
  /// Sets the music, the listener and the loops, and hands over the cues since the last call.
  virtual void collectAudio(Soundscape& soundscape) = 0;
  /// Hands over the messages shown since the last call, for the console's history.
  virtual std::vector<std::string> takeMessages() = 0;
  /// Loads again any model or clip that has been saved since it was read, and says whether there was one. It
  /// changes only looks.
  virtual bool reloadChangedFiles() { return false; }

  /// The mouse, for a game whose camera it works. It changes only looks. `motion` is in window heights, with y down.
  virtual void dragCamera(MouseButton /*button*/, Vec2 /*motion*/) {}
  /// Notches of the wheel, positive inward.
  virtual void zoomCamera(float /*notches*/) {}

  // The cheats that every game has.
  virtual void teleport(Vec3 position) = 0;
  virtual void face(Vec3 direction) = 0;
};

}  // namespace zygote
