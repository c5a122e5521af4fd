#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "addon/pack.hpp"
#include "course_text.hpp"
#include "game/obstacles/obstacles.hpp"
#include "game/obstacles/rules/autopilot.hpp"

namespace zygote::obstacles {
namespace {

constexpr int kMinute = 60 * kTicksPerSecond;

std::unique_ptr<Game> started(const StartState& start = {}) {
  auto game = obstaclesInfo(test::sourceRoot(), [](const std::string& message) { ADD_FAILURE() << message; }).make();
  game->start(start, {});
  return game;
}

nlohmann::ordered_json statusOf(const Game& game) {
  nlohmann::ordered_json status;
  game.describe(status);
  return status;
}

std::vector<Course> campaignCourses() {
  const Pack campaign = readPack(test::sourceRoot() / "model/levels/obstacles", "");
  std::vector<Course> courses;
  for (const Path& file : campaign.levels) courses.push_back(loadCourse(file));
  return courses;
}

TEST(ObstaclesCampaign, HasLevelsByDayAndByNight) {
  const std::vector<Course> courses = campaignCourses();
  const auto nights = std::count_if(courses.begin(), courses.end(),
                                    [](const Course& course) { return course.setting == Setting::Night; });
  EXPECT_GE(nights, 3);
  EXPECT_GE(std::ssize(courses) - nights, 3);
}

TEST(ObstaclesCampaign, TheAutopilotRunsItAllOnOneClock) {
  const auto game = started();
  std::vector<double> splits;
  double total = 0;
  for (const LevelInfo& level : obstaclesInfo(test::sourceRoot(), {}).levels("")) {
    SCOPED_TRACE(level.name);
    ASSERT_EQ(game->summary().level.name, level.name);
    EXPECT_EQ(statusOf(*game)["time"], total);
    EXPECT_EQ(statusOf(*game)["splits"], nlohmann::ordered_json(splits));
    EXPECT_FALSE(game->next());
    for (int tick = 0; tick < kMinute && !game->summary().settled; ++tick) game->tick(game->autopilot(), {});

    const Summary summary = game->summary();
    ASSERT_EQ(summary.outcome, Outcome::Won);
    EXPECT_EQ(statusOf(*game)["falls"], 0);
    EXPECT_EQ(summary.medal, Medal::Gold);
    EXPECT_FALSE(summary.cheated);
    EXPECT_GE(summary.seconds, 25);
    EXPECT_LE(summary.seconds, 45);
    splits.push_back(summary.seconds);
    total += summary.seconds;
    EXPECT_EQ(summary.totalSeconds, total);
    if (const std::optional<StartState> next = game->next()) game->start(*next, {});
  }
  EXPECT_FALSE(game->next());
}

TEST(ObstaclesCampaign, NoJumpNeedsToBeTimedToTheTick) {
  for (const Course& course : campaignCourses()) {
    Race race(std::make_shared<Course>(course));
    Autopilot hasty(course, {.edgeLead = 0.22F});
    while (race.ticks() < kMinute && !race.finished()) race.tick(hasty.decide(race), {});
    EXPECT_TRUE(race.finished() && race.falls() == 0) << course.name;
  }
}

TEST(ObstaclesCampaign, NoJumpNeedsTheSpeedThatStarsGive) {
  for (Course course : campaignCourses()) {
    // Out of reach, they still show the line.
    for (Star& star : course.stars) star.centre.y += 50;
    Race race(std::make_shared<Course>(course));
    Autopilot autopilot(course, {.edgeLead = 0.12F});
    while (race.ticks() < kMinute && !race.finished()) race.tick(autopilot.decide(race), {});
    EXPECT_TRUE(race.finished() && race.falls() == 0) << course.name;
  }
}

TEST(ObstaclesCampaign, APlayerWhoDoesNothingFinishesNoLevel) {
  for (const Course& course : campaignCourses()) {
    // After a fall, the same input can only lead to the same fall.
    Race race(std::make_shared<Course>(course));
    while (race.ticks() < kMinute && race.falls() == 0) race.tick({}, {});
    EXPECT_FALSE(race.finished()) << course.name;
  }
}

TEST(ObstaclesCampaign, TheFirstGapHasToBeJumpedEvenWithStars) {
  Race race(std::make_shared<Course>(campaignCourses().front()));
  while (race.ticks() < kMinute && race.falls() == 0) {
    race.tick({}, {});

    ASSERT_TRUE(!race.runner().footing() || race.runner().footing()->piece.index == 0);
  }
  EXPECT_EQ(race.falls(), 1);
}

TEST(ObstaclesCampaign, TheSameInputGivesTheSameHashWhetherOrNotItIsWatched) {
  const StartState start{.level = "pencil-case"};
  const auto watched = started(start);
  const auto replayed = started({.level = "bath-time"});
  replayed->tick({}, {});
  replayed->start(start, {});
  for (int tick = 0; tick < 1500; ++tick) {
    // A spell of steering left brings in a fall.
    const Input input = tick > 750 && tick < 1100 ? pressing(Action::Left) : watched->autopilot();
    watched->tick(input, {});
    replayed->tick(input, {});
    ASSERT_EQ(watched->hash(), replayed->hash()) << tick;
    if (tick % 100 != 0) continue;
    Frame frame;
    watched->dragCamera(MouseButton::Left, {0.1F, 0.1F});
    watched->buildFrame(frame, {.showCollision = true});
  }
  EXPECT_GT(statusOf(*watched)["falls"], 0);
  watched->tick(pressing(Action::Right), {});
  replayed->tick({}, {});
  EXPECT_NE(watched->hash(), replayed->hash());
}

TEST(ObstaclesCampaign, RetryingKeepsTheRunsClockAndFalls) {
  const auto game = started({.level = "Drifters", .earlierSeconds = 50, .carried = {{"falls", 2}}});
  game->teleport({0, -100, 0});
  for (int tick = 0; tick < 90; ++tick) game->tick({}, {});
  game->start(game->checkpoint(), {});
  EXPECT_EQ(game->summary().seconds, 0);
  EXPECT_EQ(statusOf(*game)["time"], 51.5);
  EXPECT_EQ(statusOf(*game)["falls"], 3);
}

TEST(ObstaclesCampaign, RestartBeginsTheLevelAfreshOnceForEachPress) {
  const auto game = started({.level = "bed-bounce"});
  const std::uint64_t fresh = game->hash();
  for (int tick = 0; tick < 400; ++tick) game->tick({}, {});
  ASSERT_EQ(statusOf(*game)["falls"], 1);
  game->tick(pressing(Action::Restart), {});
  EXPECT_EQ(game->hash(), fresh);
  for (int tick = 0; tick < 30; ++tick) game->tick(pressing(Action::Restart), {});
  EXPECT_EQ(statusOf(*game)["time"], 0.5);

  // Later in a run, what has been spent stays spent.
  game->start({.level = "up-and-away", .earlierSeconds = 30, .carried = {{"splits", {30.0}}}}, {});
  for (int tick = 0; tick < 60; ++tick) game->tick({}, {});
  game->tick(pressing(Action::Restart), {});
  EXPECT_EQ(statusOf(*game)["level_time"], 0);
  EXPECT_EQ(statusOf(*game)["time"], 31);
}

TEST(ObstaclesCampaign, ALevelThatCannotBeStartedLeavesTheGameAsItWas) {
  const test::TempFolder folder;
  const auto game = started();
  game->tick({}, {});
  const std::uint64_t hash = game->hash();
  EXPECT_EQ(test::errorFrom([&] { game->start({.level = "bathtime"}, {}); }),
            "there is no level 'bathtime'; did you mean 'bath-time'?");
  const Path bad = folder.write("bad.course", "size 1");
  EXPECT_TRUE(test::errorFrom([&] { game->start({.level = bad.string()}, {}); }).starts_with(bad.string() + ":1: "));
  EXPECT_NE(test::errorFrom([&] { game->teleport(Vec3(1e30F)); }), "no error");
  EXPECT_EQ(game->hash(), hash);

  game->start({.level = folder.write("own.course", "size 10 20\nplatform 40").string()}, {});
  for (int tick = 0; tick < 120; ++tick) game->tick({}, {});
  EXPECT_EQ(game->summary().outcome, Outcome::Won);
  EXPECT_FALSE(game->next());
}

}  // namespace
}  // namespace zygote::obstacles
