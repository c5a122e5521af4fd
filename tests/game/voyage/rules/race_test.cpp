#include <gtest/gtest.h>

#include "game/voyage/autopilot/rivals.hpp"
#include "game/voyage/report.hpp"
#include "game/voyage/rules/race.hpp"
#include "game/voyage/rules/tank.hpp"
#include "support/files.hpp"

namespace zygote::voyage::test {

namespace {

Level withRivals(Level level = emptyTank()) {
  level.rivals = 5;
  level.offers = 5;
  return level;
}

/// The rivals race, and the person does as `input` says, or else as the autopilot does.
void race(Tank& tank, int ticks, const std::optional<Input>& input = std::nullopt) {
  const Level& level = tank.simulation.level();
  Rivals rivals(tank.state(), 1);
  Autopilot pilot;
  for (int tick = 0; tick < ticks && tank.state().outcome == Outcome::Playing; ++tick) {
    tank.simulation.tick(input.value_or(pilot.play(level, tank.state())), tank.options,
                         rivals.play(level, tank.state(), tank.options.difficulty));
    tank.history.insert(tank.history.end(), tank.simulation.events().begin(), tank.simulation.events().end());
  }
}

TEST(Rivals, MoveOnlyByTheirOwnInput) {
  Tank tank(withRivals());
  const State before = tank.state();
  const std::array inputs{Input(), kSwim};
  for (int tick = 0; tick < 300; ++tick) tank.simulation.tick({}, tank.options, inputs);
  EXPECT_EQ(tank.state().players[1].position(), before.players[1].position());
  Tank alone;
  alone.run(300, kSwim);
  EXPECT_NEAR(glm::distance(tank.state().players[2].position(), before.players[2].position()),
              glm::distance(alone.player().position(), kTankStart), 0.01);
}

TEST(Rivals, DoNotWaitAndComingLastLosesNothingButPoints) {
  Tank tank(withRivals());
  race(tank, 1500, Input());
  EXPECT_EQ(tank.state().race.finished, 5);
  race(tank, 1500);
  ASSERT_EQ(tank.state().outcome, Outcome::Won);
  const Summary summary = summaryOf(tank.simulation);
  EXPECT_EQ(summary.place, 6);
  std::vector<int> points;
  for (const Summary::Standing& standing : summary.standings) points.push_back(standing.points);
  EXPECT_EQ(points, (std::vector{10, 7, 5, 3, 2, 1}));
  EXPECT_TRUE(summary.standings.back().isPlayer);
}

TEST(Rivals, WhoLeadOnPointsPickFirstButLeaveAChoice) {
  Tank last(withRivals());
  race(last, 1500, Input());
  race(last, 1500);
  EXPECT_EQ(last.state().picks.size(), 3U);
  EXPECT_EQ(last.state().offers.size(), 2U);

  const Tank carriedOn(withRivals(), last.simulation.next().value_or(StartState{}));
  const Pick& pick = last.state().picks[0];
  EXPECT_TRUE(carriedOn.state().players[pick.player].mutations.has(pick.mutation));
  EXPECT_EQ(carriedOn.state().players[pick.player].points, 10);

  Tank first(withRivals());
  first.run(1500, kSwim);
  EXPECT_EQ(first.player().rank, 1);
  EXPECT_EQ(first.state().offers.size(), 5U);
}

TEST(Rivals, StartOnAGridInTheOrderOfTheirPoints) {
  Level level = withRivals();
  level.gridSpacing = 14;
  const Tank tank(level, {.carried = {{"points", {30, 10, 60, 20, 50, 40}}}});
  const std::vector<std::size_t> order = standingsOf(tank.state());
  EXPECT_EQ(order, (std::vector<std::size_t>{2, 4, 5, 0, 3, 1}));
  EXPECT_TRUE(
      std::ranges::is_sorted(order, {}, [&](std::size_t index) { return tank.state().players[index].remaining; }));
}

TEST(Rivals, GiveEnergyToOneInTheirSlipstream) {
  Level level = withRivals();
  level.rivals = 1;
  Tank tank(level);
  tank.simulation.teleport(tank.state().players[1].position() + Vec3(0, 0, 10));
  const std::array inputs{kSwim};
  for (int tick = 0; tick < 300; ++tick) tank.simulation.tick(kSwim, tank.options, inputs);
  EXPECT_GT(tank.player().drive.energy, 25);
  EXPECT_LT(tank.state().players[1].drive.energy, 5);
}

TEST(Rivals, AreDestroyedAsThePlayerIsAndGrowAgain) {
  Level level = withRivals();
  level.acid.push_back({{60, 39, 300}, 40});
  Tank tank(level);
  tank.options.god = true;
  ASSERT_TRUE(tank.runUntil(EventKind::RivalDestroyed, 600));
  ASSERT_TRUE(tank.runUntil(EventKind::RivalRegrew, 200));
  EXPECT_EQ(tank.state().outcome, Outcome::Playing);
}

TEST(Checkpoint, KeepsTheRaceAndTheSecretsAsTheyStood) {
  Level level = withRivals();
  level.checkpoints.push_back({{{60, 20, 200}}});
  level.pickups.push_back({PickupKind::Secret, kTankStart, "", 1});
  level.secrets = 2;
  Tank tank(level);
  race(tank, 120, Input());
  while (tank.state().checkpoint == 0) race(tank, 1, kSwim);
  const Tank again(level, tank.simulation.checkpoint());
  for (std::size_t rival = 1; rival <= 5; ++rival)
    EXPECT_EQ(again.state().players[rival].position(), tank.state().players[rival].position());
  EXPECT_EQ(again.state().secrets, 2U);
  EXPECT_EQ(again.player().gained, 1);
  EXPECT_TRUE(again.state().pickups.empty());
}

TEST(Checkpoint, OfALostRaceIsTheStart) {
  Level level = withRivals();
  level.mustWinRace = true;
  level.checkpoints.push_back({{{60, 20, 280}}});
  Tank tank(level);
  tank.run(120, kSwim);
  ASSERT_EQ(tank.state().checkpoint, 1);
  race(tank, 1500, Input());
  EXPECT_EQ(tank.state().defeat, Defeat::Outraced);
  EXPECT_EQ(tank.simulation.checkpoint(), StartState{});
  EXPECT_TRUE(summaryOf(tank.simulation).cause.ends_with("got there before you"));
}

TEST(Checkpoint, WithDamagedFieldsIsRefusedByName) {
  Level level = withRivals();
  level.checkpoints.push_back({{{60, 20, 200}}});
  for (const Json& carried : {Json{{"points", "many"}}, Json{{"points", {1e30}}}, Json{{"racers", {{1, 2}}}},
                              Json{{"racers", {{1e20, 0, 0, 0, 0, 0}}}}, Json{{"secrets", 1e30}}}) {
    EXPECT_TRUE(zygote::test::errorFrom([&] {
                  Tank(level, {.checkpoint = 1, .carried = carried});
                }).starts_with(carried.begin().key()))
        << carried;
  }
}

TEST(Glands, MustAllBeWokenByEachSwimmerInAnyOrder) {
  Level level = withRivals();
  level.glands = {{{{25, 20, 200}, 6}}, {{{95, 20, 200}, 6}}};
  level.checkpoints = {{{{25, 20, 185}}, 0, 0}, {{{95, 20, 185}}, 0, 1}};
  planRoutes(level);
  Tank tank(level);
  ASSERT_TRUE(tank.runUntil(EventKind::PassageBarred, 1500, kSwim));
  race(tank, 4000);
  EXPECT_EQ(tank.state().outcome, Outcome::Won);
  EXPECT_EQ(tank.count(EventKind::GlandWoken), 12);
  EXPECT_EQ(
      std::ranges::count_if(
          tank.history, [](const Event& event) { return event.kind == EventKind::GlandWoken && event.amount == 1; }),
      2);
}

TEST(Shortcut, IsTakenOnlyByTheBoldAndCountsAsTheWayThatItCutsOff) {
  Level level = emptyTank();
  level.shortcuts.push_back({Spline({{60, 0, 210}, {60, 0, 140}}), 35});
  planRoutes(level);
  for (const bool bold : {false, true}) {
    EXPECT_EQ(isInShortcut(level, routeFrom(level, kTankStart, bold).ahead(kTankStart, 130)), bold);
  }
  const auto remainingAt = [&](float z) { return distanceToGoal(level, {60, 20, z}).value_or(0); };
  EXPECT_GT(remainingAt(210) - remainingAt(140), 100);
  EXPECT_NEAR(remainingAt(175), (remainingAt(210) + remainingAt(140)) / 2, 1);
}

TEST(Ovum, BurnsFasterAtAThinSpotWhichNeverFacesTheWayIn) {
  Level level = emptyTank();
  level.goalKind = Goal::Ovum;
  level.goal = {{60, 20, 100}, 12};
  level.route = std::make_shared<FlowField>(level.world, level.goal.centre, 2.0F);
  level.length = 200;
  level.thinSpots = 2;
  level.cloudDepth = 15;
  const auto burnFrom = [&](Vec3 side) {
    Tank tank(level);
    tank.simulation.teleport(level.goal.centre + side * 15.0F);
    tank.simulation.face(-side);
    tank.run(30, kFire);
    return tank.player().burn;
  };
  const Tank tank(level);
  ASSERT_EQ(tank.state().ovum.thinSpots.size(), 2U);
  for (const Vec3 spot : tank.state().ovum.thinSpots) {
    EXPECT_LT(spot.z, 0);
    EXPECT_NEAR(burnFrom(spot) / burnFrom({0, 0, 1}), 4, 0.01);
  }
}

}  // namespace

}  // namespace zygote::voyage::test
