#include <gtest/gtest.h>

#include "core/random.hpp"
#include "course_text.hpp"
#include "game/obstacles/rules/autopilot.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

TEST(Track, ABendIsAnArcOfACircleAndTheTrackRunsStraightOnFromIt) {
  constexpr float kRadius = 20;
  constexpr float kQuarter = kRadius * kPi / 2;
  Track track;
  track.add(Bend{.start = 10, .length = kQuarter, .turn = kPi / 2, .bank = kPi / 6});
  track.add(Hill{.start = 50, .length = 20, .rise = 5});
  for (const float angle : {0.0F, 0.4F, 1.1F}) {
    const Vec3 onCircle{kRadius - kRadius * std::cos(angle), 0, -10 - kRadius * std::sin(angle)};
    EXPECT_LT(glm::distance(track.toWorld(kForward * (10 + kRadius * angle)), onCircle), 1e-4F);
  }
  EXPECT_LT(glm::distance(track.toWorld(Vec3(2, 1, -110 - kQuarter)), Vec3(120, 6, -28)), 1e-3F);
  // Halfway round, the outside is up and the ground leans by the whole bank.
  const Vec3 middle = kForward * (10 + kQuarter / 2);
  EXPECT_NEAR(track.toWorld(middle - kRight).y, std::tan(kPi / 6), 1e-4F);
  EXPECT_NEAR(track.normalAt(middle).y, std::cos(kPi / 6), 1e-3F);
  EXPECT_NEAR(track.at(60).grade, (track.at(60.1F).centre.y - track.at(59.9F).centre.y) / 0.2F, 1e-3F);
}

TEST(Track, EveryPlaceIsFoundAgainFromItsPointEvenOnASpiral) {
  Track track;
  track.add(Bend{.start = 330, .length = 60, .turn = 1.5F, .bank = -0.2F});
  track.add(Bend{.start = 20, .length = 300, .turn = -10, .bank = 0.4F});
  track.add(Hill{.start = 0, .length = 400, .rise = -100});
  Random random(7);
  for (int trial = 0; trial < 300; ++trial) {
    const Vec3 place{random.between(-12, 12), random.between(-3, 6), -random.between(0, 420)};
    const Vec3 point = track.toWorld(place);
    ASSERT_LT(glm::distance(track.toCourse(point, distanceOf(place) + random.between(-3, 3)), place), 0.01F) << trial;
    ASSERT_LT(glm::distance(track.locate(point, 420), place), 0.02F) << trial;
  }
}

TEST(WindingRace, AFlatBendDriftsTheRunnerOutwardAndABankHoldsHerIn) {
  const auto offsetAfter = [](const std::string& bend) {
    Race race(courseFrom("size 30 100\nplatform 120 width=28\n" + bend));
    while (distanceOf(race.runner().place()) < 70 && race.falls() == 0) {
      race.tick({}, {});
      EXPECT_TRUE(race.runner().footing());
    }
    EXPECT_GT(race.runner().heading().x, 0.999F);
    return race.runner().place().x;
  };
  EXPECT_LT(offsetAfter("bend 10 50 90"), -4);
  EXPECT_NEAR(offsetAfter("bend 10 50 90 bank=16"), 0, 1);
}

TEST(WindingRace, AClimbIsSlowerThanTheFlatAndADropFaster) {
  const auto speedOn = [](const std::string& hill) {
    Race race = runway(hill);
    run(race, 150);
    EXPECT_NEAR(race.runner().place().y, 0, 0.1F);
    return speedOf(race);
  };
  EXPECT_LT(speedOn("hill 5 60 10"), tuning::kRunSpeed - 2);
  EXPECT_GT(speedOn("hill 5 60 -10"), tuning::kRunSpeed + 2);
}

TEST(WindingRace, NoLeapCutsAcrossAHairpinOrDownASpiral) {
  for (const char* shape : {"bend 30 28 180", "bend 10 120 700\nhill 0 140 -48"}) {
    const auto course = courseFrom(std::string("size 12 150\nplatform 170\n") + shape);
    for (int leapAt = 90; leapAt < 250; leapAt += 20) {
      Race race(course);
      Autopilot autopilot(*course);
      while (race.ticks() < leapAt) race.tick(autopilot.decide(race), {});
      const float from = distanceOf(race.runner().place());
      for (int tick = 0; tick < 600 && race.falls() == 0; ++tick) {
        Input input = pressing(Action::Right);
        input[Action::Jump] = tick == 20 ? 1 : 0;
        input[Action::Dive] = tick == 50 ? 1 : 0;
        race.tick(input, {});
        // A dive may clip a corner, and gain its own length.
        const float furthest = from + tuning::kRunSpeed * static_cast<float>(tick) * kTickSeconds + 15;
        ASSERT_TRUE(!race.runner().footing() || distanceOf(race.runner().place()) < furthest) << shape << leapAt;
      }
      EXPECT_EQ(race.falls(), 1) << shape << leapAt;
    }
  }
}

TEST(WindingRace, AFallGoesBackToTheLastGateButNotToOneThatWasFallenPast) {
  Race race(courseFrom("size 40 100\nplatform 30\ngate 12\ngap 6\nplatform 90\ngate 1"));
  ASSERT_TRUE(runUntil(Event::Kind::GatePassed, race));
  while (race.falls() == 0) race.tick(distanceOf(race.runner().place()) > 26 ? pressing(Action::Left) : Input{}, {});
  EXPECT_EQ(race.gatesPassed(), 1U);
  EXPECT_LT(glm::distance(race.runner().feet(), Vec3(0, 0, -12)), 1e-4F);
}

TEST(WindingRace, AGateThatIsLeaptRoundCountsOnLanding) {
  Race race(courseFrom("size 40 100\nplatform 20\ngate 19\nplatform 100 width=30"));
  race.teleport({9, 4, -18.9F});
  ASSERT_TRUE(runUntil(Event::Kind::GatePassed, race));
  EXPECT_TRUE(race.runner().footing());
}

}  // namespace
}  // namespace zygote::obstacles
