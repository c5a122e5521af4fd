#include <gtest/gtest.h>

#include "game/voyage/rules/tank.hpp"

namespace zygote::voyage::test {

namespace {

const Input kDash = pressing({Action::Dash});
const Input kDodge = pressing({Action::Dash, Action::RollLeft});

Level withAtp(int count, Level level = emptyTank()) {
  level.pickups.assign(static_cast<std::size_t>(count), {PickupKind::Atp, kTankStart});
  return level;
}

float energyAfter(int ticks, int interval, Vec3 from = kTankStart) {
  Level level = emptyTank();
  level.heartbeatSeconds = 10;
  level.start.position = from;
  Tank tank(level);
  interval > 0 ? static_cast<void>(tank.swim(ticks, interval)) : tank.run(ticks, kSwim);
  return tank.player().drive.energy;
}

TEST(Energy, ComesFromRhythmAndHardlyFromTheHeldKey) {
  EXPECT_GT(energyAfter(480, 10), 10);
  EXPECT_GT(energyAfter(480, 0), 0);
  EXPECT_LT(energyAfter(480, 0), energyAfter(480, 10) / 5);
}

TEST(Energy, ComesFromSkimmingAWallButNotFromRestingOnOne) {
  EXPECT_GT(energyAfter(480, 10, {60, 2.5F, 300}), energyAfter(480, 10) + 30);
  Level level = emptyTank();
  level.start.position.y = 2;
  Tank tank(level);
  tank.run(300);
  EXPECT_EQ(tank.player().drive.energy, 0);
}

TEST(Energy, StrokesOnTheHeartbeatBuildAStreak) {
  Tank inTime;
  inTime.run(11);
  inTime.swim(420, 12);
  EXPECT_EQ(inTime.player().drive.streak, tuning::energy::kMaxStreak);
  Tank offBeat;
  offBeat.run(5);
  offBeat.swim(420, 12);
  EXPECT_EQ(offBeat.count(EventKind::OnBeat), 0);
  EXPECT_GT(inTime.player().drive.energy, offBeat.player().drive.energy + 10);
}

TEST(Energy, ComesFromAKill) {
  Tank tank;
  const Id fighter = tank.spawn(Species::Fighter, {0, 0, -25});
  ASSERT_TRUE(tank.runUntil([&] { return !tank.alive(fighter); }, 300, kFire));
  EXPECT_EQ(tank.player().drive.energy, tuning::energy::kKill);
}

TEST(Energy, NeverPassesAHundred) {
  Tank tank(withAtp(50));
  tank.run(1);
  EXPECT_EQ(tank.player().drive.energy, 100);
  EXPECT_EQ(tank.count(EventKind::Charged), 1);
}

TEST(Dash, NeedsEnergyAndCostsItOnceForEachPress) {
  Tank empty;
  empty.run(30, kDash);
  EXPECT_EQ(empty.count(EventKind::OutOfEnergy), 1);
  EXPECT_EQ(empty.player().position(), kTankStart);

  Tank full(withAtp(50));
  full.run(1);
  full.run(240, kDash);
  EXPECT_EQ(full.player().drive.energy, 100 - tuning::dash::kCost);
  EXPECT_GT(kTankStart.z - full.player().position().z, 20);
}

TEST(Dodge, GoesToTheSideOfTheRollAndSendsAShotBack) {
  Tank tank(withAtp(50));
  const Id fighter = tank.spawn(Species::Fighter, {0, 0, -30});
  const auto imminent = [&] {
    return !tank.state().shots.empty() && glm::distance(tank.state().shots[0].position, kTankStart) < 8;
  };
  ASSERT_TRUE(tank.runUntil(imminent, 900));
  tank.run(1, kDodge);
  tank.run(60);
  EXPECT_LT(tank.player().position().x, kTankStart.x - 3);
  EXPECT_EQ(tank.count(EventKind::Parried), 1);
  EXPECT_EQ(tank.player().damageTaken, 0);
  EXPECT_FALSE(tank.alive(fighter));
}

TEST(Net, SlowsThePlayerUntilARollTearsIt) {
  Tank tank;
  tank.spawn(Species::Caster, {0, 0, -30});
  ASSERT_TRUE(tank.runUntil(EventKind::Snared, 900));
  tank.simulation.killAll();
  Tank rolling = tank;
  EXPECT_LT(tank.swim(120, 10), 9);
  rolling.run(70, pressing({Action::RollLeft}));
  EXPECT_EQ(rolling.player().snared, 0);
}

}  // namespace

}  // namespace zygote::voyage::test
