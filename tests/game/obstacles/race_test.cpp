#include <gtest/gtest.h>

#include <algorithm>

#include "course_text.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

using Kind = Event::Kind;

constexpr int kTenthOfASecond = kTicksPerSecond / 10;

Race cliff() {
  return Race(courseFrom("size 20 90\nplatform 24\ncrates 9\nstars 18\ngap 60\nplatform 30"));
}

float distanceAfterThreeSeconds(const std::string& things, const GameOptions& options = {}) {
  Race race = runway(things);
  run(race, 180, {}, options);
  return distanceOf(race.runner().feet());
}

TEST(Race, TheRunnerRunsByItselfAndSteers) {
  Race race = runway();
  run(race, 60);
  EXPECT_NEAR(speedOf(race), tuning::kRunSpeed, 1e-3F);
  EXPECT_EQ(race.runner().feet().x, 0);
  run(race, 30, pressing(Action::Left));
  EXPECT_LT(race.runner().feet().x, -3);
  run(race, 90, pressing(Action::Right));
  EXPECT_GT(race.runner().feet().x, 3);
  EXPECT_NEAR(race.runner().feet().y, 0, 0.01F);
}

TEST(Race, ASeamBetweenPlatformsIsNotFelt) {
  Race race(courseFrom("size 20 60\nplatform 15\nplatform 7\nplatform 7\nplatform 50"));
  run(race, 30);
  for (int tick = 0; tick < 150; ++tick) {
    race.tick({}, {});
    ASSERT_LT(glm::distance(race.runner().body().velocity, kForward * tuning::kRunSpeed), 0.05F) << tick;
  }
}

TEST(Race, AJumpIsBallisticAndAHeldKeyMakesOnlyOne) {
  Race race = runway();
  float peak = 0;
  int jumps = 0;
  for (int tick = 0; tick < 150; ++tick) {
    jumps += happens(Kind::Jumped, race, pressing(Action::Jump)) ? 1 : 0;
    peak = std::max(peak, race.runner().feet().y);
    ASSERT_GT(race.runner().feet().y, -0.05F);
  }
  EXPECT_EQ(jumps, 1);
  EXPECT_NEAR(peak, tuning::kJumpSpeed * tuning::kJumpSpeed / (2 * tuning::kGravity), 0.12F);
}

TEST(Race, AJumpPressedATenthOfASecondBeforeLandingCounts) {
  Race rehearsal = runway();
  rehearsal.tick(pressing(Action::Jump), {});
  ASSERT_TRUE(runUntil(Kind::Landed, rehearsal));
  for (int early = 0; early <= 3 * kTenthOfASecond; ++early) {
    Race race = runway();
    race.tick(pressing(Action::Jump), {});
    run(race, rehearsal.ticks() - 1 - early);
    const bool atOnce = happens(Kind::Jumped, race, pressing(Action::Jump));
    EXPECT_EQ(atOnce, early == 0) << early;
    run(race, early + 2);
    EXPECT_EQ(race.runner().body().velocity.y > 5, early <= kTenthOfASecond) << early;
  }
}

TEST(Race, AJumpPressedATenthOfASecondAfterAnEdgeCounts) {
  for (int late = 1; late <= 3 * kTenthOfASecond; ++late) {
    for (const Difficulty difficulty : {Difficulty::Normal, Difficulty::Easy}) {
      Race race(courseFrom("size 20 90\nplatform 12\ngap 70\nplatform 30"));
      while (race.runner().footing()) race.tick({}, {});
      run(race, late - 1);
      const int grace = difficulty == Difficulty::Easy ? 2 * kTenthOfASecond : kTenthOfASecond;
      EXPECT_EQ(happens(Kind::Jumped, race, pressing(Action::Jump), {.difficulty = difficulty}), late <= grace) << late;
    }
  }
}

TEST(Race, TheGraceGivesNoSecondJump) {
  Race race = runway();
  ASSERT_TRUE(happens(Kind::Jumped, race, pressing(Action::Jump)));
  race.tick({}, {});
  EXPECT_FALSE(happens(Kind::Jumped, race, pressing(Action::Jump)));
}

TEST(Race, AFallRestartsTheLevelWithTheClockRunningOn) {
  Race race = cliff();
  ASSERT_TRUE(runUntil(Kind::StarTaken, race));
  EXPECT_GT(glm::distance(race.attempt().physics.crate(0).value().position, race.course().crates[0]), 1);
  ASSERT_TRUE(runUntil(Kind::Fell, race));
  const std::int64_t firstFall = race.ticks();
  EXPECT_EQ(race.falls(), 1);
  EXPECT_LT(glm::distance(race.runner().feet(), race.course().start()), 1e-5F);
  EXPECT_EQ(race.attempt().physics.crate(0).value().position, race.course().crates[0]);
  EXPECT_FALSE(race.attempt().starsTaken[0]);

  ASSERT_TRUE(runUntil(Kind::Fell, race));
  EXPECT_EQ(race.falls(), 2);
  EXPECT_EQ(race.ticks(), 2 * firstFall);
  EXPECT_DOUBLE_EQ(race.seconds(), static_cast<double>(2 * firstFall) / kTicksPerSecond);
  EXPECT_FALSE(race.finished());
}

