#include <gtest/gtest.h>

#include "game/voyage/rules/water.hpp"
#include "tank.hpp"

namespace zygote::voyage::test {
namespace {

float travelled(const Tank& tank) {
  return glm::distance(tank.player().position(), kTankStart);
}

TEST(Swimming, AnIdlePlayerStaysWhereItIs) {
  Tank tank;
  tank.run(600);
  EXPECT_EQ(tank.player().position(), kTankStart);
  EXPECT_EQ(tank.player().membrane, 100);
  EXPECT_EQ(tank.player().enzyme, 100);
}

TEST(Swimming, OnlyAlternatingStrokesPush) {
  Tank sameSide;
  for (int stroke = 0; stroke < 20; ++stroke) {
    sameSide.run(1, pressing({Action::StrokeLeft}));
    sameSide.run(9);
  }
  EXPECT_EQ(sameSide.count(EventKind::Stroked), 1);
  EXPECT_EQ(sameSide.count(EventKind::StrokeWasted), 19);
  EXPECT_LT(travelled(sameSide), 3);

  Tank bothHeld;
  bothHeld.run(200, pressing({Action::StrokeLeft, Action::StrokeRight}));
  EXPECT_EQ(travelled(bothHeld), 0);

  Tank alternating;
  alternating.swim(200, 10);
  EXPECT_LT(alternating.player().position().z, kTankStart.z - 45);
}

TEST(Swimming, QuickerStrokesPushHarderUpToSixASecond) {
  const auto speedAt = [](int interval) { return Tank().swim(480, interval); };
  EXPECT_GT(speedAt(20), 1.5F * speedAt(30));
  EXPECT_GT(speedAt(10), 2 * speedAt(20));
  EXPECT_NEAR(speedAt(10), 20, 0.3F);
  for (const int interval : {1, 2, 5, 8}) EXPECT_NEAR(speedAt(interval), speedAt(10), 0.3F) << interval;
}

TEST(Swimming, ASteadyRhythmBeatsARaggedOneOfTheSameRate) {
  Tank ragged;
  for (int pair = 0; pair < 12; ++pair) {
    ragged.run(1, pressing({Action::StrokeLeft}));
    ragged.run(10);
    ragged.run(1, pressing({Action::StrokeRight}));
    ragged.run(28);
  }
  Tank steady;
  steady.swim(480, 20);
  EXPECT_EQ(steady.player().tail.rhythm, 1);
  EXPECT_LT(ragged.player().tail.rhythm, 0.3F);
  EXPECT_GT(travelled(steady), 1.05F * travelled(ragged));
}

TEST(Swimming, HoldingToSwimIsALittleSlowerThanAGoodRhythm) {
  Tank held;
  held.run(480, kSwim);
  Tank stroked;
  stroked.swim(480, 10);
  EXPECT_LT(travelled(held), 0.9F * travelled(stroked));
  EXPECT_GT(travelled(held), 0.8F * travelled(stroked));
}

TEST(Swimming, DragBringsItToRest) {
  Tank tank;
  tank.run(120, kSwim);
  tank.run(600);
  EXPECT_EQ(tank.player().velocity, Vec3(0));
}

TEST(Steering, EachActionTurnsItsOwnWay) {
  const auto after = [](Action action) {
    Tank tank;
    tank.run(20, pressing({action}));
    return tank.player().placement;
  };
  EXPECT_GT(after(Action::PitchUp).forward().y, 0.4F);
  EXPECT_LT(after(Action::PitchDown).forward().y, -0.4F);
  EXPECT_LT(after(Action::YawLeft).forward().x, -0.4F);
  EXPECT_GT(after(Action::YawRight).forward().x, 0.4F);
  EXPECT_LT(after(Action::RollLeft).up().x, -0.4F);
  EXPECT_GT(after(Action::RollRight).up().x, 0.4F);
  EXPECT_NEAR(after(Action::RollRight).forward().z, -1, 1e-5F);
}

TEST(Steering, APartialAmountTurnsPartly) {
  const auto yawFor = [](float amount) {
    Tank tank;
    Input input;
    input[Action::YawRight] = amount;
    tank.run(30, input);
    return std::asin(tank.player().forward().x);
  };
  EXPECT_NEAR(yawFor(0.25F), yawFor(1) / 4, 1e-3F);
}

TEST(Steering, ALoopPassesThroughTheVerticalAtAnEvenRate) {
  for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal}) {
    Tank tank;
    tank.options.difficulty = difficulty;
    tank.run(30, pressing({Action::PitchUp}));
    for (int tick = 0; tick < 200; ++tick) {
      tank.run(1, pressing({Action::PitchUp}));
      EXPECT_NEAR(glm::distance(tank.player().forward(), tank.player().previous.forward()), 2 * kTickSeconds, 1e-3F);
      EXPECT_NEAR(tank.player().placement.right().x, 1, 1e-4F);
    }
  }
}

