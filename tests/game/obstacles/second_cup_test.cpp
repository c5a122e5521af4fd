#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "course_text.hpp"
#include "game/obstacles/obstacles.hpp"
#include "game/obstacles/rules/autopilot.hpp"

namespace zygote::obstacles {
namespace {

std::shared_ptr<const Course> secondCupCourse(const std::string& name) {
  return std::make_shared<const Course>(loadCourse(test::sourceRoot() / "model/levels/obstacles" / (name + ".course")));
}

/// Until the finish, the first fall or 90 seconds.
Race raced(const std::shared_ptr<const Course>& course, const std::function<Input(const Race&)>& player) {
  Race race(course);
  while (!race.finished() && race.falls() == 0 && race.seconds() < 90) race.tick(player(race), {});
  return race;
}

Race piloted(const std::shared_ptr<const Course>& course, PilotStyle style) {
  Autopilot autopilot(*course, style);
  return raced(course, [&](const Race& race) { return autopilot.decide(race); });
}

class SecondCupCourse : public testing::TestWithParam<const char*> {
 protected:
  std::shared_ptr<const Course> course = secondCupCourse(GetParam());
};

TEST_P(SecondCupCourse, TheRiskyLineSavesFifteenPerCentAndGoldNeedsIt) {
  const Race risky = piloted(course, {.line = Line::Risky});
  const Race safe = piloted(course, {.line = Line::Safe});
  const Race diving = piloted(course, {.line = Line::Safe, .showsOff = true});
  ASSERT_TRUE(risky.finished() && safe.finished() && diving.finished());
  EXPECT_LE(risky.seconds(), 0.85 * safe.seconds());
  EXPECT_EQ(risky.medal(), Medal::Gold);
  EXPECT_TRUE(safe.medal() == Medal::Silver || safe.medal() == Medal::Bronze);
  EXPECT_NE(diving.medal(), Medal::Gold);
  EXPECT_EQ(risky.gatesPassed(), course->gates.size());
}

TEST_P(SecondCupCourse, NoJumpNeedsToBeTimedToTheTick) {
  for (const Line line : {Line::Safe, Line::Risky}) {
    EXPECT_TRUE(piloted(course, {.line = line, .edgeLead = 0.14F}).finished());
  }
}

TEST_P(SecondCupCourse, CannotBeWonWithoutSteering) {
  const auto hammering = [](Action action, int period) {
    return [=](const Race& race) { return race.ticks() % period == 0 ? pressing(action) : Input{}; };
  };
  EXPECT_FALSE(raced(course, [](const Race& /*race*/) { return Input{}; }).finished());
  EXPECT_FALSE(raced(course, hammering(Action::Dive, 1)).finished());
  EXPECT_FALSE(raced(course, hammering(Action::Dive, 8)).finished());
  EXPECT_FALSE(raced(course, hammering(Action::Jump, 8)).finished());
}

TEST_P(SecondCupCourse, TheSafeLineCanBeRunOnFromAStandingStartAtEachGate) {
  Race race(course);
  Autopilot autopilot(*course, {.line = Line::Safe});
  while (!race.finished() && race.seconds() < 120) {
    if (static_cast<int>(race.gatesPassed()) > race.falls()) race.teleport(race.runner().feet() - kUp * 12.0F);
    race.tick(autopilot.decide(race), {});
  }
  EXPECT_TRUE(race.finished());
  EXPECT_EQ(race.falls(), std::ssize(course->gates));
}

INSTANTIATE_TEST_SUITE_P(Obstacles, SecondCupCourse,
                         testing::Values("bed-bounce", "tipping-point", "the-b-side", "blown-away", "night-skate",
                                         "marble-run", "all-fall-down"));

TEST(SecondCup, IsAPackOfSevenCoursesThatEachBringOneNewToy) {
  const std::vector<LevelInfo> levels = obstaclesInfo(test::sourceRoot(), {}).levels("second-cup");
  ASSERT_EQ(levels.size(), 7U);
  std::set<Toy::Kind> known;
  for (const LevelInfo& level : levels) {
    const std::size_t before = known.size();
    const auto course = secondCupCourse(level.name);
    for (const Toy& toy : course->toys) known.insert(toy.kind);
    EXPECT_EQ(known.size(), before + 1) << level.name;
  }
}

}  // namespace
}  // namespace zygote::obstacles
