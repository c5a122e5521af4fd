#include "session/run_tracker.hpp"

#include <algorithm>

namespace zygote {
namespace {

/// Harm that goes on and on is saved this often.
constexpr int kTicksBetweenRunSaves = kTicksPerSecond;

bool resumes(const SavedRun& saved, const StartState& start) {
  return start == saved.place || std::ranges::count(saved.offers, start, &Offer::next) > 0;
}

bool isBeginning(const GameInfo& game, const StartState& start, const Summary::Run& run) {
  if (!run.day.empty()) return game.dailyRun && start == game.dailyRun(run.day);
  return run.depth == 1 && start == StartState{.level = start.level, .seed = start.seed};
}

}  // namespace

RunTracker::RunTracker(GameSession& session, Update update) : session_(session), update_(std::move(update)) {
  session_.observe(*this);
}

RunTracker::~RunTracker() {
  session_.forget(*this);
}

void RunTracker::replaceSaved(const GameInfo& game, const StartState& start) {
  session_.start(game.name, start);
  if (!ownsSave_) update_(game.name, &RunRecords::retireSaved);
  ownsSave_ = true;
  save();
}

void RunTracker::started(const std::string& command) {
  const std::optional<Summary::Run> run = session_.game().summary().run;
  const bool goesOn = running_ && !command.empty();
  running_ = run.has_value();
  if (!run) return;
  savedWin_ = false;
  // Starting again on the spot would be a way to shake off a hunter.
  if (goesOn && command == "retry") result_.counts = false;
  if (!goesOn) update_(session_.info().name, [&](const RunRecords& records) { adopt(*run, records); });
  save();
}

void RunTracker::intervened(const std::string& /*command*/) {
  if (savedWin_) save();
}

void RunTracker::ticked(const Input& /*input*/) {
  if (!running_ || savedWin_) return;
  const Summary summary = session_.game().summary();
  if (!summary.run) return;
  result_.counts = result_.counts && !session_.isAided();
  result_.record.difficulty = std::min(result_.record.difficulty, session_.options.difficulty);
  follow(summary, *summary.run);
  ticksUntilHarmSave_ = std::max(ticksUntilHarmSave_ - 1, 0);
  if (summary.outcome == Outcome::Lost) return finish();
  savedWin_ = summary.outcome == Outcome::Won;
  // A run that was started without asking takes the saved one's place once it has come to something.
  if (savedWin_ && result_.counts && !ownsSave_) {
    update_(session_.info().name, &RunRecords::retireSaved);
    ownsSave_ = true;
  }
  const bool harmed = summary.run->harm > savedHarm_ && ticksUntilHarmSave_ == 0;
  if (harmed) ticksUntilHarmSave_ = kTicksBetweenRunSaves;
  if (savedWin_ || harmed) save();
}

void RunTracker::leaving() {
  save();
}

void RunTracker::adopt(const Summary::Run& run, const RunRecords& records) {
  const StartState& origin = session_.origin();
  if (records.saved && resumes(*records.saved, origin)) {
    result_ = {records.saved->record, !origin.cheated};
    ownsSave_ = true;
    return;
  }
  const RunRecord record{
      .difficulty = Difficulty::Hard, .day = run.day.empty() ? today() : run.day, .daily = !run.day.empty()};
  result_ = {record, isBeginning(session_.info(), origin, run)};
  ownsSave_ = !records.saved || records.saved->record.score == 0;
}

void RunTracker::follow(const Summary& summary, const Summary::Run& run) {
  result_.counts = result_.counts && !summary.cheated;
  result_.record.score = run.score;
  result_.record.depth = run.depth;
  result_.record.pictures = run.pictures;
}

void RunTracker::save() {
  if (!running_ || !ownsSave_ || session_.isAttractMode()) return;
  const Summary summary = session_.game().summary();
  if (!summary.run) return;
  follow(summary, *summary.run);
  SavedRun saved{session_.game().checkpoint(), summary.offers, result_.record};
  saved.place.cheated = !result_.counts;
  for (Offer& offer : saved.offers) {
    offer.command.clear();
    offer.next.cheated = !result_.counts;
  }
  savedHarm_ = summary.run->harm;
  update_(session_.info().name, [&saved](RunRecords& records) { records.saved = saved; });
}

void RunTracker::finish() {
  running_ = false;
  update_(session_.info().name, [this](RunRecords& records) {
    if (ownsSave_) records.saved.reset();
    if (result_.counts) result_.place = records.enter(result_.record);
  });
}

}  // namespace zygote