TEST(Steering, RollLevelsOnEasyOrWhenAskedFor) {
  const auto uprightness = [](Difficulty difficulty, Assist assist) {
    Tank tank;
    tank.options = {difficulty, assist};
    tank.run(30, pressing({Action::RollLeft}));
    tank.run(240);
    return tank.player().placement.up().y;
  };
  EXPECT_GT(uprightness(Difficulty::Easy, Assist::Auto), 0.999F);
  EXPECT_GT(uprightness(Difficulty::Hard, Assist::On), 0.999F);
  EXPECT_LT(uprightness(Difficulty::Normal, Assist::Auto), 0);
  EXPECT_LT(uprightness(Difficulty::Easy, Assist::Off), 0);
}

TEST(Walls, AStickyWallHoldsUntilThePlayerPointsAway) {
  Tank tank;
  tank.simulation.face({0, -1, -1});
  ASSERT_TRUE(tank.runUntil(EventKind::Stuck, 300, kSwim));
  const Vec3 held = tank.player().position();
  EXPECT_NEAR(held.y, tank.player().radius, 0.05F);
  tank.run(120, kSwim);
  EXPECT_TRUE(tank.player().stuck);
  EXPECT_EQ(tank.player().position(), held);

  ASSERT_TRUE(tank.runUntil(EventKind::CameFree, 40, pressing({Action::PitchUp})));
  EXPECT_GT(tank.player().forward().y, 0);
  tank.run(60, kSwim);
  EXPECT_GT(glm::distance(tank.player().position(), held), 5);
}

TEST(Walls, AGlancingTouchSlides) {
  Tank tank;
  tank.simulation.teleport({60, 2, 300});
  tank.simulation.face({0, -0.15F, -1});
  tank.run(240, kSwim);
  EXPECT_LT(tank.player().position().y, 1);
  EXPECT_EQ(tank.count(EventKind::Stuck), 0);
}

TEST(Walls, EasyAndTheSlideRuleSlide) {
  for (const GameOptions& options :
       {GameOptions{Difficulty::Easy}, GameOptions{Difficulty::Hard, Assist::Auto, Assist::On}}) {
    Tank tank;
    tank.options = options;
    tank.simulation.face({0, -1, -1});
    tank.run(400, kSwim);
    EXPECT_EQ(tank.count(EventKind::Stuck), 0);
    EXPECT_GT(tank.count(EventKind::HitWall), 0);
    EXPECT_LT(tank.player().position().z, kTankStart.z - 40);
  }
}

TEST(Walls, WithCollisionOffThePlayerLeavesAndIsPutBackAfterwards) {
  Tank tank;
  tank.spawn(Species::Fighter, {0, -15, -10});
  tank.options.collideWithCave = false;
  tank.simulation.face({0, -1, 0});
  tank.run(240, pressing({Action::Swim, Action::Fire}));
  EXPECT_LT(tank.player().position().y, -20);
  tank.options.collideWithCave = true;
  tank.run(1);
  EXPECT_TRUE(tank.simulation.level().world->isWater(tank.player().position()));
}

TEST(Water, AcidBurnsOnlyWithinItsPool) {
  Level level = emptyTank();
  level.acid.push_back({{60, 5, 300}, 10});
  Tank tank(level);
  for (const Vec3 safe : {Vec3(60, 7, 300), Vec3(72, 3, 300)}) {
    tank.simulation.teleport(safe);
    tank.run(30);
  }
  EXPECT_EQ(tank.player().membrane, 100);
  tank.simulation.teleport({60, 3, 300});
  tank.run(60);
  EXPECT_NEAR(tank.player().membrane, 86, 0.1F);
  ASSERT_TRUE(tank.runUntil(EventKind::Lost, 600));
  EXPECT_EQ(tank.state().defeat, Defeat::Destroyed);
  EXPECT_EQ(tank.player().membrane, 0);
}

TEST(Water, MucusHalvesTheSpeed) {
  Level level = emptyTank();
  level.mucus.push_back({kTankStart, 200});
  EXPECT_NEAR(Tank(level).swim(360, 10), 10, 0.3F);
}

TEST(Water, ACurrentRunsAgainstThePlayerAndIsSlackNearTheWalls) {
  Level level = emptyTank();
  level.current = 8;
  EXPECT_NEAR(flowAt(level, {}, kTankStart).z, 8, 0.5F);
  EXPECT_EQ(flowAt(level, {}, {60, 2, 300}), Vec3(0));
  EXPECT_EQ(flowAt(level, {}, {60, 38, 300}), Vec3(0));
  EXPECT_NEAR(Tank(level).swim(360, 10), 12, 0.6F);
}

TEST(Water, ASurgeCarriesOnlyASwimmer) {
  Level level = emptyTank();
  level.surge = 14;
  EXPECT_GT(Tank(level).swim(432, 10), 24);
  Tank idle(level);
  idle.run(730);
  EXPECT_EQ(idle.count(EventKind::Heartbeat), 10);
  EXPECT_EQ(travelled(idle), 0);
}

}  // namespace
}  // namespace zygote::voyage::test
