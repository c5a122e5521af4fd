#include <gtest/gtest.h>

#include "game/voyage/autopilot/autopilot.hpp"
#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/movers.hpp"
#include "game/voyage/rules/tank.hpp"
#include "game/voyage/rules/water.hpp"
#include "support/files.hpp"
#include "world/collision.hpp"

namespace zygote::voyage::test {

namespace {

constexpr Vec3 kMidTank{60, 20, 250};

Mechanism mechanismOf(const std::string& name, Vec3 position, float scale, float beats = 2) {
  const Path model = zygote::test::sourceRoot() / "model" / (name + ".lua");
  const Path keys = Path(model).replace_extension(".key");
  const auto figure = loadFigure({model, std::filesystem::exists(keys) ? keys : Path()}, nullptr);
  return {0, std::make_shared<Colliders>(*figure), {position}, scale, beats};
}

Level withBarrier(Barrier::Kind kind, float offset = 0) {
  Level level = emptyTank();
  Barrier barrier{mechanismOf("valve", kMidTank, 8), kind, 80};
  barrier.offset = offset;
  level.barriers.push_back(barrier);
  return level;
}

bool isThrough(const Tank& tank) {
  return tank.player().position().z < kMidTank.z;
}

TEST(Valve, ShutsOnEverySecondHeartbeat) {
  Tank tank(withBarrier(Barrier::Kind::Valve));
  for (int beat = 1; beat <= 6; ++beat) {
    ASSERT_TRUE(tank.runUntil(EventKind::Heartbeat, 100));
    EXPECT_NEAR(holeOf(tank.simulation.level(), tank.state(), 0), beat % 2 == 0 ? 0 : 8, 0.3);
  }
  EXPECT_EQ(tank.count(EventKind::ValveShut), 3);
}

TEST(Valve, HurtsSomeWhoRushItButNeverOneWhoTimesIt) {
  int hurt = 0;
  for (int phase = 0; phase < 12; ++phase) {
    const Level level = withBarrier(Barrier::Kind::Valve, static_cast<float>(phase) / 12);
    Tank rash(level);
    rash.run(420, kSwim);
    EXPECT_TRUE(isThrough(rash));
    hurt += rash.player().lastHarm.kind == Harm::Kind::Valve ? 1 : 0;
    Tank careful(level);
    Autopilot pilot;
    while (careful.state().tick < 420) careful.run(1, pilot.play(level, careful.state()));
    EXPECT_TRUE(isThrough(careful));
    EXPECT_EQ(careful.player().damageTaken, 0) << phase;
  }
  EXPECT_GT(hurt, 2);
  EXPECT_LT(hurt, 9);
}

TEST(Plug, HoldsUntilItIsShotAndThenGrowsBack) {
  Tank tank(withBarrier(Barrier::Kind::Plug));
  tank.run(600, kSwim);
  EXPECT_FALSE(isThrough(tank));
  ASSERT_TRUE(tank.runUntil(EventKind::PlugBurst, 60, kFire));
  tank.run(120, kSwim);
  EXPECT_TRUE(isThrough(tank));
  tank.simulation.teleport({60, 20, 70});
  tank.run(600);
  EXPECT_EQ(holeOf(tank.simulation.level(), tank.state(), 0), 0);
}

TEST(Plug, BurstsBeforeADash) {
  Level level = withBarrier(Barrier::Kind::Plug);
  level.pickups.assign(20, {PickupKind::Atp, kTankStart});
  Tank tank(level);
  tank.runUntil([&] { return tank.player().position().z < kMidTank.z + 20; }, 300, kSwim);
  tank.run(60, pressing({Action::Swim, Action::Dash}));
  EXPECT_TRUE(isThrough(tank));
  EXPECT_EQ(tank.count(EventKind::HitMechanism), 0);
}

TEST(Gate, OpensOnlyWhenNoBossIsLeft) {
  Level level = withBarrier(Barrier::Kind::Gate);
  level.enemies.push_back({Species::Macrophage, {60, 20, 70}});
  Tank tank(level);
  tank.run(600, pressing({Action::Swim, Action::Fire}));
  EXPECT_FALSE(isThrough(tank));
  tank.simulation.killAll();
  tank.run(200, kSwim);
  EXPECT_TRUE(isThrough(tank));
}

TEST(Squeeze, ThrowsASwimmerOnwardAndHardestOnTheBeat) {
  std::vector<float> speeds;
  for (int phase = 0; phase < 6; ++phase) {
    Level level = emptyTank();
    level.movers.push_back({mechanismOf("squeeze", kMidTank, 8, 1)});
    level.movers[0].boost = 55;
    level.movers[0].offset = static_cast<float>(phase) / 6;
    Tank tank(level);
    ASSERT_TRUE(tank.runUntil(EventKind::Squeezed, 300, kSwim));
    speeds.push_back(glm::length(tank.player().velocity));
  }
  EXPECT_NEAR(std::ranges::max(speeds), 55, 0.1);
  EXPECT_NEAR(std::ranges::min(speeds), 33, 0.1);
}

TEST(Mover, IsMetHoweverFastItPasses) {
  for (int phase = 0; phase < 10; ++phase) {
    Level level = emptyTank();
    Mover clot{mechanismOf("clot", kTankStart, 0.2F)};
    clot.path = Spline({kTankStart + Vec3(0, 0, -200 - static_cast<float>(phase)), kTankStart + Vec3(0, 0, 50)});
    clot.speed = 600;
    clot.damage = 10;
    level.movers.push_back(clot);
    Tank tank(level);
    tank.run(22);
    EXPECT_EQ(tank.player().lastHarm.kind, Harm::Kind::Mover) << phase;
  }
}

TEST(Mover, WaitsForItsTrigger) {
  Level level = emptyTank();
  Mover clot{mechanismOf("clot", {20, 20, 150}, 3)};
  clot.path = Spline({{20, 20, 150}, {20, 20, 50}});
  clot.speed = 5;
  clot.trigger = 100;
  level.movers.push_back(clot);
  Tank tank(level);
  tank.run(300);
  EXPECT_EQ(poseOfMover(level, tank.state(), 0).placement.position.z, 150);
  tank.simulation.teleport({60, 20, 200});
  tank.run(241);
  EXPECT_NEAR(poseOfMover(level, tank.state(), 0).placement.position.z, 130, 0.1);
}

/// Wheels and arms that sweep through the floor and through each other, and a valve among them.
TEST(Mechanisms, NeverHoldABodyInsideThemselvesOrAWall) {
  Level level = withBarrier(Barrier::Kind::Valve);
  for (const float z : {254.0F, 275.0F, 280.0F}) {
    level.movers.push_back({mechanismOf("paddle", {60, 12, z}, 30)});
    level.movers.back().spin = z > 278 ? -2 : 3;
    level.movers.push_back({mechanismOf("flail", {50, 0, z}, 20, 1)});
  }
  level.enemies.push_back({Species::Neutrophil, {60, 20, 290}, {}, 3});
  Tank tank(level);
  tank.options.god = true;
  Random random(5);
  for (int tick = 0; tick < 6000; ++tick) {
    if (tick % 40 == 0) tank.simulation.face(Vec3(60, 6, 265) + random.inBall() * 25.0F - tank.player().position());
    tank.run(1, kSwim);
    std::vector<Sphere> bodies{tank.player().sphere()};
    for (const Enemy& enemy : tank.state().enemies) bodies.push_back(enemy.sphere());
    for (const Sphere& body : bodies) {
      ASSERT_TRUE(fits(*level.world, body)) << tick;
      ASSERT_FALSE(isInBarrier(level, tank.state(), body)) << tick;
      for (const MoverSweep& mover : sweepMovers(level, tank.state())) ASSERT_FALSE(mover.overlaps(body)) << tick;
    }
  }
  EXPECT_GT(tank.count(EventKind::HitMechanism), 30);
}

TEST(Mechanisms, NeverHaveARivalGrowAgainInsideThem) {
  Level level = emptyTank();
  level.rivals = 1;
  level.acid.push_back({{60, 39, 300}, 40});
  Mover island{mechanismOf("clot", kTankStart, 16)};
  island.phases = 1U << 1U;
  level.movers.push_back(island);
  Tank tank(level);
  tank.options.god = true;
  ASSERT_TRUE(tank.runUntil(EventKind::RivalDestroyed, 600));
  // Waking a boss makes the island grow where the rival was.
  tank.spawn(Species::Macrophage, {0, 0, -50});
  ASSERT_TRUE(tank.runUntil(EventKind::RivalRegrew, 200));
  const Sphere rival = tank.state().players[1].sphere();
  EXPECT_NEAR(glm::distance(rival.centre, kTankStart), 20, 5);
  EXPECT_FALSE(sweepMovers(level, tank.state()).at(0).overlaps(rival));
}

TEST(Jet, CarriesWhatIsInItAndNothingBeside) {
  Level level = emptyTank();
  level.jets.push_back({Spline({kTankStart, {60, 20, 100}}), 9, 12});
  Tank inside(level);
  inside.run(300);
  EXPECT_NEAR(kTankStart.z - inside.player().position().z, 60, 1);
  EXPECT_EQ(jetFlowAt(level, inside.state(), {70, 20, 200}).velocity, Vec3(0));
}

TEST(Tide, SetsOffBehindThePlayerAndDissolvesOneWhoWaits) {
  Level level = emptyTank();
  level.tide = Tide{.setsOff = 200, .speed = 14, .stations = std::vector<Tide::Station>(30, {.water = {0, 40}})};
  Tank tank(level);
  tank.run(600);
  EXPECT_EQ(tank.count(EventKind::TideSetOff), 0);
  ASSERT_TRUE(tank.runUntil(EventKind::TideSetOff, 600, kSwim));
  Tank swimmer = tank;
  ASSERT_TRUE(swimmer.runUntil(EventKind::Won, 900, kSwim));
  EXPECT_EQ(swimmer.player().damageTaken, 0);
  ASSERT_TRUE(tank.runUntil(EventKind::Lost, 1200));
  EXPECT_EQ(tank.player().lastHarm.kind, Harm::Kind::Tide);
}

TEST(Arena, HasAThingOnlyInItsPhase) {
  Level level = emptyTank();
  level.enemies.push_back({Species::Macrophage, {60, 20, 150}});
  Tank tank(level);
  Autopilot pilot;
  constexpr Phases kSecond = 1U << 2U;
  float most = 0;
  while (tank.state().outcome == Outcome::Playing && tank.state().tick < 9000) {
    tank.run(1, pilot.play(level, tank.state()));
    if (tank.count(EventKind::PhaseBegan) == 0) {
      ASSERT_EQ(presenceOf(tank.state(), kSecond), 0);
    }
    most = std::max(most, presenceOf(tank.state(), kSecond));
  }
  EXPECT_EQ(most, 1);
  EXPECT_EQ(presenceOf(tank.state(), kSecond), 0);
}

}  // namespace

}  // namespace zygote::voyage::test
