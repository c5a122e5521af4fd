#include "game/obstacles/obstacles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "game/obstacles/rules/autopilot.hpp"
#include "game/obstacles/rules/course_file.hpp"
#include "game/obstacles/rules/tuning.hpp"
#include "game/obstacles/view/view.hpp"

namespace zygote::obstacles {
namespace {

/// How far from the start a teleport may go. Beyond it, floats are too coarse for the physics.
constexpr float kMaxTeleport = 20'000;

class Obstacles : public Game {
 public:
  Obstacles(const Path& dataRoot, const Warn& warn) : campaign_(loadCampaign(dataRoot)), view_(dataRoot, warn) {}

  std::span<const ActionInfo> actions() const override {
    static const std::vector<ActionInfo> kActions{{"left", "steer left", {"A", "Left"}},
                                                  {"right", "steer right", {"D", "Right"}},
                                                  {"jump", "jump", {"Space"}},
                                                  {"stop", "zero the runner's velocity", {"F7"}}};
    return kActions;
  }

  std::vector<LevelInfo> levels() const override {
    std::vector<LevelInfo> levels;
    levels.reserve(campaign_.size());
    for (const Course& course : campaign_) levels.push_back({course.name, course.title});
    return levels;
  }

  void start(const StartState& start, const GameOptions& /*options*/, const LoadProgress& /*loadProgress*/) override {
    if (!start.ceiling.empty()) throw Error("this game's levels are not made from maps");
    RunInfo runInfo{.level = findLevel(start.level),
                    .earlierSeconds = start.earlierSeconds,
                    .splits = start.splits,
                    .earlierFalls = start.falls};
    for (const Course& course : campaign_) runInfo.titles.push_back(course.title);
    auto race = std::make_unique<Race>(
        std::make_shared<const Course>(runInfo.level ? campaign_[*runInfo.level] : loadCourse(start.level)));
    view_.start(*race, std::move(runInfo));
    race_ = std::move(race);
    start_ = start;
    autopilot_ = Autopilot();
  }

  void tick(const Input& input, const GameOptions& options) override {
    view_.watch(*race_, race_->tick(input, options));
  }
  Input autopilot() override { return autopilot_.decide(*race_); }

  /// The level's own clock starts again, and the run's keeps the time that has been spent.
  StartState checkpoint() const override {
    StartState again = start_;
    again.earlierSeconds = totalSeconds();
    again.falls = falls();
    return again;
  }

  std::optional<StartState> next() const override {
    const RunInfo& runInfo = view_.runInfo();
    if (!race_->finished() || runInfo.isLast()) return std::nullopt;
    StartState next = checkpoint();
    next.level = campaign_[*runInfo.level + 1].name;
    next.splits.push_back(race_->seconds());
    return next;
  }

  Summary summary() const override {
    const bool isLast = view_.runInfo().isLast();
    Summary summary{.level = {race_->course().name, race_->course().title},
                    .settled = race_->ticksSinceFinish() >= (isLast ? tuning::kLastCheerTicks : tuning::kCheerTicks),
                    .tick = race_->ticks(),
                    .seconds = race_->seconds(),
                    .totalSeconds = totalSeconds(),
                    .medal = race_->medal(),
                    .cheated = race_->cheated() || start_.cheated,
                    .player = race_->runner().body().placement,
                    .velocity = race_->runner().body().velocity};
    if (race_->finished()) {
      summary.outcome = Outcome::Won;
      summary.headline = isLast ? "Home in time for bed" : "Over the line";
    }
    return summary;
  }

  std::uint64_t hash() const override {
    StateHash hash;
    race_->addTo(hash);
    return hash.add(start_.earlierSeconds, start_.falls).value();
  }

  void describe(nlohmann::ordered_json& status) const override {
    const std::vector<bool>& stars = race_->attempt().starsTaken;
    status["player"]["grounded"] = race_->runner().footing().has_value();
    status["time"] = totalSeconds();
    status["falls"] = falls();
    status["level_time"] = race_->seconds();
    status["splits"] = start_.splits;
    status["stars"] = std::count(stars.begin(), stars.end(), true);
  }

  void buildFrame(Frame& frame, const ViewParams& viewParams) const override {
    view_.buildFrame(*race_, frame, viewParams);
  }
  void collectAudio(Soundscape& soundscape) override { view_.collectAudio(*race_, soundscape); }
  std::vector<std::string> takeMessages() override { return view_.takeMessages(); }

  void dragCamera(MouseButton button, Vec2 motion) override {
    if (button == MouseButton::Left) view_.camera().orbit(motion);
  }
  void zoomCamera(float notches) override { view_.camera().zoom(notches); }

  void teleport(Vec3 position) override {
    if (!(glm::length(position) <= kMaxTeleport)) {
      throw Error(fmt::format("that is more than {} from the start", kMaxTeleport));
    }
    race_->teleport(position);
    view_.cut(*race_);
  }

  void face(Vec3 direction) override {
    race_->face(direction);
    view_.cut(*race_);
  }

 private:
  double totalSeconds() const { return start_.earlierSeconds + race_->seconds(); }
  int falls() const { return start_.falls + race_->falls(); }

  /// Its place in the campaign, or nothing if it is to be read as a file.
  std::optional<std::size_t> findLevel(const std::string& level) const {
    std::vector<std::string> names;
    for (const Course& course : campaign_) {
      if (level.empty() || lowercase(course.name) == lowercase(level)) return names.size();
      names.push_back(course.name);
    }
    const Path file = level;
    std::error_code ignored;
    if (file.has_extension() || file.has_parent_path() || std::filesystem::exists(file, ignored)) return std::nullopt;
    const std::string hint = didYouMean(level, names);
    throw Error(fmt::format("there is no level {}{}", inQuotes(level),
                            hint.empty() ? "; the levels are " + join(names, ", ") : hint));
  }

  std::vector<Course> campaign_;
  View view_;
  StartState start_;
  std::unique_ptr<Race> race_;
  Autopilot autopilot_;
};

}  // namespace
}  // namespace zygote::obstacles

namespace zygote {

std::unique_ptr<Game> makeObstacles(const Path& dataRoot, const Warn& warn) {
  return std::make_unique<obstacles::Obstacles>(dataRoot, warn);
}

}  // namespace zygote
