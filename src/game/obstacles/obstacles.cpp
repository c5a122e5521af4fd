#include "game/obstacles/obstacles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "game/common/level_finder.hpp"
#include "game/obstacles/actions.hpp"
#include "game/obstacles/check.hpp"
#include "game/obstacles/rules/autopilot.hpp"
#include "game/obstacles/rules/course_file.hpp"
#include "game/obstacles/rules/tuning.hpp"
#include "game/obstacles/view/view.hpp"

namespace zygote::obstacles {
namespace {

/// How far from the start a teleport may go. Beyond it, floats are too coarse for the physics.
constexpr float kMaxTeleport = 20'000;
constexpr int kMaxFalls = 10'000'000;

LevelFinder coursesIn(const SearchPath& data) {
  return {data,
          {.game = "obstacles",
           .extension = ".course",
           .matches = [](const Path& file) { return lowercase(file.extension().string()) == ".course"; },
           .titleOf = [](const Path& file) { return loadCourse(file).title; },
           .otherPacks = {"second-cup"}}};
}

class Obstacles : public Game {
 public:
  Obstacles(const SearchPath& data, const Warn& warn) : courses_(coursesIn(data)), view_(data, warn) {}

  void start(const StartState& start, const GameOptions& /*options*/, const LoadProgress& /*loadProgress*/) override {
    LevelSource source = courses_.find(start.level, start.folder);
    RunInfo runInfo{.level = source.index,
                    .earlierSeconds = start.earlierSeconds,
                    .splits = start.carriedValue<std::vector<double>>("splits"),
                    .earlierFalls = start.carriedValue<int>("falls")};
    if (runInfo.earlierFalls < 0 || runInfo.earlierFalls > kMaxFalls)
      throw Error(fmt::format("falls must be from 0 to {}", kMaxFalls));
    for (const LevelInfo& level : courses_.levels(source.pack)) runInfo.titles.push_back(level.title);
    auto course = std::make_shared<const Course>(loadCourse(source.file));
    auto race = std::make_unique<Race>(course);
    view_.useModels(source.layers);
    view_.start(*race, std::move(runInfo));
    course_ = std::move(course);
    race_ = std::move(race);
    start_ = start;
    restartHeld_ = false;
    source_ = std::move(source);
    autopilot_.reset();
  }

  void tick(const Input& input, const GameOptions& options) override {
    const bool wasHeld = std::exchange(restartHeld_, input.held(Action::Restart));
    restartHeld_ && !wasHeld ? restart() : view_.watch(*race_, race_->tick(input, options));
  }

  Input autopilot() override {
    if (!autopilot_) autopilot_.emplace(*course_, PilotStyle{.line = line_});
    return autopilot_->decide(*race_);
  }

  std::string chooseLine(const Arguments& given) {
    const std::vector<std::string> names{"safe", "risky"};
    if (given.empty()) return names[static_cast<std::size_t>(line_)];
    line_ = static_cast<Line>(given.choice(0, names));
    autopilot_.reset();
    return "";
  }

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
    next.level = source_.next;
    next.carried["splits"].push_back(race_->seconds());
    return next;
  }

  const LevelSource& source() const override { return source_; }
  Summary summary() const override {
    const bool isLast = view_.runInfo().isLast();
    Summary summary{.level = {source_.index ? source_.name : race_->course().name, race_->course().title},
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
    status["gates"] = race_->gatesPassed();
    status["distance"] = distanceOf(race_->runner().place());
    status["player"]["diving"] = race_->runner().dive().committed();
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
  /// As a retry, with nothing to load. On the first level of a run, the run's clock starts again too.
  void restart() {
    RunInfo runInfo = view_.runInfo();
    const bool isFirst = runInfo.splits.empty();
    runInfo.earlierSeconds = start_.earlierSeconds = isFirst ? 0 : totalSeconds();
    runInfo.earlierFalls = isFirst ? 0 : falls();
    race_ = std::make_unique<Race>(course_);
    view_.restart(*race_, std::move(runInfo));
    autopilot_.reset();
  }

  double totalSeconds() const { return start_.earlierSeconds + race_->seconds(); }
  int falls() const { return view_.runInfo().earlierFalls + race_->falls(); }

  LevelFinder courses_;
  LevelSource source_;
  View view_;
  StartState start_;
  std::shared_ptr<const Course> course_;
  std::unique_ptr<Race> race_;
  bool restartHeld_ = false;
  Line line_ = Line::Risky;
  std::optional<Autopilot> autopilot_;  ///< Made when it is first asked.
};

}  // namespace
}  // namespace zygote::obstacles

namespace zygote {

GameInfo obstaclesInfo(const SearchPath& data, const Warn& warn) {
  return {
      .name = "obstacles",
      .title = "Obstacles",
      .blurb = "Race the clock over toy blocks in the sky.",
      .make = [=] { return std::make_unique<obstacles::Obstacles>(data, warn); },
      .levels = [=](const std::string& addon) { return obstacles::coursesIn(data).levels(addon); },
      .recognises = [=](const std::string& level) { return obstacles::coursesIn(data).recognises(level); },
      .check =
          [=](const std::string& level, const Warn& report, Diagram* /*plan*/) {
            obstacles::checkCourse(obstacles::coursesIn(data).find(level).file, warn, report);
          },
      .actions = obstacles::makeActions(),
      .commands = {{"line",
                    "[safe|risky]",
                    "whether the autopilot takes the forks",
                    GameCommand::Effect::LeavesState,
                    method(&obstacles::Obstacles::chooseLine),
                    {"safe", "risky"}}},
      .rumbles = {{"bump", 0.3F, 80},
                  {"crate", 0.6F, 140},
                  {"duck", 0.7F, 220},
                  {"land", 0.2F, 60},
                  {"flop", 0.7F, 200},
                  {"roll", 0.35F, 90},
                  {"spring", 0.5F, 160},
                  {"topple", 0.8F, 300}},
      .hints = {{"Left drag", "orbit the camera"}, {"Wheel", "zoom"}},
      .medium = {.bloom = true, .shadows = Shadows::Variance},
      .high = {.antialias = true,
               .bloom = true,
               .motionBlur = true,
               .shadows = Shadows::Variance,
               .mipmap = Mipmap::Linear},
      .oneRun = true,
      .usesBullet = true,
      .otherPacks = [=] { return obstacles::coursesIn(data).otherPacks(); },
      .childRole = "runner",
  };
}

}  // namespace zygote
