#include "game/voyage/autopilot/autopilot.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "game/voyage/rules/tank.hpp"
#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/screening.hpp"

namespace zygote::voyage::test {
namespace {

/// Plays to the end, which is expected to be a win.
Tank flown(const Level& level, const Skill& skill = kExpert) {
  Tank tank(level);
  Autopilot pilot(skill);
  while (tank.state().outcome == Outcome::Playing && tank.state().tick < 12000)
    tank.run(1, pilot.play(level, tank.state()));
  EXPECT_EQ(tank.state().outcome, Outcome::Won);
  EXPECT_FALSE(tank.state().cheated);
  return tank;
}

TEST(Autopilot, SwimsRoundAWallWithoutTouchingIt) {
  const Level level = emptyTank(true);
  const Tank expert = flown(level);
  EXPECT_EQ(expert.count(EventKind::HitWall), 0);
  EXPECT_LT(expert.state().seconds, level.length / 17);
  EXPECT_GT(flown(level, kClumsy).state().seconds, expert.state().seconds);
}

TEST(Autopilot, KeepsOutOfAcid) {
  Level level = emptyTank();
  level.acid.push_back({{60, 26, 170}, 70});
  EXPECT_EQ(flown(level).player().damageTaken, 0);
}

TEST(Autopilot, FindsTheSlackWaterAgainstACurrent) {
  Level level = emptyTank();
  level.current = 10;
  EXPECT_LT(flown(level).state().seconds, level.length / 14);
}

TEST(Autopilot, FightsEatsAndShakesOffAntibodies) {
  Level level = emptyTank();
  level.acid.push_back({{60, 39, 300}, 30});
  level.pickups.push_back({PickupKind::Glucose, {72, 20, 220}});
  level.enemies.push_back({Species::Antibody, {60, 20, 296}, {}, 8});
  level.enemies.push_back({Species::Fighter, {70, 20, 120}});
  const Tank tank = flown(level);
  EXPECT_GT(tank.count(EventKind::GlucoseEaten), 0);
  EXPECT_GT(tank.count(EventKind::EnemyDestroyed), 0);
  EXPECT_GT(tank.count(EventKind::AntibodyShaken), 0);
}

TEST(Autopilot, BeatsTheMacrophage) {
  Level level = emptyTank();
  level.enemies.push_back({Species::Macrophage, {60, 20, 150}});
  EXPECT_EQ(flown(level).count(EventKind::WeakPointBurst), 6);
}

TEST(Autopilot, BurnsIntoTheOvumAheadOfItsRivals) {
  Level level = emptyTank();
  level.goalKind = Goal::Ovum;
  level.enemies.push_back({Species::Racer, {60, 20, 260}, {}, 5});
  EXPECT_EQ(flown(level).state().person().rank, 1);
}

TEST(Autopilot, SpendsItsEnergyOnTheLapRoundTheOvum) {
  const Level level = shippedLevel("corona");
  const Tank tank = flown(level);
  EXPECT_TRUE(std::ranges::any_of(tank.history, [&level](const Event& event) {
    return event.kind == EventKind::Dashed &&
           glm::distance(event.position, level.goal.centre) < level.goal.radius + tuning::ovum::kLooseGap;
  }));
}

}  // namespace
}  // namespace zygote::voyage::test
