// Several people in one race.
#include <gtest/gtest.h>

#include "game/voyage/report.hpp"
#include "game/voyage/rules/tank.hpp"
#include "game/voyage/view/viewpoint.hpp"

namespace zygote::voyage::test {

namespace {

StartState partyOf(std::size_t persons, bool cup = false) {
  return {.cup = cup, .seats = std::vector<Seat>(persons)};
}

/// The second person does as `second` says, and the rivals nothing.
void play(Tank& tank, int ticks, const Input& first, const Input& second) {
  for (int tick = 0; tick < ticks; ++tick) {
    tank.simulation.tick(first, tank.options, {&second, 1});
    tank.history.insert(tank.history.end(), tank.simulation.events().begin(), tank.simulation.events().end());
  }
}

/// Puts the two persons on the middle line of the tank, clear of the rivals.
void lineUp(Tank& tank, float first, float second) {
  for (const auto& [seat, z] : {std::pair(0U, first), {1U, second}}) {
    tank.simulation.select(seat);
    tank.simulation.teleport({60, 20, z});
  }
}

TEST(Party, RivalsFillAFieldOfSixThatStartsLevel) {
  for (const std::size_t persons : {2U, 3U, 4U}) {
    const Tank tank(emptyTank(), partyOf(persons));
    ASSERT_EQ(tank.state().players.size(), 6U);
    for (std::size_t index = 0; index < 6; ++index) {
      EXPECT_EQ(tank.state().players[index].rival.has_value(), index >= persons);
      EXPECT_NEAR(tank.state().players[index].position().z, kTankStart.z, 1e-3);
    }
  }
}

TEST(Party, EndsWhenAllAreThroughAndCarriesPointsOnlyInACup) {
  for (const bool cup : {false, true}) {
    Tank tank(emptyTank(), partyOf(2, cup));
    lineUp(tank, 150, 100);
    play(tank, 300, kSwim, kSwim);
    EXPECT_EQ(tank.state().players[1].status, Player::Status::Finished);
    EXPECT_EQ(tank.state().outcome, Outcome::Playing);
    play(tank, 200, kSwim, kSwim);
    EXPECT_EQ(summaryOf(tank.simulation).headline, "Player 2 wins");
    EXPECT_TRUE(tank.state().offers.empty());
    ASSERT_EQ(tank.simulation.next().has_value(), cup);
    if (!cup) continue;
    const Tank next(emptyTank(), tank.simulation.next().value_or(StartState{}));
    EXPECT_EQ(next.state().players[0].points, 7);
    EXPECT_EQ(next.state().players[1].points, 10);
  }
}

TEST(Party, WaitsTwentySecondsForAStraggler) {
  Tank tank(emptyTank(), partyOf(2));
  lineUp(tank, 45, 200);
  play(tank, 19 * kTicksPerSecond, kSwim, {});
  EXPECT_EQ(tank.state().outcome, Outcome::Playing);
  play(tank, 2 * kTicksPerSecond, kSwim, {});
  EXPECT_EQ(tank.state().outcome, Outcome::Won);
  EXPECT_EQ(tank.state().players[1].rank, 2);
}

TEST(Party, ADestroyedPersonIsBackInTwoSecondsAndOnlyTheySeeADefeat) {
  Level level = emptyTank();
  level.acid.push_back({{60, 39, 150}, 20});
  Tank tank(level, partyOf(2));
  lineUp(tank, 250, 150);
  ASSERT_TRUE(tank.runUntil(EventKind::RivalDestroyed, 600));
  EXPECT_EQ(seenBy(level, tank.state(), 1).outcome, Outcome::Lost);
  EXPECT_EQ(seenBy(level, tank.state(), 0).outcome, Outcome::Playing);
  const std::int64_t destroyed = tank.state().tick;
  ASSERT_TRUE(tank.runUntil(EventKind::RivalRegrew, 600));
  EXPECT_NEAR(static_cast<double>(tank.state().tick - destroyed), 120, 1);
  EXPECT_EQ(tank.state().players[1].membrane, kFullMembrane);
}

TEST(Party, AHandicapMakesTheSameStrokesGoFurther) {
  StartState start = partyOf(2);
  start.seats[1].handicap = 2;
  Tank tank(emptyTank(), start);
  lineUp(tank, 280, 200);
  play(tank, 240, kSwim, kSwim);
  EXPECT_NEAR((200 - tank.state().players[1].position().z) / (280 - tank.player().position().z), 1.1, 0.001);
}

TEST(Party, AShotSlowsThePersonInFront) {
  Tank tank(emptyTank(), partyOf(2));
  lineUp(tank, 250, 280);
  Tank spared = tank;
  play(tank, 180, kSwim, pressing({Action::Swim, Action::Fire}));
  play(spared, 180, kSwim, kSwim);
  EXPECT_GT(tank.player().position().z, spared.player().position().z + 8);
  EXPECT_EQ(tank.player().lastHarm.index, 1U);
}

TEST(Party, AMutationIsOnlyLentAndComesBackForTheNext) {
  Level level = emptyTank();
  level.pickups.push_back({PickupKind::Mutation, {60, 20, 200}, "shield"});
  Tank tank(level, partyOf(2));
  lineUp(tank, 200, 205);
  play(tank, 5, {}, {});
  EXPECT_TRUE(tank.player().mutations.has(Mutation::Shield));
  EXPECT_FALSE(tank.state().players[1].mutations.has(Mutation::Shield));
  play(tank, 300, kSwim, {});
  EXPECT_TRUE(tank.state().players[1].mutations.has(Mutation::Shield));
  play(tank, 320, {}, {});
  EXPECT_FALSE(tank.player().mutations.has(Mutation::Shield));
}

TEST(Party, ASoundIsHeardOnceAsTheNearestPersonHearsIt) {
  const Vec3 source(503, 0, 0);
  std::array<Soundscape, 2> heard;
  heard[1].listener = {{500, 0, 0}, facing({0, 0, 1})};
  for (Soundscape& each : heard) each.cues = {{"bump", source}, {"heartbeat"}};
  Soundscape mixed;
  mixSoundscapes(heard, mixed);
  std::erase_if(mixed.cues, [](const Sound& cue) { return cue.volume == 0; });
  ASSERT_EQ(mixed.cues.size(), 2U);
  EXPECT_EQ(mixed.cues[0].name, "heartbeat");
  EXPECT_EQ(mixed.cues[1].seat, 1U);
  EXPECT_LT(glm::distance(mixed.cues[1].position.value_or(source), Vec3(-3, 0, 0)), 1e-3);
}

}  // namespace

}  // namespace zygote::voyage::test
