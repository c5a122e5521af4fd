// Each mutation is played beside a body that lacks it.
#include <gtest/gtest.h>

#include <set>

#include "tank.hpp"

namespace zygote::voyage::test {
namespace {

struct Outcomes {
  float with;
  float without;
};

Outcomes compare(Mutation mutation, const std::function<float(Tank&)>& play, const Level& level = emptyTank()) {
  Tank mutated(mutation, level);
  Tank plain(level);
  return {play(mutated), play(plain)};
}

/// How many enemies one shot straight ahead hurts.
Outcomes hurtByOneShot(Mutation mutation, const std::vector<Vec3>& places) {
  return compare(mutation, [&places](Tank& tank) {
    tank.options.difficulty = Difficulty::Hard;
    for (const Vec3 place : places) tank.spawn(Species::Fighter, place);
    tank.run(1, kFire);
    tank.run(35);
    std::set<Id> hurt;
    for (const Event& event : tank.history) {
      if (event.kind == EventKind::EnemyHurt) hurt.insert(event.enemy);
    }
    return static_cast<float>(hurt.size());
  });
}

TEST(Mutations, EachIsFoundByItsName) {
  for (const MutationInfo& info : kMutations) {
    EXPECT_EQ(mutationNamed(info.name), info.mutation);
    EXPECT_EQ(infoOf(info.mutation).name, info.name);
  }
  EXPECT_FALSE(mutationNamed("wings"));
}

TEST(Mutations, ASecondTailLeapsAndThenMustRest) {
  const Outcomes leaps = compare(Mutation::TwinTail, [](Tank& tank) {
    for (int attempt = 0; attempt < 2; ++attempt) {
      tank.run(1, pressing({Action::StrokeLeft, Action::StrokeRight}));
      tank.run(80);
    }
    return kTankStart.z - tank.player().position().z;
  });
  EXPECT_NEAR(leaps.with, 16, 1);
  EXPECT_EQ(leaps.without, 0);
}

TEST(Mutations, ShotsReachWhatAPlainOneMisses) {
  const Outcomes spread = hurtByOneShot(Mutation::SpreadShot, {{-2.4F, 0, -20}, {2.4F, 0, -20}});
  EXPECT_EQ(spread.with, 2);
  EXPECT_EQ(spread.without, 0);
  const Outcomes homing = hurtByOneShot(Mutation::HomingShot, {{8, 4, -28}});
  EXPECT_EQ(homing.with, 1);
  EXPECT_EQ(homing.without, 0);
  const Outcomes lance = hurtByOneShot(Mutation::Lance, {{0, 0, -8}, {0, 0, -13}});
  EXPECT_EQ(lance.with, 2);
  EXPECT_EQ(lance.without, 1);
  const Outcomes burst = hurtByOneShot(Mutation::BurstShot, {{0, 0, -12}, {3, 0, -12}, {12, 0, -12}});
  EXPECT_EQ(burst.with, 2);
  EXPECT_EQ(burst.without, 1);
}

TEST(Mutations, ALanceRebounds) {
  const Outcomes walls = compare(Mutation::Lance, [](Tank& tank) {
    tank.simulation.face(kUp);
    tank.run(1, kFire);
    tank.run(70);
    return static_cast<float>(tank.count(EventKind::ShotHitWall));
  });
  EXPECT_EQ(walls.with, 2);
  EXPECT_EQ(walls.without, 1);
}

TEST(Mutations, ARamDestroysWhatItSwimsInto) {
  const Outcomes destroyed = compare(Mutation::Ram, [](Tank& tank) {
    tank.swim(180, 10);
    tank.simulation.spawn(Species::Fighter, tank.player().position() + kForward * 4.0F);
    tank.run(30, kSwim);
    return static_cast<float>(tank.count(EventKind::EnemyDestroyed));
  });
  EXPECT_EQ(destroyed.with, 1);
  EXPECT_EQ(destroyed.without, 0);
}

TEST(Mutations, AShieldTakesOneHitAndGrowsBack) {
  Tank tank(Mutation::Shield);
  tank.spawn(Species::Fighter, {0, 0, -15});
  ASSERT_TRUE(tank.runUntil(EventKind::ShieldBroke, 400));
  EXPECT_EQ(tank.player().membrane, 100);
  EXPECT_TRUE(tank.runUntil(EventKind::PlayerHurt, 200));
  tank.simulation.killAll();
  EXPECT_TRUE(tank.runUntil(EventKind::ShieldRegrew, 600));
}

TEST(Mutations, CamouflageHidesUntilAShotWhichCountsDouble) {
  Tank tank(Mutation::Camouflage);
  tank.run(190);
  const Id hunter = tank.spawn(Species::Neutrophil, {0, 0, -28});
  tank.run(30);
  EXPECT_EQ(tank.count(EventKind::EnemyNoticed), 0);
  tank.run(1, kFire);
  ASSERT_TRUE(tank.runUntil(EventKind::EnemyHurt, 40));
  EXPECT_EQ(tank.enemy(hunter).health, 30);
  EXPECT_LT(tank.player().hidden, 0.3F);
}

TEST(Mutations, FoodComesToAScavenger) {
  Level level = emptyTank();
  level.pickups.push_back({PickupKind::Zinc, kTankStart + Vec3(20, 0, 0)});
  const Outcomes enzyme = compare(
      Mutation::Scavenger,
      [](Tank& tank) {
        tank.run(120, kFire);
        return tank.player().enzyme;
      },
      level);
  EXPECT_GT(enzyme.with, enzyme.without + 15);
}

TEST(Mutations, NothingHoldsOrBurnsASlickCoat) {
  Level level = emptyTank();
  level.mucus.push_back({kTankStart, 200});
  level.acid.push_back({{60, 30, 300}, 200});
  Tank tank(Mutation::SlickCoat, level);
  EXPECT_GT(tank.swim(360, 10), 19);
  tank.simulation.face(-kUp);
  tank.run(180, pressing({Action::Swim, Action::Fire}));
  EXPECT_EQ(tank.count(EventKind::Stuck), 0);
  EXPECT_EQ(tank.player().membrane, 100);
  EXPECT_GT(tank.player().enzyme, 90);
}

TEST(Mutations, AWhirlHurtsAllRound) {
  const Outcomes hurt = compare(Mutation::Whirl, [](Tank& tank) {
    for (const float along : {-9.0F, 9.0F, -40.0F}) tank.spawn(Species::Fighter, {0, 0, along});
    tank.run(60, pressing({Action::RollRight}));
    return static_cast<float>(tank.count(EventKind::EnemyHurt));
  });
  EXPECT_EQ(hurt.with, 2);
  EXPECT_EQ(hurt.without, 0);
}

TEST(Mutations, MitochondriaMendOnlyInRhythm) {
  Level level = emptyTank();
  level.acid.push_back({{60, 5, 300}, 10});
  Tank tank(Mutation::Mitochondria, level);
  tank.simulation.teleport({60, 3, 300});
  tank.run(120);
  tank.simulation.teleport(kTankStart);
  const float burned = tank.player().membrane;
  tank.run(300);
  EXPECT_EQ(tank.player().membrane, burned);
  tank.swim(300, 10);
  EXPECT_GT(tank.player().membrane, burned + 4);
}

TEST(Mutations, OneThatIsOwnedIsFoundAsAnother) {
  Level level = emptyTank();
  level.pickups.push_back({PickupKind::Mutation, kTankStart + kForward * 10.0F, "ram"});
  Tank plain(level);
  ASSERT_TRUE(plain.runUntil(EventKind::MutationGained, 120, kSwim));
  EXPECT_EQ(plain.player().mutations.owned(), std::vector{Mutation::Ram});
  Tank mutated(Mutation::Ram, level);
  ASSERT_TRUE(mutated.runUntil(EventKind::MutationGained, 120, kSwim));
  EXPECT_EQ(mutated.player().mutations.owned().size(), 2);
}

}  // namespace
}  // namespace zygote::voyage::test
