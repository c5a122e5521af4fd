#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "core/file.hpp"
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

/// Where there is room to land again, it hops to keep a boost, and dives only to cross something.
Input withHops(const Race& race, Input input) {
  constexpr float kRoom = 24;
  const Runner& runner = race.runner();
  const bool hasRoom = std::ranges::any_of(race.course().platforms, [&](const Platform& platform) {
    return platform.covers(runner.place()) && platform.covers(runner.place() + kForward * kRoom);
  });
  if (!hasRoom || runner.boost() < 2 || runner.dive().committed()) return input;
  input[Action::Dive] = 0;
  input[Action::Jump] = race.ticks() % 2 == 0 ? 1 : 0;
  return input;
}

class SecondCupCourse : public testing::TestWithParam<const char*> {
 protected:
  std::shared_ptr<const Course> course = secondCupCourse(GetParam());
};

TEST_P(SecondCupCourse, TheRiskyLineSavesFifteenPerCentAndGoldNeedsIt) {
  const Race risky = piloted(course, {.line = Line::Risky});
  const Race safe = piloted(course, {.line = Line::Safe});
  ASSERT_TRUE(risky.finished() && safe.finished());
  EXPECT_LE(risky.seconds(), 0.85 * safe.seconds());
  EXPECT_EQ(risky.medal(), Medal::Gold);
  EXPECT_TRUE(safe.medal() == Medal::Silver || safe.medal() == Medal::Bronze);
  EXPECT_EQ(risky.gatesPassed(), course->gates.size());
}

/// The course with no crate in the way, and as the autopilot is shown it: stars along the inside edge of every bend.
TEST_P(SecondCupCourse, GoldIsBeyondAPerfectRunOnTheMainLine) {
  Course cleared = *course;
  cleared.crates.clear();
  Course shown = cleared;
  std::erase_if(shown.stars,
                [&](const Star& star) { return course->track.at(distanceOf(star.centre)).curvature != 0; });
  for (const Platform& platform : course->platforms) {
    for (int distance = static_cast<int>(platform.start()); distance < static_cast<int>(platform.end());
         distance += 4) {
      const float curvature = course->track.at(static_cast<float>(distance)).curvature;
      const float inside = platform.top.x + std::copysign(platform.width / 2, curvature);
      if (curvature != 0 && !platform.risky) shown.stars.push_back({{inside, 0, -distance}});
    }
  }
  for (const bool hops : {false, true}) {
    Autopilot autopilot(shown, {.line = Line::Safe, .showsOff = true});
    const Race race = raced(std::make_shared<const Course>(cleared), [&](const Race& now) {
      const Input input = autopilot.decide(now);
      return hops ? withHops(now, input) : input;
    });
    ASSERT_TRUE(race.finished());
    EXPECT_GT(race.seconds(), course->par + 1);
  }
}

TEST_P(SecondCupCourse, TheRiskyLineCanBeSteeredWithKeysAndForgivesALateDive) {
  constexpr int kLateTicks = 5;
  Autopilot autopilot(*course);
  std::optional<std::int64_t> diveTick;
  const Race race = raced(course, [&](const Race& now) {
    Input input = autopilot.decide(now);
    for (const Action side : {Action::Left, Action::Right}) input[side] = std::round(input[side]);
    if (input.held(Action::Dive) && diveTick < now.ticks()) diveTick = now.ticks() + kLateTicks;
    input[Action::Dive] = diveTick == now.ticks() ? 1 : 0;
    return input;
  });
  EXPECT_TRUE(race.finished()) << race.seconds();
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

TEST(SecondCup, TheManualsExampleCanBeRunOnBothLinesAndItsForkIsFaster) {
  const std::string page = readText(test::sourceRoot() / "doc/courses.md");
  const std::size_t from = page.find("title A Short One");
  const auto course = courseFrom(page.substr(from, page.find("```", from) - from));
  const Race risky = piloted(course, {.line = Line::Risky});
  const Race safe = piloted(course, {.line = Line::Safe});
  ASSERT_TRUE(risky.finished() && safe.finished());
  EXPECT_LT(risky.seconds(), safe.seconds() - 1);
}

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
