#include "session/progress_tracker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/file.hpp"
#include "core/os.hpp"
#include "session/session_commands.hpp"

namespace zygote {

ProgressTracker::ProgressTracker(GameSession& session, const Path& folder, Warn warn)
    : session_(session),
      folder_(folder),
      warn_(std::move(warn)),
      file_(folder / "progress.json", warn_),
      runs_(session, [this](const std::string& game, const std::function<void(RunRecords&)>& change) {
        update(game, [&change](GameProgress& progress) { change(progress.runs); });
      }) {
  file_.load([this](std::string_view text) { progress_ = parseSaveGame(text, session_.catalogue()); });
  for (const Path& each : {folder, folder / "ghosts", folder / "screenshots"}) removeStaleTemporaries(each);
  session_.observe(*this);
}

ProgressTracker::~ProgressTracker() {
  session_.forget(*this);
}

GameProgress ProgressTracker::progress(const std::string& campaign) const {
  const auto found = progress_.find(campaign);
  return found == progress_.end() ? GameProgress{} : found->second;
}

std::vector<Json> ProgressTracker::album(const GameInfo& game) const {
  std::vector<Json> keepsakes;
  for (const auto& [key, campaign] : progress_) {
    if (key.substr(0, key.find('/')) == game.name) std::ranges::copy(campaign.album, std::back_inserter(keepsakes));
  }
  return keepsakes;
}

std::optional<Json> ProgressTracker::child(const GameInfo& game) const {
  const GameInfo& main = session_.catalogue().front();
  const std::vector<Json> children = album(main);
  const Json chosen = progress(game.name).child;
  if (game.childRole.empty() || !main.childOf || children.empty() || chosen == false) return std::nullopt;
  return std::make_optional<Json>(std::ranges::count(children, chosen) > 0 ? chosen : children.back());
}

void ProgressTracker::chooseChild(const GameInfo& game, const std::optional<Json>& keepsake) {
  update(game.name, [&](GameProgress& progress) { progress.child = keepsake.value_or(false); });
}

bool ProgressTracker::hasRunToLose(const Campaign& campaign) const {
  const std::optional<StartState> place = progress(campaign.key()).continuePoint;
  return place && !campaign.game.oneRun && (place->checkpoint > 0 || place->level != campaign.levels().at(0).name);
}

void ProgressTracker::continueFromHere() {
  if (level_.empty()) return;
  // A choice that was put off decides what is brought to this level.
  if (!progress(campaign_).offers.empty() && session_.origin().earlierSeconds > 0) {
    update([this](GameProgress& game) { game.levels[level_].arrival = session_.origin(); });
  }
  saveCheckpoint();
}

std::vector<double> ProgressTracker::bestSeconds() const {
  GameProgress game = progress(session_.campaign().key());
  std::vector<double> seconds;
  for (const LevelInfo& level : session_.campaign().levels()) {
    const double best = game.levels[level.name].bests[nameOf(session_.options.difficulty)].seconds;
    seconds.push_back(bestsBeforeWins_.contains(level.name) ? bestsBeforeWins_.at(level.name) : best);
  }
  return seconds;
}

std::optional<Placement> ProgressTracker::ghost(float blend) const {
  if (ended_ || session_.isAttractMode()) return std::nullopt;
  return bestRun_.at(seconds_ - static_cast<double>((1 - blend) * kTickSeconds));
}

void ProgressTracker::retryFailedSaves() {
  if (!saved_ || !unsavedGhosts_.empty()) update([](GameProgress& /*game*/) {});
}

void ProgressTracker::started(const std::string& command) {
  const Summary summary = session_.game().summary();
  const StartState& origin = session_.origin();
  const LevelSource& source = session_.game().source();
  campaign_ = session_.campaign().key();
  level_ = origin.seats.empty() ? source.name : "";  // A race leaves no progress and no ghost.
  unbrokenRun_ = origin.earlierSeconds == 0 ? source.index == 0U : !command.empty() && unbrokenRun_ && result_.counts;
  if (command.empty()) bestsBeforeWins_.clear();
  bestsBeforeWins_.erase(level_);
  const bool sameRun = command == "retry" && origin.checkpoint > 0;
  aided_ = sameRun && (aided_ || difficulty_ != session_.options.difficulty);
  difficulty_ = session_.options.difficulty;
  ended_ = false;
  result_ = {};
  seconds_ = summary.seconds;
  run_.rewind(sameRun ? seconds_ : 0);
  run_.record(seconds_, summary.player);
  bestRun_ = {};
  if (level_.empty()) return;
  SaveFile(ghostFile(), warn_).load([this](std::string_view text) { bestRun_ = Ghost::parse(text); });
  if (unsavedGhosts_.contains(ghostFile())) bestRun_ = unsavedGhosts_.at(ghostFile()).ghost;
  checkpoint_ = origin.checkpoint;
  reload();
  command == "next" || !hasRunToLose(session_.campaign()) ? saveCheckpoint() : retryFailedSaves();
}

void ProgressTracker::intervened(const std::string& /*command*/) {
  if (!level_.empty() && session_.game().summary().outcome == Outcome::Won) saveNextLevel();
}

void ProgressTracker::ticked(const Input& /*input*/) {
  const Summary summary = session_.game().summary();
  if (summary.tick == 0) return started("retry");  // The game has restarted its own level.
  if (ended_) return;
  aided_ = aided_ || session_.isAided() || session_.options.difficulty != difficulty_;
  seconds_ = summary.seconds;
  ended_ = summary.outcome != Outcome::Playing;
  result_.counts = !aided_ && !summary.cheated;
  if (level_.empty()) return;
  run_.record(seconds_, summary.player);
  if (summary.outcome == Outcome::Won) {
    saveWin(summary);
  } else if (session_.game().checkpoint().checkpoint != checkpoint_) {
    saveCheckpoint();
  }
}

void ProgressTracker::reload() {
  // Another running copy may have saved since. But what could not be saved is only here, and must not be read over.
  file_.load([this](std::string_view text) {
    SaveGame stored = parseSaveGame(text, session_.catalogue());
    if (saved_) progress_ = std::move(stored);
  });
}

void ProgressTracker::update(const std::string& campaign, const std::function<void(GameProgress&)>& change) {
  const os::FileLock lock(folder_, os::FileLock::Wait::Yes);
  reload();
  const SaveGame before = progress_;
  change(progress_[campaign]);
  if (progress_ != before || !saved_) saved_ = file_.save(saveGameText(progress_));
  saveGhosts();
}

void ProgressTracker::saveGhosts() {
  for (auto unsaved = unsavedGhosts_.begin(); unsaved != unsavedGhosts_.end();) {
    auto& [file, ghost] = unsaved->second;
    file.load(Ghost::parse);  // A damaged or newer one must not be overwritten.
    unsaved = file.save(ghost.text()) ? unsavedGhosts_.erase(unsaved) : std::next(unsaved);
  }
}

void ProgressTracker::saveCheckpoint() {
  StartState place = session_.game().checkpoint();
  place.level = level_;
  place.cheated = place.cheated || aided_;
  checkpoint_ = place.checkpoint;
  update([&](GameProgress& game) {
    game.continuePoint = place;
    game.offers.clear();
  });
}

void ProgressTracker::saveWin(const Summary& summary) {
  update([&](GameProgress& game) {
    std::map<std::string, Best>& bests = game.levels[level_].bests;
    const std::string difficulty = nameOf(difficulty_);
    if (bests.contains(difficulty)) result_.earlierBest = bests[difficulty];
    bestsBeforeWins_[level_] = result_.earlierBest ? result_.earlierBest->seconds : 0;
    result_.isBest = result_.counts && (!result_.earlierBest || summary.seconds < result_.earlierBest->seconds);
    if (result_.isBest) bests[difficulty] = {summary.seconds, summary.medal};
    result_.isBestTotal = session_.info().oneRun && unbrokenRun_ && result_.counts && !session_.game().next() &&
                          (!game.bestTotal || summary.totalSeconds < *game.bestTotal);
    if (result_.isBestTotal) game.bestTotal = summary.totalSeconds;
    if (!summary.keepsake.is_null() && std::ranges::count(game.album, summary.keepsake) == 0)
      game.album.push_back(summary.keepsake);
  });
  if (result_.isBest) unsavedGhosts_.insert_or_assign(ghostFile(), UnsavedGhost{{ghostFile(), warn_}, run_});
  saveNextLevel();
}

void ProgressTracker::saveNextLevel() {
  const std::optional<StartState> next = session_.game().next();
  update([&](GameProgress& game) {
    game.continuePoint = next;
    game.offers = session_.game().summary().offers;
    for (Offer& offer : game.offers) offer.command.clear();
    if (next) game.levels[next->level].arrival = next;
  });
}

Path ProgressTracker::ghostFile() const {
  const Path name =
      fmt::format("{}-{}-{}.ghost", session_.info().name, Path(level_).filename().string(), nameOf(difficulty_));
  return folder_ / "ghosts" / Path(level_).parent_path() / name;
}

}  // namespace zygote
