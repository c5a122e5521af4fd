#pragma once

#include "play/ghost.hpp"
#include "play/play.hpp"
#include "play/progress.hpp"
#include "play/save_file.hpp"

namespace zygote {

/// Watches a person's play of the campaign, and saves their place, best times and ghosts as they go.
class Career : public PlayObserver {
 public:
  /// How the level that has just been won compares.
  struct Standing {
    std::optional<Best> earlierBest;
    bool counts = false;  ///< Not after a cheat, the autopilot or a change of difficulty.
    bool isBest = false;
    bool isBestTotal = false;
  };

  Career(Play& play, const Path& folder, Warn warn);
  Career(const Career&) = delete;
  Career& operator=(const Career&) = delete;
  ~Career() override;

  GameProgress progress(const std::string& game) const;
  /// For Viewing::bestSeconds.
  std::vector<double> bestSeconds() const;
  const Standing& standing() const { return standing_; }
  /// Where the best run was, `blend` of the way through the last tick.
  std::optional<Placement> ghost(float blend) const;
  /// Tries again to save what the disk refused. Every later save does so too.
  void saveOutstanding();

  void started(const std::string& command) override;
  void intervened(const std::string& command) override;
  void ticked(const Input& input) override;

 private:
  struct UnsavedGhost {
    SaveFile file;
    Ghost ghost;
  };

  /// Reads the file again first, so that what another running copy has saved is kept.
  void update(const std::function<void(GameProgress&)>& change);
  void saveGhosts();
  void saveCheckpoint();
  void saveWin(const Summary& summary);
  void saveWayOn();
  Path ghostFile() const;

  Play& play_;
  Path folder_;
  Warn warn_;
  SaveFile file_;
  Progress progress_;
  bool saved_ = true;  ///< All of `progress_` has reached the file.
  std::map<Path, UnsavedGhost> unsavedGhosts_;

  std::string level_;  ///< Empty unless it is one of the campaign's.
  Difficulty difficulty_ = Difficulty::Normal;
  int checkpoint_ = 0;
  bool aided_ = false;
  bool ended_ = false;
  bool unbrokenRun_ = false;  ///< Every level so far has counted, from the first.
  double seconds_ = 0;
  Ghost run_;
  Ghost bestRun_;
  Standing standing_;
};

}  // namespace zygote
