#pragma once

#include "session/game_session.hpp"
#include "session/run_records.hpp"

namespace zygote {

/// Watches a person's endless runs. It saves the run as it stands whenever it is left or set back, so that Continue
/// undoes nothing, and enters it in the table when it ends.
class RunTracker : public SessionObserver {
 public:
  /// Of the run that has just ended.
  struct Result {
    RunRecord record;
    bool counts = false;               ///< Not after a cheat or the autopilot, or unless it began at the beginning.
    std::optional<std::size_t> place;  ///< In RunRecords::best.
  };

  /// Changes what is stored for a game, by its name, and saves it.
  using Update = std::function<void(const std::string& game, const std::function<void(RunRecords&)>& change)>;

  RunTracker(GameSession& session, Update update);
  RunTracker(const RunTracker&) = delete;
  RunTracker& operator=(const RunTracker&) = delete;
  ~RunTracker() override;

  const Result& result() const { return result_; }
  /// Starts a run in place of the saved one, which ends as it stands.
  void replaceSaved(const GameInfo& game, const StartState& start);

  void started(const std::string& command) override;
  void intervened(const std::string& command) override;
  void ticked(const Input& input) override;
  void leaving() override;

 private:
  void adopt(const Summary::Run& run, const RunRecords& records);
  /// Brings `result_` up to date.
  void follow(const Summary& summary, const Summary::Run& run);
  void save();
  void finish();

  GameSession& session_;
  Update update_;
  Result result_;
  bool running_ = false;
  bool ownsSave_ = false;  ///< It may overwrite the saved run.
  bool savedWin_ = false;
  float savedHarm_ = 0;
  int ticksUntilHarmSave_ = 0;
};

}  // namespace zygote
