// The rules of a run, in a tank that has two exits.
#include <gmock/gmock.h>

#include "../rules/tank.hpp"
#include "game/voyage/endless/fork.hpp"
#include "game/voyage/endless/loadout.hpp"
#include "game/voyage/endless/run_report.hpp"
#include "game/voyage/endless/saved_run.hpp"
#include "support/files.hpp"

namespace zygote::voyage::endless {
namespace {

using test::kFire;
using test::kSwim;
using test::kTankStart;
using test::pressing;
using test::Tank;

constexpr int kSecond = kTicksPerSecond;

/// The daring exit is straight ahead.
Level forkedTank() {
  Level level = test::emptyTank();
  level.goalKind = Goal::Fork;
  level.offers = 0;
  level.fork = std::make_shared<Fork>(Fork{{level.goal.centre, 30},
                                           {{{{{20, 20, 40}, 8}, {Risk::Mucus, Reward::Mending}},
                                             {{level.goal.centre, 8}, {Risk::Tide, Reward::TwoRanks}}}}});
  return level;
}

Level tankWith(Species species, const std::vector<Vec3>& offsets) {
  Level level = forkedTank();
  for (const Vec3 offset : offsets) level.enemies.push_back({species, kTankStart + offset});
  return level;
}

StartState runWith(const Loadout& loadout, float multiplier = 1, float membrane = kFullMembrane) {
  return startOfCave({.loadout = loadout, .multiplier = multiplier}, membrane);
}

Loadout loadoutOf(Pair pair) {
  const PairInfo& info = kPairs.at(static_cast<std::size_t>(pair));
  return {{info.first}, {info.second}};
}

endless::Run runOf(const Tank& tank) {
  return tank.state().run.value_or(endless::Run{});
}

/// With a full gauge.
StartState charged(const Level& level, const StartState& start) {
  Tank tank(level, start);
  tank.run(1);
  StartState place = tank.simulation.checkpoint();
  place.carried["run"]["cave"]["energy"] = kFullEnergy;
  return place;
}

TEST(EndlessScore, PaysForNewGroundOnlyOnce) {
  Tank tank(forkedTank(), runWith({}));
  tank.run(5 * kSecond, kSwim);
  tank.run(4 * kSecond);
  const double score = runOf(tank).score;
  EXPECT_GT(score, 30);
  tank.simulation.teleport(kTankStart);
  tank.run(4 * kSecond, kSwim);
  EXPECT_EQ(runOf(tank).score, score);
}

TEST(EndlessScore, SkimmingOnwardRaisesTheMultiplierAndCirclingLosesIt) {
  Level level = forkedTank();
  level.start.position.y = 2;
  Tank tank(level, runWith({}));
  tank.run(8 * kSecond, kSwim);
  EXPECT_GT(runOf(tank).multiplier, 2);
  tank.run(20 * kSecond, pressing({Action::Swim, Action::YawLeft}));
  EXPECT_EQ(runOf(tank).multiplier, 1);
}

TEST(EndlessScore, AHitHalvesTheMultiplier) {
  Tank tank(tankWith(Species::Fighter, {{0, 0, -20}}), runWith({}, 5));
  ASSERT_TRUE(tank.runUntil(EventKind::PlayerHurt, 5 * kSecond));
  EXPECT_EQ(runOf(tank).multiplier, 3);
}

TEST(EndlessScore, KillsInARowCountButNotOfWhatJoinedLater) {
  Tank tank(tankWith(Species::Fighter, {{0, 0, -20}, {0, 0, -26}}), runWith({}));
  ASSERT_TRUE(tank.runUntil([&] { return tank.state().enemies.empty(); }, 4 * kSecond, kFire));
  EXPECT_EQ(runOf(tank).deed, Deed::KillStreak);
  const double score = runOf(tank).score;
  EXPECT_GE(score, 60);
  tank.spawn(Species::Fighter, {0, 0, -20});
  ASSERT_TRUE(tank.runUntil([&] { return tank.state().enemies.empty(); }, 4 * kSecond, kFire));
  EXPECT_EQ(runOf(tank).score, score);
}

TEST(EndlessScore, ADodgeThatTurnsAShotBackCounts) {
  const Level level = tankWith(Species::Fighter, {{0, 0, -25}});
  Tank tank(level, charged(level, runWith({})));
  const auto isUpon = [&] {
    return !tank.state().shots.empty() && glm::distance(tank.state().shots[0].position, tank.player().position()) < 6;
  };
  ASSERT_TRUE(tank.runUntil(isUpon, 5 * kSecond));
  ASSERT_TRUE(tank.runUntil(EventKind::Parried, kSecond / 2, pressing({Action::Dash, Action::RollLeft})));
  EXPECT_EQ(runOf(tank).deed, Deed::Parry);
}

TEST(EndlessScore, EasyPaysHalfAsMuch) {
  Tank normal(forkedTank(), runWith({}));
  Tank easy(forkedTank(), runWith({}));
  easy.options.difficulty = Difficulty::Easy;
  for (Tank* tank : {&normal, &easy}) tank->run(3 * kSecond, kSwim);
  EXPECT_NEAR(2 * runOf(easy).score, runOf(normal).score, 0.1);
}

TEST(EndlessRun, SwimmingInCirclesMendsNothing) {
  Tank tank(forkedTank(), runWith({{Mutation::Mitochondria, 3}}, 1, 20));
  const Input circling = pressing({Action::Swim, Action::YawLeft});
  tank.run(10 * kSecond, circling);
  const float membrane = tank.player().membrane;
  EXPECT_GT(membrane, 20);
  tank.run(20 * kSecond, circling);
  EXPECT_EQ(tank.player().membrane, membrane);
}

TEST(EndlessRun, AnExitsTermsAndTheWoundsGoOnToTheNextCave) {
  Tank tank(forkedTank(), runWith({}, 1, 40));
  ASSERT_TRUE(tank.runUntil(EventKind::Won, 30 * kSecond, kSwim));
  EXPECT_EQ(runOf(tank).deed, Deed::DaringExit);
  const Tank next(forkedTank(), tank.simulation.next().value_or(StartState{}));
  EXPECT_EQ(runOf(next).depth, 2);
  EXPECT_EQ(runOf(next).terms.risk, Risk::Tide);
  EXPECT_EQ(runOf(next).loadout.at(0).rank, 2);
  EXPECT_EQ(runOf(next).score, runOf(tank).score);
  EXPECT_EQ(next.player().membrane, 40);

  tank.simulation.choose(runOf(tank).gifts.size() - 1);
  const Tank rested(forkedTank(), tank.simulation.next().value_or(StartState{}));
  EXPECT_EQ(rested.player().membrane, 65);
  EXPECT_TRUE(runOf(rested).loadout.empty());
  EXPECT_THROW(tank.simulation.choose(0), Error);
}

TEST(EndlessRun, ResumingBringsBackNeitherMembraneNorFoodNorEnemies) {
  Level level = tankWith(Species::Fighter, {{0, 0, -20}, {0, 0, -250}});
  level.pickups = {{PickupKind::Glucose, kTankStart + Vec3(0, 0, -10)}, {PickupKind::Zinc, {20, 20, 100}}};
  Tank tank(level, runWith({}, 2, 30));
  tank.run(3 * kSecond, pressing({Action::Swim, Action::Fire}));
  ASSERT_EQ(tank.state().enemies.size(), 1U);
  Tank resumed(level, tank.simulation.checkpoint());
  EXPECT_EQ(resumed.player().membrane, tank.player().membrane);
  EXPECT_EQ(resumed.player().enzyme, tank.player().enzyme);
  EXPECT_EQ(resumed.player().position(), tank.player().position());
  EXPECT_EQ(resumed.state().enemies.size(), 1U);
  EXPECT_EQ(resumed.state().pickups.size(), tank.state().pickups.size());
  resumed.run(kSecond);
  EXPECT_EQ(runOf(resumed).score, runOf(tank).score);
}

TEST(EndlessRun, ASwarmKeepsItsCastersOverAResume) {
  const Level level = tankWith(Species::Swarm, {{0, 0, -60}});
  Tank tank(level, runWith({}));
  tank.run(3 * kSecond);
  ASSERT_GT(tank.state().enemies.size(), 1U);
  Tank resumed(level, tank.simulation.checkpoint());
  resumed.run(4 * kSecond);
  EXPECT_EQ(resumed.state().enemies.size(), tank.state().enemies.size());
}

TEST(EndlessRun, ABadSaveIsRefused) {
  for (const char* run : {R"({"membrane":0})", R"({"score":"x"})", R"({"slots":{"ram":4}})", R"({"slots":{"wings":1}})",
                          R"({"risk":"fire"})", R"({"cave":{}})", "7"}) {
    EXPECT_THROW(Tank(forkedTank(), {.level = "endless", .carried = {{"run", Json::parse(run)}}}), Error) << run;
  }
}

TEST(EndlessSlots, NeverHoldMoreThanFourOrPassTheTopRank) {
  Random random(3);
  Loadout loadout;
  for (int cave = 0; cave < 200; ++cave) {
    const std::vector<Gift> gifts = drawGifts(loadout, 3, 1 + cave % 2, random);
    ASSERT_EQ(gifts.size(), 4U);
    loadout = withGift(loadout, gifts[random.below(gifts.size())]);
    ASSERT_LE(loadout.size(), kSlots);
    ASSERT_EQ(mutationsOf(loadout).owned().size(), loadout.size());
    for (const Slot& slot : loadout) ASSERT_LE(slot.rank, kMaxRank);
  }
}

TEST(EndlessSlots, AHigherRankDoesMore) {
  const auto speedAt = [](int rank) { return Tank(forkedTank(), runWith({{Mutation::TwinTail, rank}})).swim(200, 10); };
  EXPECT_GT(speedAt(3), 1.05F * speedAt(1));
}

TEST(EndlessSlots, AnOfferSaysWhichPairItWouldMake) {
  for (std::uint64_t seed = 1; seed < 20; ++seed) {
    Tank tank(forkedTank(), startOfCave({.seed = seed, .loadout = {{Mutation::Ram}}}, kFullMembrane));
    tank.simulation.teleport({60, 20, 40});
    tank.run(2);
    Summary summary;
    summariseRun(tank.simulation, summary);
    const auto offer = std::ranges::find(summary.offers, "mutation/twin_tail", &Offer::picture);
    if (offer == summary.offers.end()) continue;
    EXPECT_EQ(offer->badge, "Makes Bow Wave");
    EXPECT_THAT(offer->note, testing::HasSubstr(kPairs[0].description));
    return;
  }
  FAIL() << "its partner was never offered";
}

/// Whether `play` comes to something with the pair, and with neither half of it alone.
void expectOnlyOfThePair(Pair pair, const Level& level, const std::function<bool(Tank&)>& play) {
  const Loadout both = loadoutOf(pair);
  for (const Loadout& loadout : {both, Loadout{both[0]}, Loadout{both[1]}}) {
    Tank tank(level, charged(level, runWith(loadout, 1, 50)));
    EXPECT_EQ(play(tank), loadout.size() == 2) << infoOf(loadout[0].mutation).name << ", of " << loadout.size();
  }
}

TEST(EndlessPairs, BowWaveHurtsWhatIsAheadOfADash) {
  expectOnlyOfThePair(Pair::BowWave, tankWith(Species::Fighter, {{8, 0, -25}}),
                      [](Tank& tank) { return tank.runUntil(EventKind::EnemyHurt, 3, pressing({Action::Dash})); });
}

TEST(EndlessPairs, BacklashHurtsWhatBreaksTheShield) {
  expectOnlyOfThePair(Pair::Backlash, tankWith(Species::Fighter, {{0, 0, -16}}),
                      [](Tank& tank) { return tank.runUntil(EventKind::EnemyHurt, 5 * kSecond); });
}

TEST(EndlessPairs, RelayPassesAKillOn) {
  expectOnlyOfThePair(Pair::Relay, tankWith(Species::Antibody, {{0, 0, -15}, {0, 0, 25}}), [](Tank& tank) {
    tank.run(1, kFire);
    return tank.runUntil([&] { return tank.state().enemies.empty(); }, kSecond);
  });
}

TEST(EndlessPairs, CurtainDissolvesANet) {
  expectOnlyOfThePair(Pair::Curtain, tankWith(Species::Caster, {{0, 0, -30}}), [](Tank& tank) {
    EXPECT_TRUE(tank.runUntil(EventKind::EnemyStruck, 5 * kSecond));
    tank.run(1, kFire);
    return !tank.runUntil(EventKind::Snared, 2 * kSecond);
  });
}

TEST(EndlessPairs, InkCloudStunsWhatIsNearADodge) {
  expectOnlyOfThePair(Pair::InkCloud, tankWith(Species::Neutrophil, {{0, 0, -20}}), [](Tank& tank) {
    tank.run(2, pressing({Action::Dash, Action::RollLeft}));
    return tank.state().enemies.at(0).mode == Mode::Recover;
  });
}

TEST(EndlessPairs, FurnaceTurnsAMealIntoEnergy) {
  Level level = forkedTank();
  level.pickups = {{PickupKind::Glucose, kTankStart + Vec3(0, 0, -28)}};
  expectOnlyOfThePair(Pair::Furnace, level, [](Tank& tank) {
    tank.run(1, pressing({Action::Dash}));
    const float energy = tank.player().drive.energy;
    EXPECT_TRUE(tank.runUntil(EventKind::GlucoseEaten, 3 * kSecond));
    return tank.player().drive.energy > energy + 5;
  });
}

}  // namespace
}  // namespace zygote::voyage::endless
