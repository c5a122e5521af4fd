// Joins Mayari's parts into a Game: the valley, the state that plays in it, the autopilot, and the view that watches.
#include "game/mayari/mayari.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/file.hpp"
#include "core/text.hpp"
#include "game/mayari/rules/autopilot.hpp"
#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/view.hpp"

namespace zygote {
namespace mayari {
namespace {

constexpr float kMaxTeleport = 200;

/// In the order of Action.
std::vector<ActionInfo> makeActions() {
  return {
      {"forward", "walk forward", {"W", "Up"}}, {"back", "walk back", {"S", "Down"}},
      {"left", "turn left", {"A", "Left"}},     {"right", "turn right", {"D", "Right"}},
      {"float", "float while held", {"Space"}}, {"daynight", "call the night or the day", {"C"}},
      {"redsun", "redden the sun", {"B"}},      {"swift", "run very fast (no best time)", {"M"}},
  };
}

/// A found shard is carried through a checkpoint under this name.
std::string shardName(std::size_t shard) {
  return fmt::format("shard_{}", shard + 1);
}

Medal medalFor(const RunProgress& progress) {
  const auto found = static_cast<std::size_t>(progress.shardCount());
  return found == progress.shards.size()       ? Medal::Gold
         : 2 * found >= progress.shards.size() ? Medal::Silver
                                               : Medal::Bronze;
}

class Mayari final : public Game {
 public:
  Mayari(const Path& dataRoot, Warn warn)
      : levelFolder_(dataRoot / "model/levels/mayari"), warn_(std::move(warn)), view_(dataRoot, warn_) {}

  std::span<const ActionInfo> actions() const override { return actions_; }
  std::vector<LevelInfo> levels() const override;

  void start(const StartState& start, const GameOptions& options, const LoadProgress& loadProgress) override;
  void tick(const Input& input, const GameOptions& options) override;
  Input autopilot() override { return autopilot_.decide(*state_); }

  StartState checkpoint() const override { return checkpoint_; }
  std::optional<StartState> next() const override;
  Summary summary() const override;
  std::uint64_t hash() const override { return state_->hash(); }
  void describe(nlohmann::ordered_json& status) const override;

  void buildFrame(Frame& frame, const ViewParams& viewParams) const override {
    view_.buildFrame(*state_, frame, viewParams);
  }
  void collectAudio(Soundscape& soundscape) override { view_.collectAudio(*state_, soundscape); }
  std::vector<std::string> takeMessages() override { return view_.takeMessages(); }

  void dragCamera(MouseButton button, Vec2 motion) override {
    if (button == MouseButton::Right) view_.camera().drag(motion);
  }
  void zoomCamera(float notches) override { view_.camera().zoom(notches); }
  void teleport(Vec3 position) override;
  void face(Vec3 direction) override;
  void swapModel(const Path& file) override { view_.swapModel(file); }

 private:
  Path fileOf(const std::string& level) const;
  double seconds() const {
    return start_.levelSeconds + static_cast<double>(state_->wonAt().value_or(state_->ticks())) / kTicksPerSecond;
  }
  void keepCheckpoint();

