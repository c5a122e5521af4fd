// Joins Mayari's parts into a Game: the valley, the state that plays in it, the autopilot, and the view that watches.
#include "game/mayari/mayari.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "game/common/level_finder.hpp"
#include "game/mayari/actions.hpp"
#include "game/mayari/check/check.hpp"
#include "game/mayari/rules/autopilot.hpp"
#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/view.hpp"

namespace zygote {
namespace mayari {
namespace {

constexpr float kMaxTeleport = 200;

LevelFinder valleysIn(const SearchPath& data) {
  return {data,
          {.game = "mayari",
           .extension = ".lua",
           .matches = [](const Path& file) { return luaFileCalls(file, "lantern"); },
           .titleOf = titleOfValley}};
}

/// Counted from 1. The first release kept them as "shard_N" under another field.
bool carriesShard(const StartState& start, std::size_t number) {
  return std::ranges::count(start.carriedValue<std::vector<std::size_t>>("shards"), number) > 0 ||
         std::ranges::count(start.carriedValue<std::vector<std::string>>("mutations"),
                            fmt::format("shard_{}", number)) > 0;
}

/// Of the valleys before the one that starts.
ShardTally earlierShards(const StartState& start) {
  constexpr int kMaxShards = 10000;
  const int total = std::clamp(start.carriedValue<int>("earlier_shards_total"), 0, kMaxShards);
  return {std::clamp(start.carriedValue<int>("earlier_shards"), 0, total), total};
}

Json carrying(ShardTally tally) {
  if (tally.total == 0) return Json::object();
  return {{"earlier_shards", tally.found}, {"earlier_shards_total", tally.total}};
}

Medal medalFor(const RunProgress& progress) {
  const auto found = static_cast<std::size_t>(progress.shardCount());
  return found == progress.shards.size()       ? Medal::Gold
         : 2 * found >= progress.shards.size() ? Medal::Silver
                                               : Medal::Bronze;
}

class Mayari final : public Game {
 public:
  Mayari(const SearchPath& data, Warn warn) : valleys_(valleysIn(data)), warn_(std::move(warn)), view_(data, warn_) {}

  void start(const StartState& start, const GameOptions& options, const LoadProgress& loadProgress) override;
  void tick(const Input& input, const GameOptions& options) override;
  Input autopilot() override { return autopilot_.decide(*state_); }

  StartState checkpoint() const override { return checkpoint_; }
  std::optional<StartState> next() const override;
  const LevelSource& source() const override { return source_; }
  Summary summary() const override;
  std::uint64_t hash() const override { return state_->hash(); }
  void describe(Json& status) const override;

  void buildFrame(Frame& frame, const ViewParams& viewParams) const override {
    view_.buildFrame(*state_, frame, viewParams);
  }
  void collectAudio(Soundscape& soundscape) override { view_.collectAudio(*state_, soundscape); }
  std::vector<std::string> takeMessages() override { return view_.takeMessages(); }
  bool reloadChangedFiles() override { return view_.reloadChangedFiles(); }

  void dragCamera(MouseButton button, Vec2 motion) override {
    if (button == MouseButton::Right) view_.camera().drag(motion);
  }
  void zoomCamera(float notches) override { view_.camera().zoom(notches); }
  void teleport(Vec3 position) override;
  void face(Vec3 direction) override;
  std::string here(const Arguments& /*none*/) {
    const Vec3 feet = state_->player().position() - kUp * movement::kRadius;
    return fmt::format("at = {{{:.1f}, {:.1f}, {:.1f}}}", feet.x, feet.y, feet.z);
  }
  std::string swapModel(const Arguments& given) {
    view_.swapModel(given.file());
    return "";
  }

 private:
  double seconds() const {
    return start_.levelSeconds + static_cast<double>(state_->wonAt().value_or(state_->ticks())) / kTicksPerSecond;
  }
  void keepCheckpoint();

