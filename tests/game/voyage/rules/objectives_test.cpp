#include "game/voyage/rules/objectives.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <set>

#include "support/files.hpp"
#include "tank.hpp"

namespace zygote::voyage::test {
namespace {

using zygote::test::errorFrom;

Level withRacers(Level level, int count) {
  level.enemies.push_back({Species::Racer, kTankStart + Vec3(15, 0, -10), {}, count, 0.88F});
  return level;
}

Level ovumTank() {
  Level level = emptyTank();
  level.goalKind = Goal::Ovum;
  level.next.clear();
  return level;
}

TEST(Course, AWinStopsTheClockAndEarnsAMedal) {
  Level level = emptyTank();
  level.goldSeconds = 13;
  Tank tank(level);
  ASSERT_TRUE(tank.runUntil(EventKind::Won, 1200, kSwim));
  const double seconds = tank.state().seconds;
  EXPECT_FALSE(isSettled(level, tank.state()));
  tank.run(kPassageSceneTicks, kSwim);
  EXPECT_TRUE(isSettled(level, tank.state()));
  EXPECT_EQ(tank.state().seconds, seconds);
  EXPECT_FALSE(tank.state().cheated);
  EXPECT_EQ(medalFor(level, tank.state()), Medal::Silver);
  level.goldSeconds = 16;
  EXPECT_EQ(medalFor(level, tank.state()), Medal::Gold);
  level.goldSeconds = 9;
  EXPECT_EQ(medalFor(level, tank.state()), Medal::Bronze);
}

TEST(Course, OneOfThreeNewMutationsIsCarriedOnWithTheClock) {
  Tank tank(Mutation::Shield);
  EXPECT_FALSE(tank.simulation.next());
  EXPECT_EQ(errorFrom([&] { tank.simulation.choose(0); }), "no mutation is on offer");
  ASSERT_TRUE(tank.runUntil(EventKind::Won, 1200, kSwim));
  const std::vector<Mutation> offers = tank.state().offers;
  EXPECT_EQ((std::set{offers.at(0), offers.at(1), offers.at(2), Mutation::Shield}).size(), 4);

  const auto carried = [&tank] { return Tank(emptyTank(), tank.simulation.next().value()).player().mutations; };
  EXPECT_TRUE(carried().has(offers[0]));
  EXPECT_EQ(errorFrom([&] { tank.simulation.choose(3); }), "choose from 1 to 3");
  tank.simulation.choose(2);
  EXPECT_TRUE(carried().has(offers[2]));
  EXPECT_EQ(carried().owned().size(), 2);
  EXPECT_EQ(tank.simulation.next().value().level, "beyond");
  EXPECT_EQ(tank.simulation.next().value().earlierSeconds, tank.state().seconds);
}

TEST(Course, ACheckpointKeepsWhatWasEarnedAndBringsTheRaceAlong) {
  Level level = withRacers(emptyTank(), 3);
  level.checkpoints.push_back({{{60, 20, 180}}});
  level.pickups.push_back({PickupKind::Mutation, {60, 20, 280}, "lance"});
  level.enemies.push_back({Species::Antibody, {10, 20, 340}});
  level.enemies.push_back({Species::Fighter, {10, 20, 60}});
  Tank tank(level);
  EXPECT_EQ(tank.simulation.checkpoint(), StartState());
  ASSERT_TRUE(tank.runUntil(EventKind::CheckpointPassed, 900, kSwim));
  const double seconds = tank.state().seconds;
  tank.run(60, kSwim);

  const Tank again(level, tank.simulation.checkpoint());
  EXPECT_EQ(again.player().position(), level.checkpoints[0].position);
  EXPECT_EQ(again.state().seconds, seconds);
  EXPECT_TRUE(again.player().mutations.has(Mutation::Lance));
  EXPECT_TRUE(again.state().pickups.empty());
  ASSERT_EQ(again.state().enemies.size(), 4);
  EXPECT_EQ(again.state().enemies.back().species, Species::Fighter);
  EXPECT_NEAR(again.state().enemies.front().position().z, 170, 12);
}

TEST(Course, ACheckpointBeyondALivingGuardDoesNotCount) {
  Level level = emptyTank();
  level.checkpoints.push_back({{{60, 20, 100}}});
  level.enemies.push_back({Species::Macrophage, {60, 20, 200}});
  Tank tank(level);
  tank.simulation.teleport({60, 20, 80});
  tank.run(2);
  EXPECT_EQ(tank.state().checkpoint, 0);
  tank.simulation.killAll();
  tank.run(1);
  EXPECT_EQ(tank.state().checkpoint, 1);
  EXPECT_TRUE(tank.simulation.checkpoint().cheated);
}

TEST(Course, AStartThatCannotBeIsRefused) {
  const auto refusal = [](const std::function<void(StartState&)>& spoil) {
    StartState start;
    spoil(start);
    return errorFrom([&] { Tank(emptyTank(), start).run(1); });
  };
  EXPECT_EQ(refusal([](StartState& start) { start.checkpoint = 1; }), "'tank' has no checkpoint 1");
  EXPECT_EQ(refusal([](StartState& start) { start.checkpoint = -1; }), "'tank' has no checkpoint -1");
  EXPECT_EQ(refusal([](StartState& start) { start.carried["mutations"] = std::vector<std::string>{"wings"}; }),
            "there is no mutation called 'wings'");
  EXPECT_EQ(refusal([](StartState& start) { start.levelSeconds = -1; }), "-1 seconds is no time played");
  EXPECT_NE(refusal([](StartState& start) { start.earlierSeconds = std::numeric_limits<double>::quiet_NaN(); }),
            "no error");
}

TEST(Tutorial, ALessonWaitsToBeDoneAndTheNextWaitsForIt) {
  Level level = emptyTank();
  level.messages = {{0, "stroke", Lesson::Stroke}, {0, "roll", Lesson::Roll}, {0.9F, "nearly there"}};
  Tank tank(level);
  tank.run(600, pressing({Action::RollLeft}));
  EXPECT_EQ(tank.state().tutorial.lesson, Lesson::Stroke);
  ASSERT_TRUE(tank.runUntil(EventKind::LessonLearned, 70, kSwim));
  tank.run(300);
  EXPECT_EQ(tank.state().tutorial.lesson, Lesson::Roll);
  ASSERT_TRUE(tank.runUntil(EventKind::LessonLearned, 60, pressing({Action::RollRight})));
  tank.run(600);
  EXPECT_EQ(tank.count(EventKind::BeaconSpoke), 2);
}

TEST(RaceStandings, RacersFindTheirWayRoundAWallAndAnIdlePlayerLoses) {
  Level level = withRacers(emptyTank(true), 5);
  Tank friendly(level);
  ASSERT_TRUE(friendly.runUntil([&] { return friendly.state().race.finished == 4; }, 3000));
  EXPECT_EQ(friendly.state().person().rank, 6);
  EXPECT_EQ(friendly.state().outcome, Outcome::Playing);
  EXPECT_TRUE(friendly.runUntil(EventKind::Lost, 600));

  level.mustWinRace = true;
  Tank earnest(level);
  ASSERT_TRUE(earnest.runUntil(EventKind::Lost, 3000));
  EXPECT_EQ(earnest.state().defeat, Defeat::Outraced);
  EXPECT_EQ(earnest.state().race.finished, 1);
}

TEST(RaceStandings, TheMostTiredRacerStillBeatsTheCurrent) {
  Level level = emptyTank();
  level.current = 8;
  level.enemies.push_back({Species::Racer, {60, 20, 80}, {}, 1, 0.5F});
  Tank tank(level);
  tank.options.difficulty = Difficulty::Easy;
  EXPECT_TRUE(tank.runUntil(EventKind::RacerFinished, 1200));
}

TEST(RaceStandings, HoldingToSwimIsFastEnoughToWin) {
  Level level = withRacers(emptyTank(), 3);
  level.mustWinRace = true;
  Tank tank(level);
  EXPECT_EQ(tank.state().race.racers, 4);
  EXPECT_EQ(tank.state().person().rank, 4);
  ASSERT_TRUE(tank.runUntil(EventKind::Won, 1200, kSwim));
  EXPECT_EQ(tank.state().person().rank, 1);
  EXPECT_GT(tank.count(EventKind::PlaceChanged), 0);
}

TEST(Ovum, HerCloudAndThenHerShellMustBeBurnedThrough) {
  const auto ticksToWin = [](const Input& input) {
    Tank tank(ovumTank());
    const Sphere shell = tank.simulation.level().goal;
    tank.simulation.teleport(shell.centre + Vec3(0, 0, 25));
    while (tank.state().outcome == Outcome::Playing && tank.state().tick < 3000) {
      tank.simulation.face(shell.centre - tank.player().position());
      tank.run(1, input);
      EXPECT_GT(glm::distance(tank.player().position(), shell.centre), shell.radius);
    }
    EXPECT_GT(tank.count(EventKind::CloudCellBurst), 0);
    EXPECT_EQ(tank.count(EventKind::ShellBreached), 1);
    EXPECT_EQ(tank.state().outcome, Outcome::Won);
    EXPECT_FALSE(tank.simulation.next());
    return tank.state().tick;
  };
  const std::int64_t firing = ticksToWin(pressing({Action::Swim, Action::Fire}));
  EXPECT_GT(firing, 5 * kTicksPerSecond);
  EXPECT_GT(ticksToWin(kSwim), 2 * firing);
}

TEST(Ovum, ARivalThatGetsInFirstWins) {
  Tank tank(withRacers(ovumTank(), 2));
  ASSERT_TRUE(tank.runUntil(EventKind::Lost, 4000));
  EXPECT_EQ(tank.state().defeat, Defeat::Outraced);
  EXPECT_GT(tank.count(EventKind::CloudCellBurst), 0);
}

TEST(Cheats, TeleportGoesExactlyThereAndStops) {
  Tank tank(emptyTank(true));
  tank.run(60, pressing({Action::Swim, Action::YawLeft}));
  tank.simulation.teleport({11.5F, 22.25F, 99});
  tank.run(10);
  EXPECT_EQ(tank.player().position(), Vec3(11.5F, 22.25F, 99));
  EXPECT_TRUE(tank.state().cheated);

  for (const Vec3 solid : {Vec3(30, 20, 240), Vec3(-1e6F, 1e6F, 1e6F)}) {
    tank.simulation.teleport(solid);
    EXPECT_EQ(tank.player().position(), solid);
    tank.run(1, pressing({Action::Fire}));
    EXPECT_TRUE(tank.simulation.level().world->isWater(tank.player().position()));
  }
  EXPECT_EQ(errorFrom([&] {
              tank.simulation.teleport({1e30F, 0, 0});
            }),
            "each coordinate must be from -1000000 to 1000000");
}

TEST(Cheats, FaceTakesADirectionOfAnyLength) {
  Tank tank;
  for (const float length : {1e-20F, 1.0F, 1e30F}) {
    tank.simulation.face(Vec3(0, 3, 4) * length);
    EXPECT_LT(glm::distance(tank.player().forward(), Vec3(0, 0.6F, 0.8F)), 1e-5F);
  }
  EXPECT_EQ(errorFrom([&] { tank.simulation.face(Vec3(0)); }), "that is no direction to face");
}

TEST(Cheats, KillAllLeavesNothing) {
  Tank tank(Mutation::Scavenger);
  tank.spawn(Species::Antibody, {0, 0, -5});
  tank.spawn(Species::Fighter, {0, 0, -20});
  ASSERT_TRUE(tank.runUntil([&] { return tank.player().latched > 0 && !tank.state().shots.empty(); }, 400));
  tank.simulation.killAll();
  tank.run(1);
  EXPECT_TRUE(tank.state().enemies.empty());
  EXPECT_TRUE(tank.state().shots.empty());
  EXPECT_TRUE(tank.state().pickups.empty());
  EXPECT_EQ(tank.player().latched, 0);
}

TEST(Cheats, SpawningIsBounded) {
  Tank tank;
  for (std::size_t count = 0; count < tuning::kMaxEnemies; ++count) tank.spawn(Species::Antibody, {0, 0, -30});
  EXPECT_EQ(errorFrom([&] { tank.spawn(Species::Antibody, {0, 0, -30}); }), "there can be no more than 4096 enemies");
  tank.run(2);
}

/// Random keys among every kind of enemy, with the keys of one tick changed.
std::uint64_t brawl(std::uint64_t seed, int changedTick) {
  Level level = withRacers(emptyTank(true), 2);
  level.current = 2;
  level.enemies.push_back({Species::Fighter, {40, 20, 280}, {}, 3});
  level.enemies.push_back({Species::Neutrophil, {70, 10, 270}, {}, 2});
  level.enemies.push_back({Species::Antibody, {60, 30, 285}, {}, 6});
  level.enemies.push_back({Species::Macrophage, {90, 20, 275}});
  StartState start;
  start.seed = seed;
  start.carried["mutations"] = std::vector<std::string>{"twin_tail", "lance", "homing_shot", "spread_shot"};
  Tank tank(level, start);
  Random keys(seed);
  Input input = kSwim;
  for (int tick = 0; tick < 900; ++tick) {
    input.amounts[keys.below(Input::kMaxActions)] = keys.unit();
    tank.run(1, tick == changedTick ? pressing({Action::YawLeft}) : input);
    EXPECT_TRUE(level.world->isWater(tank.player().position()));
    for (const Enemy& enemy : tank.state().enemies) EXPECT_TRUE(level.world->isWater(enemy.position()));
  }
  return hashOf(tank.state());
}

TEST(Determinism, TheSamePlayEndsOnOneHashAndNoBodyLeavesTheCave) {
  std::set<std::uint64_t> hashes;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const std::uint64_t hash = brawl(seed, -1);
    EXPECT_EQ(brawl(seed, -1), hash);
    EXPECT_NE(brawl(seed, 10), hash);
    hashes.insert(hash);
  }
  EXPECT_EQ(hashes.size(), 4);
}

}  // namespace
}  // namespace zygote::voyage::test
