#pragma once

#include <array>
#include <memory>
#include <span>

#include "session/catalogue.hpp"

namespace zygote {

/// Told of all that happens in a GameSession, except in attract mode.
class SessionObserver {
 public:
  virtual ~SessionObserver() = default;

  /// A level has started. `command` is the console line that starts it again, if there is a simple one.
  virtual void started(const std::string& /*command*/) {}
  /// The game has been changed between ticks, as this console line would change it.
  virtual void intervened(const std::string& /*command*/) {}
  virtual void ticked(const Input& /*input*/) {}
  /// The level is about to give way to another, or to attract mode.
  virtual void leaving() {}
  /// In a race, in place of `ticked`.
  virtual void tickedSeats(std::span<const Input> /*inputs*/) {}
};

/// A game in progress, and the one point at which input enters it.
class GameSession {
 public:
  explicit GameSession(Catalogue catalogue);

  // The console's variables.
  GameOptions options;
  std::uint64_t seed = 1;  ///< For the next level that is started afresh.
  bool autopilot = false;  ///< In a race, the selected player's.
  float timeScale = 1;     ///< Game seconds to a real one. It changes when ticks come, and not what they do.

  /// Whether the player has help that the rules know nothing of. Like a cheat, it voids a best time.
  bool isAided() const { return autopilot || timeScale != 1; }

  using Load = std::function<void(const LoadProgress&)>;
  /// If set, it is given each level's loading to run, and can keep a window alive meanwhile.
  std::function<void(const Load& load)> runLoad;

  /// May be null.
  std::function<void()> beforeTick;

  const Catalogue& catalogue() const { return catalogue_; }
  const GameInfo& info() const { return catalogue_[current_]; }
  /// Needs a level to have been started.
  Game& game() const { return *game_; }
  /// The game that a level's name or file is for: `preferred`, unless only another recognises it.
  std::string gameFor(const std::string& level, const std::string& preferred) const;
  Campaign campaign() const { return {info(), game_->source().pack}; }
  /// Where the level was last started from.
  const StartState& origin() const { return origin_; }
  /// How many levels led up to this one, since the last start that was no `next` or `retry`.
  int levelsBehind() const { return levelsBehind_; }
  /// Goes up with every start.
  std::size_t starts() const { return starts_; }

  /// Whether several people play, each with a view.
  bool isRace() const { return game_ && game_->party() != nullptr; }
  std::size_t players() const { return isRace() ? origin_.seats.size() : 1; }
  /// The seat that scripted input, `autopilot`, cheats and `status` mean. It lasts from one race to the next.
  std::size_t selected() const { return selected_; }
  void select(std::size_t seat);

  /// The observer must be forgotten before it is destroyed.
  void observe(SessionObserver& observer) { observers_.push_back(&observer); }
  void forget(SessionObserver& observer) { std::erase(observers_, &observer); }

  /// If it fails, the session goes on as it was. It releases all that a script holds.
  void start(const std::string& gameName, const StartState& start);
  /// From the beginning, with `seed`. An empty name is the first level.
  void startLevel(const std::string& gameName, const std::string& level);
  /// The same, but a race goes on with its players.
  void changeLevel(const std::string& gameName, const std::string& level);
  /// Starts a level that the autopilot plays for show.
  void startAttractMode(const StartState& start);
  bool isAttractMode() const { return attractMode_; }

  void retry();
  void next();
  /// Reads the level again, and puts the player back where they were. It is no new start for `starts`.
  void reloadLevel();
  /// Lets a new seed or difficulty take effect, if nothing has happened in the level yet.
  void restartIfUntouched();
  /// Runs a line that names one of the game's own commands, and returns its answer.
  std::string runGameCommand(const std::string& line);
  /// Changes the game other than by input, as the console line `command` does.
  void intervene(const std::string& command, const std::function<void(Game&)>& change);

  /// Scripted input. `action` is an index into GameInfo::actions.
  void hold(std::size_t action, float amount) { pilots_[selected_].held[action] = amount; }
  void tap(std::size_t action) { pilots_[selected_].tapped[action] = 1; }

  /// One tick, with the autopilot's input, or else the greater of the script's and the `person`'s.
  void tick(const Input& person = {}) { tickSeats({&person, 1}); }
  /// The same for each player, by seat. One who is left out presses nothing.
  void tickSeats(std::span<const Input> people);

 private:
  /// What the console has asked of one player.
  struct Pilot {
    Input held;
    Input tapped;
    bool autopilot = false;  ///< While another is selected.
  };

  Input takeInput(std::size_t seat, const Input& person);
  /// Starts the level again, and leaves held what a script holds.
  void restartHolding(const StartState& start);
  void begin(const std::string& gameName, const StartState& start);
  void announce(const std::string& command);

  Catalogue catalogue_;
  std::size_t current_ = 0;
  std::unique_ptr<Game> game_;
  StartState origin_;
  std::size_t starts_ = 0;
  int levelsBehind_ = 0;
  bool attractMode_ = false;
  bool untouched_ = false;
  std::array<Pilot, kMaxSeats> pilots_;
  std::size_t selected_ = 0;
  std::vector<SessionObserver*> observers_;
};

}  // namespace zygote