  Path levelFolder_;
  Warn warn_;
  std::vector<ActionInfo> actions_ = makeActions();
  StartState start_;
  StartState checkpoint_;
  bool cheated_ = false;
  std::unique_ptr<State> state_;
  Autopilot autopilot_;
  View view_;
};

/// Each line of levels.txt is a name, and then a title.
std::vector<LevelInfo> Mayari::levels() const {
  const Path file = levelFolder_ / "levels.txt";
  const std::string text = readText(file);
  std::vector<LevelInfo> levels;
  for (const std::string_view untrimmed : splitLines(text)) {
    const std::string_view line = trim(untrimmed);
    if (line.empty() || line.starts_with('#')) continue;
    const std::string name(splitWords(line)[0]);
    levels.push_back({name, line == name ? name : std::string(trim(line.substr(name.size())))});
  }
  if (levels.empty()) throw Error(file, "lists no levels");
  return levels;
}

Path Mayari::fileOf(const std::string& level) const {
  std::vector<std::string> names;
  for (const LevelInfo& info : levels()) {
    if (level.empty() || lowercase(level) == info.name) return levelFolder_ / (info.name + ".lua");
    names.push_back(info.name);
  }
  std::error_code ignored;
  if (Path(level).has_extension() || std::filesystem::exists(level, ignored)) return level;
  throw Error(
      fmt::format("{} is no level of Mayari, nor a file: the levels are {}", inQuotes(level), join(names, ", ")));
}

void Mayari::start(const StartState& start, const GameOptions& /*options*/, const LoadProgress& /*loadProgress*/) {
  const auto valley = std::make_shared<const Valley>(loadValley(fileOf(start.level), warn_));
  if (start.checkpoint < 0 || static_cast<std::size_t>(start.checkpoint) >= valley->sections.size()) {
    throw Error(fmt::format("{} has no checkpoint {}", inQuotes(valley->name), start.checkpoint));
  }
  RunProgress progress{static_cast<std::size_t>(start.checkpoint)};
  for (std::size_t shard = 0; shard < valley->shards.size(); ++shard) {
    progress.shards.push_back(std::count(start.mutations.begin(), start.mutations.end(), shardName(shard)) > 0);
  }
  state_ = std::make_unique<State>(valley, std::move(progress));
  start_ = start;
  if (start.level.empty()) start_.level = valley->name;
  checkpoint_ = start_;
  cheated_ = start.cheated;
  autopilot_ = {};
  view_.start(*state_);
}

void Mayari::tick(const Input& input, const GameOptions& options) {
  const Events& events = state_->tick(input, options.god);
  if (!state_->wonAt()) cheated_ |= options.god || !options.collideWithCave || state_->swift();
  for (const Event& event : events) {
    if (event.kind == Event::Kind::LanternLit || event.kind == Event::Kind::ShardFound) keepCheckpoint();
  }
  view_.watch(*state_, events);
}

void Mayari::keepCheckpoint() {
  const RunProgress& progress = state_->progress();
  if (progress.farthestSection == 0) return;
  checkpoint_.checkpoint = static_cast<int>(progress.farthestSection);
  checkpoint_.levelSeconds = seconds();
  checkpoint_.cheated = cheated_;
  checkpoint_.mutations.clear();
  for (std::size_t shard = 0; shard < progress.shards.size(); ++shard) {
    if (progress.shards[shard]) checkpoint_.mutations.push_back(shardName(shard));
  }
}

std::optional<StartState> Mayari::next() const {
  const std::vector<LevelInfo> all = levels();
  for (std::size_t i = 0; i + 1 < all.size(); ++i) {
    if (all[i].name != lowercase(start_.level)) continue;
    return StartState{
        .level = all[i + 1].name, .seed = start_.seed, .earlierSeconds = start_.earlierSeconds + seconds()};
  }
  return std::nullopt;
}

Summary Mayari::summary() const {
  Summary summary;
  summary.level = {state_->valley().name, state_->valley().title};
  summary.tick = state_->ticks();
  summary.seconds = seconds();
  summary.totalSeconds = start_.earlierSeconds + seconds();
  summary.cheated = cheated_;
  summary.player = state_->player().body().placement;
  summary.velocity = state_->player().body().velocity;
  if (const auto wonAt = state_->wonAt()) {
    const RunProgress& progress = state_->progress();
    summary.outcome = Outcome::Won;
    summary.headline = fmt::format("Home, with {} of {} moon shards", progress.shardCount(), progress.shards.size());
    summary.settled = state_->ticks() - *wonAt >= kFarewellTicks;
    summary.medal = medalFor(progress);
  }
  return summary;
}

void Mayari::describe(nlohmann::ordered_json& status) const {
  const Player& player = state_->player();
  status["player"]["grounded"] = player.standingOn().has_value();
  status["player"]["floating"] = player.floating();
  status["player"]["gauge"] = player.gauge();
  status["night"] = state_->night();
  status["time"] = seconds();
  status["falls"] = state_->falls();
  status["checkpoint"] = state_->progress().farthestSection;
  status["shards"] = state_->progress().shardCount();
  const Vec3 portal = state_->valley().portal;
  status["goal"] = {portal.x, portal.y, portal.z};
}

void Mayari::teleport(Vec3 position) {
  const Vec3 reach(Terrain::kReach, kMaxTeleport, Terrain::kReach);
  if (!glm::all(glm::lessThanEqual(glm::abs(position), reach))) {
    throw Error(
        fmt::format("x and z must be from {} to {}, and y from {} to {}", -reach.x, reach.x, -reach.y, reach.y));
  }
  position.y = std::max(position.y, state_->valley().terrain.heightAt(onMap(position)) + movement::kRadius);
  state_->teleport(position);
  cheated_ = true;
  view_.camera().cut(*state_);
}

void Mayari::face(Vec3 direction) {
  if (onMap(direction) == Vec2(0)) throw Error("she stays upright, so the direction needs an x or a z");
  state_->face(strict::atan2(-direction.x, -direction.z));
  cheated_ = true;
  view_.camera().cut(*state_);
}

}  // namespace
}  // namespace mayari

std::unique_ptr<Game> makeMayari(const Path& dataRoot, Warn warn) {
  return std::make_unique<mayari::Mayari>(dataRoot, std::move(warn));
}

}  // namespace zygote
