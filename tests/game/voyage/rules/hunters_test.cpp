// Sleepers, lurkers and the swarm, and what sets the present enemies apart from the first release's.
#include <gtest/gtest.h>

#include "game/voyage/autopilot/autopilot.hpp"
#include "game/voyage/rules/tank.hpp"

namespace zygote::voyage::test {

namespace {

Level withSleeper() {
  Level level = emptyTank();
  level.enemies.push_back({.species = Species::Neutrophil, .position = {70, 20, 200}, .repose = Repose::Asleep});
  return level;
}

TEST(Sleeper, WakesToSpeedButNotToASlowSwimmer) {
  Tank slow(withSleeper());
  slow.swim(900, 15);
  EXPECT_LT(slow.player().position().z, 160);
  EXPECT_EQ(slow.count(EventKind::EnemyWoke), 0);
  Tank fast(withSleeper());
  fast.swim(480, 10);
  EXPECT_EQ(fast.count(EventKind::EnemyWoke), 1);
}

TEST(Sleeper, WakesToALampThatIsBrushed) {
  Level level = withSleeper();
  level.lamps.emplace_back(55, 20, 210);
  Tank tank(level);
  tank.swim(900, 15);
  EXPECT_EQ(tank.count(EventKind::LampLit), 1);
  EXPECT_EQ(tank.count(EventKind::EnemyWoke), 1);
}

TEST(Lurker, KeepsStillUntilThePlayerIsNear) {
  Level level = emptyTank();
  level.enemies.push_back({.species = Species::Fighter, .position = {60, 2, 220}, .repose = Repose::InTheWall});
  Tank tank(level);
  tank.run(300);
  EXPECT_EQ(tank.state().enemies[0].position(), Vec3(60, 2, 220));
  ASSERT_TRUE(tank.runUntil(EventKind::EnemyAmbushed, 300, kSwim));
  tank.run(30);
  EXPECT_GT(tank.state().enemies[0].position().y, 5);
}

TEST(Swarm, OpensOnlyBetweenItsThreeWaves) {
  Level level = emptyTank();
  level.enemies.push_back({Species::Swarm, {60, 20, 170}});
  Tank tank(level);
  tank.options.god = true;
  Autopilot pilot;
  while (tank.state().outcome == Outcome::Playing && tank.state().tick < 20000) {
    tank.run(1, pilot.play(level, tank.state()));
    const std::vector<Enemy>& enemies = tank.state().enemies;
    if (enemies.size() > 1) {
      ASSERT_TRUE(std::ranges::none_of(enemies[0].weakPoints, &WeakPoint::open));
    }
  }
  EXPECT_EQ(tank.state().outcome, Outcome::Won);
  EXPECT_EQ(tank.count(EventKind::WeakPointBurst), 9);
  EXPECT_EQ(tank.count(EventKind::EnemyDestroyed), 3 + 4 + 5 + 1);
}

TEST(Fighter, HitsAPlayerWhoOnlyBobsMoreOftenThanInTheFirstRelease) {
  const auto hitsUnder = [](int rules) {
    int hits = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
      Level level = emptyTank();
      for (const float z : {230.0F, 180.0F, 130.0F}) level.enemies.push_back({Species::Fighter, {66, 20, z}});
      Tank tank(level, {.seed = seed}, rules);
      for (int swing = 0; swing < 16; ++swing)
        tank.run(swing == 0 ? 20 : 40, pressing({Action::Swim, swing % 2 == 0 ? Action::PitchUp : Action::PitchDown}));
      hits += tank.count(EventKind::PlayerHurt);
    }
    return hits;
  };
  EXPECT_GT(hitsUnder(kRulesVersion), 2 * hitsUnder(1) + 4);
}

}  // namespace

}  // namespace zygote::voyage::test
