#include <gtest/gtest.h>

#include "course_text.hpp"
#include "game/obstacles/rules/landing.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

/// A jump at 21, near the end of the first platform, and at its top a dive.
Race diver(const std::string& ground, const Input& atTheTop = pressing(Action::Dive)) {
  Race race(courseFrom("size 60 100\nplatform 22 width=40\n" + ground));
  while (distanceOf(race.runner().place()) < 21) race.tick({}, {});
  race.tick(pressing(Action::Jump), {});
  run(race, 20);
  race.tick(atTheTop, {});
  return race;
}

int ticksToLand(Race& race, const Input& input = {}) {
  int ticks = 0;
  for (; !race.runner().footing() && race.falls() == 0; ++ticks) race.tick(input, {});
  return ticks;
}

TEST(Dive, GoesMuchFurtherThanAJumpAndIsMuchHarderToSteer) {
  Race jumper = diver("platform 100", {});
  Race lunger = diver("platform 100");
  ticksToLand(jumper, pressing(Action::Right));
  const int ticks = ticksToLand(lunger, pressing(Action::Right));
  EXPECT_GT(distanceOf(lunger.runner().place()), distanceOf(jumper.runner().place()) + 6);
  EXPECT_LT(lunger.runner().place().x / (static_cast<float>(ticks) * kTickSeconds), tuning::kSteerSpeed / 3);
}

TEST(Dive, ComesDownWhereAndWhenItsRingSays) {
  Race race = diver("platform 100");
  const Landing landing = landingOfDive(race, 1).value();
  EXPECT_NEAR(static_cast<float>(ticksToLand(race)) * kTickSeconds, landing.seconds, 3 * kTickSeconds);
  EXPECT_LT(glm::distance(race.runner().feet(), landing.ground.point), 0.8F);
}

TEST(Dive, APressNearTheLandingRollsAndAnyOtherFlops) {
  const std::string ground = "gap 12\nplatform 100";
  Race rehearsal = diver(ground);
  const int flight = ticksToLand(rehearsal);
  for (int late = -16; late <= 12; ++late) {
    Race race = diver(ground);
    run(race, flight + late - 1);
    race.tick(pressing(late % 2 == 0 ? Action::Jump : Action::Dive), {});
    run(race, 20 - late);
    const bool timely = late >= -9 && late <= 6;
    EXPECT_TRUE(timely ? speedOf(race) > 17 : speedOf(race) < 11) << late << ": " << speedOf(race);
    EXPECT_EQ(race.falls(), 0);
  }
}

TEST(Dive, OverSolidGroundEarnsLittle) {
  Race race = diver("platform 100");
  ticksToLand(race);
  EXPECT_TRUE(happens(Event::Kind::Rolled, race, pressing(Action::Jump)));
  EXPECT_EQ(race.runner().boost(), tuning::kRollBoost);
}

TEST(Dive, AFlopLosesGroundAndARollGainsIt) {
  const auto distanceAfter = [](const Input& atTheTop, const Input& onLanding) {
    Race race = diver("platform 100", atTheTop);
    ticksToLand(race);
    race.tick(onLanding, {});
    run(race, 300 - race.ticks());
    return distanceOf(race.runner().place());
  };
  EXPECT_LT(distanceAfter(pressing(Action::Dive), {}), distanceAfter({}, {}));
  EXPECT_GT(distanceAfter(pressing(Action::Dive), pressing(Action::Jump)), distanceAfter({}, {}) + 3);
}

TEST(Drag, KeepsHoppingFromSavingABoost) {
  const auto boostAfter = [](const std::string& drag, bool hops) {
    Race race = runway("stars 10 count=6 step=1\ndrag " + drag);
    while (distanceOf(race.runner().place()) < 17) race.tick({}, {});
    for (int tick = 0; tick < 120; ++tick) race.tick(hops && tick % 2 == 0 ? pressing(Action::Jump) : Input{}, {});
    return race.runner().boost();
  };
  EXPECT_GT(boostAfter("off", true), 2 * boostAfter("off", false));
  EXPECT_NEAR(boostAfter("on", true), boostAfter("off", false), 0.1F);
}

TEST(Dive, HoldingOrHammeringTheKeyIsSlowerThanRunning) {
  Race runner = runway();
  Race holder = runway();
  Race hammerer = runway();
  for (int tick = 0; tick < 300; ++tick) {
    runner.tick({}, {});
    holder.tick(pressing(Action::Dive), {});
    hammerer.tick(tick % 6 < 3 ? pressing(Action::Dive) : Input{}, {});
  }
  EXPECT_LT(distanceOf(holder.runner().place()), distanceOf(runner.runner().place()));
  EXPECT_LT(distanceOf(hammerer.runner().place()), distanceOf(runner.runner().place()));
}

TEST(Dive, HammeringAtAnyRateNeverRolls) {
  Race runner = runway();
  run(runner, 300);
  for (int period = 2; period <= 16; ++period) {
    Race race = runway();
    for (int tick = 0; tick < 300; ++tick) {
      ASSERT_FALSE(happens(Event::Kind::Rolled, race, tick % period == 0 ? pressing(Action::Dive) : Input{})) << period;
    }
    EXPECT_LT(distanceOf(race.runner().place()), distanceOf(runner.runner().place())) << period;
  }
}

TEST(Dive, ASecondPressDoesNotSpoilATimelyOne) {
  Race rehearsal = diver("platform 100");
  Race race = diver("platform 100");
  run(race, ticksToLand(rehearsal) - 6);
  for (const Input& input : {pressing(Action::Jump), Input{}, pressing(Action::Jump)}) race.tick(input, {});
  EXPECT_TRUE(runUntil(Event::Kind::Rolled, race));
}

}  // namespace
}  // namespace zygote::obstacles
