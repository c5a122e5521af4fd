#include "play/career.hpp"

#include <fmt/format.h>

#include "play/play_commands.hpp"

namespace zygote {

Career::Career(Play& play, const Path& folder, Warn warn)
    : play_(play), folder_(folder), warn_(std::move(warn)), file_(folder / "progress.json", warn_) {
  file_.load([this](std::string_view text) { progress_ = parseProgress(text); });
  play_.observe(*this);
}

Career::~Career() {
  play_.forget(*this);
}

GameProgress Career::progress(const std::string& game) const {
  const auto found = progress_.find(game);
  return found == progress_.end() ? GameProgress{} : found->second;
}

std::vector<double> Career::bestSeconds() const {
  GameProgress game = progress(play_.info().name);
  std::vector<double> seconds;
  for (const LevelInfo& level : play_.game().levels()) {
    seconds.push_back(game.levels[level.name].bests[nameOf(play_.rules.difficulty)].seconds);
  }
  return seconds;
}

std::optional<Placement> Career::ghost(float blend) const {
  if (ended_ || play_.isDemonstration()) return std::nullopt;
  return bestRun_.at(seconds_ - static_cast<double>((1 - blend) * kTickSeconds));
}

void Career::saveOutstanding() {
  if (!saved_ || !unsavedGhosts_.empty()) update([](GameProgress& /*game*/) {});
}

void Career::started(const std::string& command) {
  const Summary summary = play_.game().summary();
  const Start& origin = play_.origin();
  level_.clear();
  const std::vector<LevelInfo> levels = play_.game().levels();
  for (const LevelInfo& level : levels) {
    if (level.name == summary.level.name && (origin.level.empty() || origin.level == level.name)) level_ = level.name;
  }
  unbrokenRun_ =
      origin.earlierSeconds == 0 ? level_ == levels.at(0).name : !command.empty() && unbrokenRun_ && standing_.counts;
  const bool sameRun = command == "retry" && origin.checkpoint > 0;
  aided_ = sameRun && (aided_ || difficulty_ != play_.rules.difficulty);
  difficulty_ = play_.rules.difficulty;
  ended_ = false;
  standing_ = {};
  seconds_ = summary.seconds;
  run_.rewind(sameRun ? seconds_ : 0);
  run_.record(seconds_, summary.player);
  bestRun_ = {};
  if (level_.empty()) return;
  SaveFile(ghostFile(), warn_).load([this](std::string_view text) { bestRun_ = Ghost::parse(text); });
  if (unsavedGhosts_.contains(ghostFile())) bestRun_ = unsavedGhosts_.at(ghostFile()).ghost;
  saveCheckpoint();
}

void Career::intervened(const std::string& /*command*/) {
  if (!level_.empty() && play_.game().summary().outcome == Outcome::Won) saveWayOn();
}

void Career::ticked(const Input& /*input*/) {
  if (ended_) return;
  const Summary summary = play_.game().summary();
  aided_ = aided_ || play_.autopilot || play_.rules.difficulty != difficulty_;
  seconds_ = summary.seconds;
  ended_ = summary.outcome != Outcome::Playing;
  standing_.counts = !aided_ && !summary.cheated;
  if (level_.empty()) return;
  run_.record(seconds_, summary.player);
  if (summary.outcome == Outcome::Won) {
    saveWin(summary);
  } else if (play_.game().checkpoint().checkpoint != checkpoint_) {
    saveCheckpoint();
  }
}

void Career::update(const std::function<void(GameProgress&)>& change) {
  // Another running copy may have saved since. But what could not be saved is only here, and must not be read over.
  file_.load([this](std::string_view text) {
    Progress stored = parseProgress(text);
    if (saved_) progress_ = std::move(stored);
  });
  const Progress before = progress_;
  change(progress_[play_.info().name]);
  if (progress_ != before || !saved_) saved_ = file_.save(progressText(progress_));
  saveGhosts();
}

void Career::saveGhosts() {
  for (auto unsaved = unsavedGhosts_.begin(); unsaved != unsavedGhosts_.end();) {
    auto& [file, ghost] = unsaved->second;
    file.load(Ghost::parse);  // A damaged or newer one must not be overwritten.
    unsaved = file.save(ghost.text()) ? unsavedGhosts_.erase(unsaved) : std::next(unsaved);
  }
}

void Career::saveCheckpoint() {
  Start place = play_.game().checkpoint();
  place.level = level_;
  place.cheated = place.cheated || aided_;
  checkpoint_ = place.checkpoint;
  update([&](GameProgress& game) { game.bookmark = place; });
}

void Career::saveWin(const Summary& summary) {
  update([&](GameProgress& game) {
    std::map<std::string, Best>& bests = game.levels[level_].bests;
    const std::string difficulty = nameOf(difficulty_);
    if (bests.contains(difficulty)) standing_.earlierBest = bests[difficulty];
    standing_.isBest = standing_.counts && (!standing_.earlierBest || summary.seconds < standing_.earlierBest->seconds);
    if (standing_.isBest) bests[difficulty] = {summary.seconds, summary.medal};
    standing_.isBestTotal = play_.info().oneRun && unbrokenRun_ && standing_.counts && !play_.game().next() &&
                            (!game.bestTotal || summary.totalSeconds < *game.bestTotal);
    if (standing_.isBestTotal) game.bestTotal = summary.totalSeconds;
  });
  if (standing_.isBest) unsavedGhosts_.insert_or_assign(ghostFile(), UnsavedGhost{{ghostFile(), warn_}, run_});
  saveWayOn();
}

void Career::saveWayOn() {
  const std::optional<Start> next = play_.game().next();
  update([&](GameProgress& game) {
    game.bookmark = next;
    if (next) game.levels[next->level].arrival = next;
  });
}

Path Career::ghostFile() const {
  const Path name =
      fmt::format("{}-{}-{}.ghost", play_.info().name, Path(level_).filename().string(), nameOf(difficulty_));
  return folder_ / "ghosts" / name;
}

}  // namespace zygote
