#include <gtest/gtest.h>

#include <set>

#include "tank.hpp"

namespace zygote::voyage::test {
namespace {

float distanceTo(const Tank& tank, Id id) {
  return glm::distance(tank.enemy(id).position(), tank.player().position());
}

TEST(Enzyme, IsSpentAndSlowlyReturns) {
  Tank tank;
  tank.run(1, kFire);
  EXPECT_EQ(tank.state().shots.size(), 1);
  EXPECT_EQ(tank.player().enzyme, 95);
  tank.run(260, kFire);
  EXPECT_EQ(tank.count(EventKind::Fired), 20);
  tank.run(120);
  EXPECT_TRUE(tank.state().shots.empty());
  EXPECT_LT(tank.player().enzyme, 30);
  tank.run(600);
  EXPECT_EQ(tank.player().enzyme, 100);
}

TEST(Enzyme, AWallStopsItShortOfAnEnemy) {
  Tank tank(emptyTank(true));
  tank.simulation.teleport({60, 20, 265});
  const Id hidden = tank.spawn(Species::Fighter, {0, 0, -84});
  tank.run(100, kFire);
  EXPECT_GT(tank.count(EventKind::ShotHitWall), 5);
  EXPECT_EQ(tank.enemy(hidden).health, tank.enemy(hidden).fullHealth);
}

TEST(Enzyme, NeverPassesThroughEvenTheSmallestEnemy) {
  for (int step = 0; step < 24; ++step) {
    Tank tank;
    const Id antibody = tank.spawn(Species::Antibody, {0, 0, -10 - 0.1F * static_cast<float>(step)});
    tank.run(1, kFire);
    tank.run(15);
    EXPECT_FALSE(tank.alive(antibody)) << step;
  }
}

TEST(Enzyme, AimIsHelpedOnlyNearTheCrosshair) {
  const auto hits = [](Difficulty difficulty, float aside) {
    Tank tank;
    tank.options.difficulty = difficulty;
    tank.spawn(Species::Fighter, {aside, 0, -20});
    tank.run(1, kFire);
    tank.run(30);
    return tank.count(EventKind::EnemyHurt) > 0;
  };
  EXPECT_TRUE(hits(Difficulty::Normal, 2.5F));
  EXPECT_FALSE(hits(Difficulty::Normal, 4.4F));
  EXPECT_TRUE(hits(Difficulty::Easy, 4.4F));
}

TEST(Fighter, NoticesTurnsClosesInWarnsAndFires) {
  Tank tank;
  const Id far = tank.spawn(Species::Fighter, {0, 0, -90});
  const Id near = tank.spawn(Species::Fighter, {20, 5, -28});
  ASSERT_TRUE(tank.runUntil(EventKind::EnemyWoundUp, 300));
  EXPECT_TRUE(tank.state().shots.empty());
  tank.run(20);
  EXPECT_GT(tank.enemy(near).warning(), 0.5F);
  ASSERT_TRUE(tank.runUntil(EventKind::PlayerHurt, 120));
  EXPECT_EQ(tank.player().membrane, 92);
  tank.run(240);
  EXPECT_LT(distanceTo(tank, near), 20);
  EXPECT_GT(
      glm::dot(tank.enemy(near).forward(), glm::normalize(tank.player().position() - tank.enemy(near).position())),
      0.95F);
  EXPECT_EQ(tank.enemy(far).mode, Mode::Idle);
}

TEST(Fighter, WaitsAtAWallUntilItsTurningFreesIt) {
  Level level = emptyTank();
  level.enemies.push_back({Species::Fighter, {60, 4, 200}, {{60, -30, 200}}});
  Tank tank(level);
  const Enemy& fighter = tank.state().enemies.front();
  ASSERT_TRUE(tank.runUntil([&] { return fighter.stuck; }, 600));
  const Vec3 held = fighter.position();
  tank.run(5);
  EXPECT_EQ(fighter.position(), held);
  ASSERT_TRUE(tank.runUntil([&] { return !fighter.stuck; }, 180));
  EXPECT_GT(fighter.forward().y, 0);
}

TEST(Fighter, MayLeaveGlucoseThatMends) {
  int pools = 0;
  for (StartState start; start.seed <= 20; ++start.seed) {
    Tank tank(emptyTank(), start);
    tank.spawn(Species::Fighter, {0, 0, -14});
    ASSERT_TRUE(tank.runUntil(EventKind::PlayerHurt, 400));
    tank.simulation.face(tank.state().enemies.front().position() - tank.player().position());
    ASSERT_TRUE(tank.runUntil(EventKind::EnemyDestroyed, 120, kFire));
    if (tank.state().pickups.empty()) continue;
    ++pools;
    tank.simulation.teleport(tank.state().pickups.front().position);
    tank.run(1);
    EXPECT_EQ(tank.player().membrane, 100);
    EXPECT_TRUE(tank.state().pickups.empty());
  }
  EXPECT_GT(pools, 3);
  EXPECT_LT(pools, 17);
}

TEST(Enemies, HurtMoreOnHarderDifficultiesAndNeverAGod) {
  const auto damageUnder = [](const GameOptions& options) {
    Tank tank;
    tank.options = options;
    tank.spawn(Species::Fighter, {0, 0, -20});
    tank.run(500);
    return tank.player().damageTaken;
  };
  EXPECT_LT(damageUnder({Difficulty::Easy}), damageUnder({Difficulty::Normal}));
  EXPECT_LT(damageUnder({Difficulty::Normal}), damageUnder({Difficulty::Hard}));
  EXPECT_EQ(damageUnder({Difficulty::Hard, Assist::Auto, Assist::Auto, true}), 0);
}

TEST(Enemies, SleepFarFromThePlayerUnlessTheyRace) {
  Tank tank;
  const Id fighter = tank.spawn(Species::Fighter, {0, 0, -170});
  const Id racer = tank.spawn(Species::Racer, {10, 0, -170});
  tank.run(180);
  EXPECT_EQ(tank.enemy(fighter).position(), kTankStart + Vec3(0, 0, -170));
  EXPECT_LT(tank.enemy(racer).position().z, kTankStart.z - 175);
}

TEST(Enemies, AreSolid) {
  Tank tank;
  tank.options.god = true;
  const Id macrophage = tank.spawn(Species::Macrophage, {0, 0, -20});
  for (int tick = 0; tick < 400; ++tick) {
    tank.simulation.face(tank.enemy(macrophage).position() - tank.player().position());
    tank.run(1, pressing({Action::Swim}));
    ASSERT_GT(distanceTo(tank, macrophage), 6.7F);
  }

  Tank heap;
  const Id first = heap.spawn(Species::Neutrophil, {0, 0, -100});
  const Id second = heap.spawn(Species::Neutrophil, {0, 0, -100});
  heap.run(10);
  EXPECT_GT(glm::distance(heap.enemy(first).position(), heap.enemy(second).position()), 4.3F);
}

TEST(Neutrophil, PatrolsItsLoop) {
  Level level = emptyTank();
  level.enemies.push_back({Species::Neutrophil, {30, 20, 200}, {{30, 20, 200}, {90, 20, 200}}});
  Tank tank(level);
  const Enemy& neutrophil = tank.state().enemies.front();
  EXPECT_TRUE(tank.runUntil([&] { return neutrophil.position().x > 82; }, 900));
  EXPECT_TRUE(tank.runUntil([&] { return neutrophil.position().x < 38; }, 900));
  EXPECT_EQ(tank.count(EventKind::EnemyNoticed), 0);
}

TEST(Neutrophil, HuntsBySightAndCallsOthers) {
  Level level = emptyTank(true);
  level.enemies.push_back({Species::Neutrophil, {60, 20, 215}, {{60, 20, 220}}});
  Tank tank(level);
  tank.simulation.teleport({60, 20, 262});
  tank.run(240);
  EXPECT_EQ(tank.count(EventKind::EnemyNoticed), 0);

  tank.spawn(Species::Neutrophil, {0, 0, -28});
  ASSERT_TRUE(tank.runUntil(EventKind::EnemyCalled, 30));
  EXPECT_EQ(tank.state().enemies.front().mode, Mode::Search);
  EXPECT_EQ(tank.state().enemies.front().lastSeen, tank.player().position());
}

TEST(Neutrophil, TwoComeInFromOppositeSides) {
  Level level = emptyTank();
  for (const float height : {17.0F, 23.0F})
    level.enemies.push_back({Species::Neutrophil, {60, height, 250}, {{60, height, 340}}});
  Tank tank(level);
  ASSERT_TRUE(tank.runUntil(EventKind::EnemyWoundUp, 600));
  EXPECT_LT((tank.state().enemies[0].position().x - 60) * (tank.state().enemies[1].position().x - 60), -25);
}

TEST(Neutrophil, WarnsThenLungesAndADodgeLeavesItSpent) {
  Tank still;
  still.spawn(Species::Neutrophil, {0, 0, -11});
  ASSERT_TRUE(still.runUntil(EventKind::EnemyWoundUp, 30));
  still.run(40);
  EXPECT_EQ(still.player().membrane, 100);
  ASSERT_TRUE(still.runUntil(EventKind::PlayerHurt, 60));
  EXPECT_EQ(still.player().membrane, 84);

  Tank dodger;
  const Id neutrophil = dodger.spawn(Species::Neutrophil, {0, 0, -11});
  dodger.simulation.face(kRight);
  ASSERT_TRUE(dodger.runUntil([&] { return dodger.enemy(neutrophil).warning() > 0.4F; }, 60));
  ASSERT_TRUE(
      dodger.runUntil([&] { return dodger.enemy(neutrophil).mode == Mode::Recover; }, 90, pressing({Action::Swim})));
  EXPECT_EQ(dodger.player().membrane, 100);
}

TEST(Neutrophil, SearchesWhereItLastSawThePlayerThenGivesUp) {
  Level level = emptyTank(true);
  level.enemies.push_back({Species::Neutrophil, {20, 20, 300}, {{110, 20, 300}}});
  Tank tank(level);
  const Enemy& neutrophil = tank.state().enemies.front();
  ASSERT_TRUE(tank.runUntil(EventKind::EnemyNoticed, 300));
  tank.simulation.teleport({20, 20, 210});
  ASSERT_TRUE(tank.runUntil([&] { return neutrophil.mode == Mode::Search; }, 120));
  tank.run(300);
  EXPECT_LT(glm::distance(neutrophil.position(), kTankStart), 14);
  EXPECT_TRUE(tank.runUntil([&] { return neutrophil.mode == Mode::Idle; }, 300));
}

TEST(Antibody, DriftsWithItsShoal) {
  Level level = emptyTank();
  level.enemies.push_back({Species::Antibody, {60, 20, 200}, {}, 12});
  Tank tank(level);
  const Vec3 began = tank.state().enemies.front().position();
  tank.run(600);
  ASSERT_EQ(tank.state().enemies.size(), 12);
  EXPECT_GT(glm::distance(tank.state().enemies.front().position(), began), 1);
  for (const Enemy& antibody : tank.state().enemies) {
    EXPECT_LT(glm::distance(antibody.position(), tank.state().enemies.front().position()), 11);
  }
}

TEST(Antibody, LatchesSlowsAndDrawsHuntersUntilAFastRoll) {
  Tank tank;
  for (const float aside : {-3.0F, 0.0F, 3.0F}) tank.spawn(Species::Antibody, {aside, 0, -12});
  ASSERT_TRUE(tank.runUntil([&] { return tank.player().latched == 3; }, 400));
  EXPECT_GE(tank.count(EventKind::EnemyWoundUp), 3);
  EXPECT_LT(tank.swim(240, 10), 14);

  const Id hunter = tank.spawn(Species::Neutrophil, tank.player().position() - kTankStart + Vec3(0, 0, 60));
  ASSERT_EQ(tank.enemy(hunter).mode, Mode::Idle);
  ASSERT_TRUE(tank.runUntil(EventKind::EnemyCalled, 160));
  EXPECT_NE(tank.enemy(hunter).mode, Mode::Idle);

  Input slowRoll;
  slowRoll[Action::RollLeft] = 0.5F;
  tank.run(150, slowRoll);
  EXPECT_EQ(tank.player().latched, 3);
  tank.run(60, pressing({Action::RollLeft}));
  EXPECT_EQ(tank.player().latched, 0);
  EXPECT_EQ(tank.count(EventKind::AntibodyShaken), 3);
}

Level guardedTank() {
  Level level = emptyTank();
  level.enemies.push_back({Species::Macrophage, {60, 20, 260}});
  return level;
}

TEST(Macrophage, ItsHideTakesNoHarmAndItShutsThePassage) {
  Tank tank(guardedTank());
  tank.simulation.teleport({60, 20, 245});
  tank.simulation.face({0, 0, 1});
  tank.run(30, kFire);
  EXPECT_GT(tank.count(EventKind::ShotGlanced), 0);
  EXPECT_EQ(tank.count(EventKind::EnemyHurt), 0);

  tank.simulation.teleport({60, 20, 55});
  tank.simulation.face(kForward);
  ASSERT_TRUE(tank.runUntil(EventKind::PassageBarred, 120, pressing({Action::Swim})));
  tank.run(5);
  EXPECT_EQ(tank.state().outcome, Outcome::Playing);
  tank.simulation.killAll();
  EXPECT_TRUE(tank.runUntil(EventKind::Won, 2));
}

TEST(Macrophage, ItsLungeCanBeDodgedFromRestByAPlayerWhoWasFacingIt) {
  const auto lungeDamage = [](bool dodge) {
    Tank tank(guardedTank());
    const Enemy& macrophage = tank.state().enemies.front();
    tank.options.god = true;
    EXPECT_TRUE(tank.runUntil([&] { return macrophage.attack == Attack::Lunge; }, 1200));
    tank.options.god = false;
    tank.run(24);  // A slow reaction.
    tank.run(45, dodge ? pressing({Action::YawLeft, Action::Swim}) : Input());
    tank.run(120, dodge ? pressing({Action::Swim}) : Input());
    return tank.player().damageTaken;
  };
  EXPECT_EQ(lungeDamage(false), 18);
  EXPECT_EQ(lungeDamage(true), 0);
}

TEST(Macrophage, FallsPhaseByPhaseAndWarnsOfEveryAttack) {
  Tank tank(guardedTank());
  tank.options.god = true;
  const Id id = tank.state().enemies.front().id;
  for (int tick = 0; tick < 9000 && tank.alive(id); ++tick) {
    const Enemy& macrophage = tank.enemy(id);
    Vec3 mark = macrophage.position();
    for (const WeakPoint& point : macrophage.weakPoints) {
      if (point.open) mark = macrophage.sphereOf(point).centre;
    }
    tank.simulation.face(mark - tank.player().position());
    tank.run(1, tank.player().target == id ? kFire : Input());
  }
  EXPECT_FALSE(tank.alive(id));
  EXPECT_EQ(tank.count(EventKind::WeakPointBurst), 6);
  EXPECT_EQ(tank.count(EventKind::PhaseBegan), 2);
  EXPECT_EQ(tank.count(EventKind::PassageOpened), 1);

  std::set<int> attacks;
  int warned = -1;
  for (const Event& event : tank.history) {
    if (event.enemy == id && event.kind == EventKind::EnemyWoundUp) warned = event.index;
    if (event.enemy != id || event.kind != EventKind::EnemyStruck) continue;
    EXPECT_EQ(std::exchange(warned, -1), event.index);
    attacks.insert(event.index);
  }
  EXPECT_EQ(attacks.size(), 4);
}

TEST(SpatialHash, AgreeWithLookingAtEverySphere) {
  Random random(5);
  std::vector<Sphere> spheres;
  SpatialHash neighbours;
  neighbours.reset(500);
  for (std::size_t index = 0; index < 500; ++index) {
    spheres.push_back({random.inBall() * 40.0F, random.between(0.5F, index % 20 == 0 ? 8 : 3)});
    neighbours.add(index, spheres.back());
  }
  for (int query = 0; query < 200; ++query) {
    const Sphere region{random.inBall() * 45.0F, random.between(0, 12)};
    std::multiset<std::size_t> expected;
    for (std::size_t index = 0; index < spheres.size(); ++index) {
      if (glm::distance(spheres[index].centre, region.centre) <= spheres[index].radius + region.radius)
        expected.insert(index);
    }
    std::multiset<std::size_t> found;
    neighbours.forEachNear(region, [&found](std::size_t index) {
      found.insert(index);
      return true;
    });
    EXPECT_EQ(found, expected);
  }
}

}  // namespace
}  // namespace zygote::voyage::test