  LevelFinder valleys_;
  LevelSource source_;
  Warn warn_;
  StartState start_;
  StartState checkpoint_;
  bool cheated_ = false;
  std::unique_ptr<State> state_;
  Autopilot autopilot_;
  View view_;
};

void Mayari::start(const StartState& start, const GameOptions& /*options*/, const LoadProgress& /*loadProgress*/) {
  LevelSource source = valleys_.find(start.level, start.folder);
  const auto valley = std::make_shared<const Valley>(loadValley(source.file, warn_));
  if (start.checkpoint < 0 || static_cast<std::size_t>(start.checkpoint) >= valley->sections.size()) {
    throw Error(fmt::format("{} has no checkpoint {}", inQuotes(valley->name), start.checkpoint));
  }
  RunProgress progress{static_cast<std::size_t>(start.checkpoint)};
  for (std::size_t shard = 0; shard < valley->shards.size(); ++shard) {
    progress.shards.push_back(carriesShard(start, shard + 1));
  }
  const ShardTally earlier = earlierShards(start);
  auto state = std::make_unique<State>(valley, std::move(progress));
  view_.useModels(source.layers);
  state_ = std::move(state);
  source_ = std::move(source);
  start_ = start;
  if (start.level.empty()) start_.level = valley->name;
  checkpoint_ = start_;
  cheated_ = start.cheated;
  autopilot_ = {};
  view_.start(*state_, earlier);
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
  checkpoint_.carried = carrying(earlierShards(start_));
  for (std::size_t shard = 0; shard < progress.shards.size(); ++shard) {
    if (progress.shards[shard]) checkpoint_.carried["shards"].push_back(shard + 1);
  }
}

std::optional<StartState> Mayari::next() const {
  if (source_.next.empty()) return std::nullopt;
  return StartState{.level = source_.next,
                    .seed = start_.seed,
                    .earlierSeconds = start_.earlierSeconds + seconds(),
                    .carried = carrying(earlierShards(start_).with(state_->progress()))};
}

Summary Mayari::summary() const {
  Summary summary;
  summary.level = {source_.index ? source_.name : state_->valley().name, state_->valley().title};
  summary.tick = state_->ticks();
  summary.seconds = seconds();
  summary.totalSeconds = start_.earlierSeconds + seconds();
  summary.cheated = cheated_;
  summary.player = state_->player().body().placement;
  summary.velocity = state_->player().body().velocity;
  if (const auto wonAt = state_->wonAt()) {
    const RunProgress& progress = state_->progress();
    summary.outcome = Outcome::Won;
    summary.headline = fmt::format("{}, with {} of {} moon shards", source_.next.empty() ? "Home" : "Onward",
                                   progress.shardCount(), progress.shards.size());
    summary.settled = state_->ticks() - *wonAt >= farewellTicks(state_->valley());
    summary.medal = medalFor(progress);
  }
  return summary;
}

void Mayari::describe(Json& status) const {
  const Player& player = state_->player();
  status["player"]["grounded"] = player.standingOn().has_value();
  status["player"]["floating"] = player.floating();
  status["player"]["gauge"] = player.gauge();
  status["player"]["riding"] = state_->riding();
  status["night"] = state_->night();
  status["tide"] = state_->conditions().tide;
  status["time"] = seconds();
  status["falls"] = state_->falls();
  status["checkpoint"] = state_->progress().farthestSection;
  status["shards"] = state_->progress().shardCount();
  status["goal"] = toJson(state_->valley().portal);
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

GameInfo mayariInfo(const SearchPath& data, const Warn& warn) {
  using mayari::Mayari;
  return {
      .name = "mayari",
      .title = "Mayari",
      .blurb = "Call the day and the night, and lead a moon spirit home.",
      .make = [=] { return std::make_unique<Mayari>(data, warn); },
      .levels = [=](const std::string& addon) { return mayari::valleysIn(data).levels(addon); },
      .recognises = [=](const std::string& level) { return mayari::valleysIn(data).recognises(level); },
      .check = [=](const std::string& level, const Warn& report,
                   Diagram* /*plan*/) { mayari::checkValley(mayari::valleysIn(data).find(level).file, warn, report); },
      .actions = mayari::makeActions(),
      .commands = {{"mayarimodel", "FILE", "in Mayari, swap in any rigged COLLADA or glTF model",
                    GameCommand::Effect::LeavesState, method(&Mayari::swapModel)},
                   hereCommand(method(&Mayari::here))},
      .hints = {{"Right drag", "look round"}, {"Wheel", "zoom"}},
      .medium = {.toon = true, .contours = true},
      .high = {.antialias = true,
               .bloom = true,
               .toon = true,
               .contours = true,
               .shadows = Shadows::Volume,
               .mipmap = Mipmap::Linear},
      .usesBullet = true,
  };
}

}  // namespace zygote