TEST(Race, ADuckThrowsTheRunnerToTheSamePlaceHoweverItIsMet) {
  for (const std::string approach : {"", "stars 8 count=6", "crates 24", "ramp 7 height=1"}) {
    Race race = runway("duck 30\n" + approach);
    ASSERT_TRUE(runUntil(Kind::DuckHit, race)) << approach;
    float peak = 0;
    while (race.runner().thrown()) {
      race.tick({}, {});
      peak = std::max(peak, race.runner().feet().y);
    }
    EXPECT_NEAR(peak, tuning::kDuckHeight, 0.3F) << approach;
    EXPECT_NEAR(distanceOf(race.runner().feet()), 30 + tuning::kDuckThrow, 0.6F) << approach;
  }
  Race past = runway("duck 30 x=2");
  EXPECT_FALSE(runUntil(Kind::DuckHit, past));
}

TEST(Race, StarsAndRampsSaveTimeAndCratesTrapsAndHazardsCostIt) {
  const float plain = distanceAfterThreeSeconds("");
  EXPECT_GT(distanceAfterThreeSeconds("stars 10 count=4"), plain + 2);
  EXPECT_GT(distanceAfterThreeSeconds("ramp 10"), plain + 8);
  for (const std::string hindrance : {"trap 10", "crates 12", "pencil 12 x=2 period=60", "ball 12 reach=0"}) {
    EXPECT_LT(distanceAfterThreeSeconds(hindrance), plain - 2) << hindrance;
    EXPECT_GT(distanceAfterThreeSeconds(hindrance), 18) << hindrance << " is a dead end";
  }
  EXPECT_LT(distanceAfterThreeSeconds("crates 12", {.difficulty = Difficulty::Hard}),
            distanceAfterThreeSeconds("crates 12") - 1);
  EXPECT_GT(distanceAfterThreeSeconds("crates 12", {.god = true}), plain - 1);
}

TEST(Race, APileOfCratesBurstsAndLetsTheRunnerThrough) {
  Race race = runway("crates 12 across=3 high=3");
  ASSERT_TRUE(runUntil(Kind::CrateHit, race));
  run(race, 120);
  for (std::size_t index = 0; index < race.course().crates.size(); ++index) {
    EXPECT_GT(glm::distance(race.attempt().physics.crate(index).value().position, race.course().crates[index]), 2);
  }
  EXPECT_GT(distanceOf(race.runner().feet()), 26);
}

TEST(Race, ARampLaunchesOverAGapThatATrapDropsInto) {
  const auto withWedge = [](const std::string& wedge) {
    return Race(courseFrom("size 20 50\nplatform 20\n" + wedge + " 13\ngap 11\nplatform 40"));
  };
  Race ramp = withWedge("ramp");
  EXPECT_TRUE(runUntil(Kind::Finished, ramp));
  Race trap = withWedge("trap");
  EXPECT_TRUE(runUntil(Kind::Fell, trap));
}

TEST(Race, ADriftingPlatformCarriesTheRunner) {
  Race race(courseFrom("size 30 70\nplatform 60 slide=5\nplatform 30"));
  run(race, 120);
  const float before = race.runner().feet().x - race.attempt().physics.platformTop(0).x;
  run(race, 60);
  EXPECT_NEAR(race.attempt().physics.platformTop(0).x, -5, 0.01F);
  EXPECT_NEAR(race.runner().feet().x - race.attempt().physics.platformTop(0).x, before, 0.2F);
}

TEST(Race, ABiscuitSinksOnlyWhileItIsStoodOn) {
  Race race(courseFrom("size 30 70\nbiscuit 60\nplatform 30"));
  run(race, 60);
  EXPECT_NEAR(race.runner().feet().y, -tuning::kBiscuitSinkSpeed, 0.1F);
  race.tick(pressing(Action::Jump), {});
  const float height = race.attempt().physics.platformTop(0).y;
  run(race, 30);
  EXPECT_EQ(race.attempt().physics.platformTop(0).y, height);
}

TEST(Race, StopZeroesTheVelocityOnce) {
  Race race = runway();
  run(race, 40);
  run(race, 5, pressing(Action::Jump));
  race.tick(pressing(Action::Stop), {});
  EXPECT_EQ(race.runner().body().velocity, Vec3(0));
  run(race, 40, pressing(Action::Stop));
  EXPECT_NEAR(speedOf(race), tuning::kRunSpeed, 0.01F);
}

TEST(Race, TheClockStopsAtTheLineAndTheRunnerPullsUpBeyondIt) {
  Race race(courseFrom("size 20 30\npar 2.3\nplatform 44\nramp 12"));
  ASSERT_TRUE(runUntil(Kind::Finished, race));
  EXPECT_NEAR(distanceOf(race.runner().feet()), 30, 0.4F);
  const double seconds = race.seconds();
  run(race, 300, pressing(Action::Left));
  EXPECT_EQ(race.seconds(), seconds);
  EXPECT_EQ(race.medal(), Medal::Gold);
  EXPECT_EQ(race.falls(), 0);
  EXPECT_LT(glm::length(race.runner().body().velocity), 0.1F);
  EXPECT_TRUE(race.runner().footing());
}

TEST(Race, FallingPastTheLineIsNoFinish) {
  Race race(courseFrom("size 20 30\nplatform 44"));
  race.teleport({0, -5, -29});
  EXPECT_TRUE(runUntil(Kind::Fell, race));
  EXPECT_FALSE(race.finished());
  EXPECT_TRUE(race.cheated());
}

}  // namespace
}  // namespace zygote::obstacles
