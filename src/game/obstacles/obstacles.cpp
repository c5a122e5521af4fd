#include "game/obstacles/obstacles.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "game/common/campaign.hpp"
#include "game/obstacles/rules/autopilot.hpp"
#include "game/obstacles/rules/course_file.hpp"
#include "game/obstacles/rules/tuning.hpp"
#include "game/obstacles/view/view.hpp"

namespace zygote::obstacles {
namespace {

/// How far from the start a teleport may go. Beyond it, floats are too coarse for the physics.
constexpr float kMaxTeleport = 20'000;
constexpr int kMaxFalls = 10'000'000;

Campaign campaignIn(const Path& dataRoot) {
  return {dataRoot / "model/levels/obstacles", ".course"};
}

std::vector<LevelInfo> levelsOf(const Campaign& campaign) {
  return campaign.levels([](const Path& file) { return loadCourse(file).title; });
}

class Obstacles : public Game {
 public:
  Obstacles(const Path& dataRoot, const Warn& warn) : campaign_(campaignIn(dataRoot)), view_(dataRoot, warn) {}

  void start(const StartState& start, const GameOptions& /*options*/, const LoadProgress& /*loadProgress*/) override {
    RunInfo runInfo{.level = campaign_.indexOf(start.level),
                    .earlierSeconds = start.earlierSeconds,
                    .splits = start.carriedValue<std::vector<double>>("splits"),
                    .earlierFalls = start.carriedValue<int>("falls")};
    if (runInfo.earlierFalls < 0 || runInfo.earlierFalls > kMaxFalls)
      throw Error(fmt::format("falls must be from 0 to {}", kMaxFalls));
    for (const LevelInfo& level : levelsOf(campaign_)) runInfo.titles.push_back(level.title);
    auto race =
        std::make_unique<Race>(std::make_shared<const Course>(loadCourse(campaign_.fileOf(campaign_.locate(start)))));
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
    again.carried["falls"] = falls();
    return again;
  }

  std::optional<StartState> next() const override {
    const RunInfo& runInfo = view_.runInfo();
    if (!race_->finished() || runInfo.isLast()) return std::nullopt;
    StartState next = checkpoint();
    next.level = campaign_.after(start_.level);
    next.carried["splits"].push_back(race_->seconds());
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
    return hash.add(start_.earlierSeconds, view_.runInfo().earlierFalls).value();
  }

  void describe(Json& status) const override {
    const std::vector<bool>& stars = race_->attempt().starsTaken;
    status["player"]["grounded"] = race_->runner().footing().has_value();
    status["time"] = totalSeconds();
    status["falls"] = falls();
    status["level_time"] = race_->seconds();
    status["splits"] = view_.runInfo().splits;
    status["stars"] = std::ranges::count(stars, true);
  }

  void buildFrame(Frame& frame, const ViewParams& viewParams) const override {
    view_.buildFrame(*race_, frame, viewParams);
  }
  void collectAudio(Soundscape& soundscape) override { view_.collectAudio(*race_, soundscape); }
  std::vector<std::string> takeMessages() override { return view_.takeMessages(); }
  bool reloadChangedFiles() override { return view_.reloadChangedFiles(race_->course()); }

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
  int falls() const { return view_.runInfo().earlierFalls + race_->falls(); }

  Campaign campaign_;
  View view_;
  StartState start_;
  std::unique_ptr<Race> race_;
  Autopilot autopilot_;
};

}  // namespace
}  // namespace zygote::obstacles

namespace zygote {

GameInfo obstaclesInfo(const Path& dataRoot, const Warn& warn) {
  return {
      .name = "obstacles",
      .title = "Obstacles",
      .blurb = "Race the clock over toy blocks in the sky.",
      .make = [=] { return std::make_unique<obstacles::Obstacles>(dataRoot, warn); },
      .levels = [=] { return obstacles::levelsOf(obstacles::campaignIn(dataRoot)); },
      .recognises =
          [=](const std::string& level) {
            return lowercase(level).ends_with(".course") || obstacles::campaignIn(dataRoot).indexOf(level);
          },
      .actions = {{"left", "steer left", {"A", "Left", "pad_leftx-", "pad_dpleft"}},
                  {"right", "steer right", {"D", "Right", "pad_leftx+", "pad_dpright"}},
                  {"jump", "jump", {"Space", "pad_a"}},
                  {"stop", "zero the runner's velocity", {"F7"}}},
      .rumbles = {{"bump", 0.3F, 80}, {"crate", 0.6F, 140}, {"duck", 0.7F, 220}, {"land", 0.2F, 60}},
      .hints = {{"Left drag", "orbit the camera"}, {"Wheel", "zoom"}},
      .medium = {.bloom = true, .shadows = Shadows::Variance},
      .high = {.antialias = true,
               .bloom = true,
               .motionBlur = true,
               .shadows = Shadows::Variance,
               .mipmap = Mipmap::Linear},
      .oneRun = true,
      .usesBullet = true,
  };
}

}  // namespace zygote
