#pragma once

#include "session/game_session.hpp"
#include "session/ghost.hpp"
#include "session/run_tracker.hpp"
#include "session/save_file.hpp"
#include "session/save_game.hpp"

namespace zygote {

/// Watches a person's play of the campaign, and saves their place, best times and ghosts as they go.
class ProgressTracker : public SessionObserver {
 public:
  /// How the level that has just been won compares.
  struct RunResult {
    std::optional<Best> earlierBest;
    bool counts = false;  ///< Not after a cheat, the autopilot or a change of difficulty.
    bool isBest = false;
    bool isBestTotal = false;
  };

  ProgressTracker(GameSession& session, const Path& folder, Warn warn);
  ProgressTracker(const ProgressTracker&) = delete;
  ProgressTracker& operator=(const ProgressTracker&) = delete;
  ~ProgressTracker() override;

  /// By a Campaign's key.
  GameProgress progress(const std::string& campaign) const;
  /// The keepsakes of all of a game's campaigns.
  std::vector<Json> album(const GameInfo& game) const;
  /// The keepsake of the child who has a game's GameInfo::childRole, from the main game's album.
  std::optional<Json> child(const GameInfo& game) const;
  /// With nothing, the game's own figure plays.
  void chooseChild(const GameInfo& game, const std::optional<Json>& keepsake);
  /// Whether Continue leads anywhere but to the very beginning. A new start then leaves it until a checkpoint is
  /// passed.
  bool hasRunToLose(const Campaign& campaign) const;
  /// Makes the level that has just been started the place that Continue goes to.
  void continueFromHere();
  /// For ViewParams::bestSeconds. A level that this run has won gives the best that there was before.
  std::vector<double> bestSeconds() const;
  const RunResult& result() const { return result_; }
  RunTracker& runs() { return runs_; }
  /// Where the best run was, `blend` of the way through the last tick.
  std::optional<Placement> ghost(float blend) const;
  const Ghost& bestRun() const { return bestRun_; }
  /// Tries again to save what the disk refused. Every later save does so too.
  void retryFailedSaves();

  void started(const std::string& command) override;
  void intervened(const std::string& command) override;
  void ticked(const Input& input) override;

 private:
  struct UnsavedGhost {
    SaveFile file;
    Ghost ghost;
  };

  void reload();
  /// Reads the file again first, so that what another running copy has saved is kept.
  void update(const std::string& campaign, const std::function<void(GameProgress&)>& change);
  void update(const std::function<void(GameProgress&)>& change) { update(campaign_, change); }
  void saveGhosts();
  void saveCheckpoint();
  void saveWin(const Summary& summary);
  void saveNextLevel();
  Path ghostFile() const;

  GameSession& session_;
  Path folder_;
  Warn warn_;
  SaveFile file_;
  SaveGame progress_;
  bool saved_ = true;  ///< All of `progress_` has reached the file.
  std::map<Path, UnsavedGhost> unsavedGhosts_;

  std::string campaign_;  ///< Its key.
  std::string level_;     ///< Empty unless it is one of a campaign's.
  Difficulty difficulty_ = Difficulty::Normal;
  int checkpoint_ = 0;
  bool aided_ = false;
  bool ended_ = false;
  bool unbrokenRun_ = false;  ///< Every level so far has counted, from the first.
  double seconds_ = 0;
  Ghost run_;
  Ghost bestRun_;
  RunResult result_;
  std::map<std::string, double> bestsBeforeWins_;  ///< Of the levels that this run has won, or 0 where there was none.
  RunTracker runs_;
};

}  // namespace zygote
