#include <gtest/gtest.h>

#include <functional>

#include "course_text.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

/// These lines begin at 20, and a long platform follows them.
Race playground(const std::string& lines) {
  return Race(courseFrom("size 60 100\nplatform 20\n" + lines + "\nplatform 100 width=30"));
}

Placement firstToy(const Race& race) {
  const CoursePhysics& physics = race.attempt().physics;
  return physics.simulation().placement(physics.toy(0).body());
}

/// Whether she gets there with no fall. `watch` is called after each tick.
bool runTo(
    Race& race, float distance, const std::function<void()>& watch = [] {}) {
  while (distanceOf(race.runner().place()) < distance && race.falls() == 0 && race.ticks() < 1200) {
    race.tick({}, {});
    watch();
  }
  return distanceOf(race.runner().place()) >= distance;
}

TEST(Toys, ASpringsPadFliesUpAndSettlesAndThrowsADiverHigher) {
  const auto peakOf = [](bool dives) {
    Race race = playground("spring 15 length=5");
    runTo(race, 9);
    race.tick(dives ? pressing(Action::Dive) : Input{}, {});
    const float rest = firstToy(race).position.y;
    Vec2 peaks{0};
    runTo(race, 80, [&] { peaks = glm::max(peaks, Vec2(race.runner().feet().y, firstToy(race).position.y)); });
    EXPECT_GT(peaks.y, rest + 1);
    EXPECT_NEAR(firstToy(race).position.y, rest, 0.15F);
    return peaks.x;
  };
  EXPECT_NEAR(peakOf(false), tuning::kSpringSpeed * tuning::kSpringSpeed / (2 * tuning::kGravity), 0.3F);
  EXPECT_GT(peakOf(true), 7.5F);
}

TEST(Toys, ASeesawTipsUnderTheRunnerAndFlingsHerOnlyFromAFarEndThatIsUp) {
  Race rider = playground("seesaw 18");
  runTo(rider, 28);
  EXPECT_NEAR(firstToy(rider).forward().y, std::sin(tuning::kSeesawTilt), 0.02F);
  ASSERT_TRUE(runTo(rider, 39));
  EXPECT_LT(firstToy(rider).forward().y, -0.1F);

  for (const float leapAt : {25.0F, 33.0F}) {
    Race race = playground("seesaw 18");
    runTo(race, leapAt);
    EXPECT_EQ(happens(Event::Kind::Launched, race, pressing(Action::Jump)), leapAt > 29);
  }
}

TEST(Toys, ASidewaysSeesawSpillsARunnerWhoIsOffItsMiddle) {
  Race centred = playground("seesaw 36 tip=aside width=6");
  EXPECT_TRUE(runTo(centred, 70));
  Race aside = playground("seesaw 36 tip=aside width=6 x=1");
  runTo(aside, 35);
  EXPECT_GT(firstToy(aside).right().y, 0.15F);
  EXPECT_LT(aside.runner().place().x, -0.5F);
}

TEST(Toys, ATurntableCarriesByItsSpinTimesTheRadius) {
  for (const float period : {8.0F, -8.0F}) {
    Race race = playground("turntable 16 width=14 x=-4 period=" + std::to_string(period));
    runTo(race, 28);
    const float radius = race.runner().place().x + 4;
    EXPECT_NEAR(speedOf(race), tuning::kRunSpeed + radius * kTau / period, 0.5F);
  }
}

TEST(Toys, AFanLiftsTheRunnerOverAGapHoldsUpACrateAndBlowsAside) {
  Race unaided = playground("gap 15");
  EXPECT_FALSE(runTo(unaided, 50));
  Race lifted = playground("gap 15\nfan 1 length=9\ncrates 5 x=3");
  EXPECT_TRUE(runTo(lifted, 70));
  EXPECT_GT(lifted.attempt().physics.crate(0).value().position.y, 4);
  Race blown = runway("fan 20 blow=right length=12 width=20");
  runTo(blown, 40);
  EXPECT_NEAR(blown.runner().place().x, tuning::kCrosswind, 0.5F);
}

TEST(Toys, AMarbleWaitsThenRollsAtTheRunnerAndCanBeBouncedOn) {
  Race race = runway("marbles 60 notice=30");
  runTo(race, 29);
  EXPECT_LT(glm::distance(firstToy(race).position, Vec3(0, tuning::kMarbleRadius, -60)), 0.05F);
  EXPECT_TRUE(runUntil(Event::Kind::Tripped, race));
  EXPECT_LT(distanceOf(race.runner().place()), 50);
  EXPECT_TRUE(runTo(race, 80));

  Race stomper = runway("marbles 60 notice=30 speed=0");
  stomper.teleport({0, 4, -58.7F});
  EXPECT_TRUE(runUntil(Event::Kind::Stomped, stomper));
}

TEST(Toys, ASkateboardCarriesTheRunnerAlongItsRailAndAHopComesDownOnIt) {
  Race race = playground("skateboard 8 travel=60\ngap 4");
  runTo(race, 19);
  EXPECT_NEAR(distanceOf(firstToy(race).position), 24, 0.01F);
  runTo(race, 45);
  EXPECT_NEAR(speedOf(race), tuning::kBoardSpeed, 1);
  race.tick(pressing(Action::Jump), {});
  ASSERT_TRUE(runUntil(Event::Kind::Landed, race));
  EXPECT_TRUE(race.runner().riding());
  EXPECT_TRUE(runTo(race, 105));
  EXPECT_NEAR(distanceOf(firstToy(race).position), 84, 0.1F);
}

TEST(Toys, ATowerStandsUntilTheRunnerIsNearAndThenIsABridge) {
  for (const char* tower : {"tower 0 18 notice=20", "tower 18 18 fall=back notice=38"}) {
    Race race = playground(std::string("platform 30\ngap 18\n") + tower);
    runTo(race, 29);
    EXPECT_NEAR(firstToy(race).position.y, 9, 0.1F) << tower;
    EXPECT_TRUE(runTo(race, 80)) << tower;
    EXPECT_LT(glm::distance(firstToy(race).position, Vec3(0, -tuning::kTowerDepth / 2, -59)), 0.15F) << tower;
  }
}

TEST(Toys, ATowerThatFallsAcrossTheWayNeverTrapsOrBuriesTheRunner) {
  for (int notice = 6; notice < 24; ++notice) {
    Race race = runway("tower 40 12 x=-6 fall=right notice=" + std::to_string(notice));
    for (int tick = 0; tick < 480; ++tick)
      race.tick(tick > 260 && tick % 30 == 0 ? pressing(Action::Jump) : Input{}, {});
    EXPECT_GT(distanceOf(race.runner().place()), 55) << notice;
    EXPECT_EQ(race.falls(), 0) << notice;
  }
}

}  // namespace
}  // namespace zygote::obstacles
