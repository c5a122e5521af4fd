#include <gtest/gtest.h>

#include "core/random.hpp"
#include "game/mayari/rules/autopilot.hpp"
#include "playing.hpp"

namespace zygote::mayari {
namespace {

const FixtureState& firstOf(const State& state, Part part) {
  return *std::find_if(state.fixtures().begin(), state.fixtures().end(),
                       [part](const FixtureState& fixture) { return fixture.plan().part == part; });
}

/// Says whether it reached that section's lantern in time.
bool pilotTo(State& state, std::size_t section, int seconds) {
  return pilotUntil(state, {}, seconds, [&] { return state.section() == section; });
}

TEST(MayariAutopilot, GoesOnFromEveryCheckpointEvenAfterCarelessPlay) {
  Random random(11);
  for (std::size_t section = 0; section + 1 < theValley()->sections.size(); ++section) {
    State state(theValley(), {section});
    for (int burst = 0; burst < 20; ++burst) {
      Input input = holding({Action::Forward});
      for (const Action action : {Action::Left, Action::Right, Action::Float, Action::DayNight}) {
        input[action] = random.chance(0.3F) ? 1 : 0;
      }
      for (int tick = 0; tick < 20; ++tick) state.tick(input);
    }
    // A jump into the water puts her back at her lantern, with the boulders and the hour as she has left them.
    state.teleport({64, 2, 10});
    play(state, movement::kReturnTicks + 2);
    EXPECT_TRUE(pilotTo(state, state.section() + 1, 100)) << theValley()->sections[section].title;
  }
}

TEST(MayariSpirit, FloatsAtOneHeightUntilTheGaugeIsSpent) {
  State state(theValley(), {legTitled("The Pit")});
  play(state, 10);
  const float ground = state.player().position().y;
  play(state, 85, {Action::Float});
  EXPECT_NEAR(state.player().position().y, ground + movement::kFloatRise, 0.02F);
  EXPECT_LT(state.player().gauge(), 0.1F);
  play(state, 60, {Action::Float});
  EXPECT_NEAR(state.player().position().y, ground, 0.02F);
  EXPECT_EQ(state.player().gauge(), 1);
}

TEST(MayariSpirit, TappingFloatsNoLongerAndNoHigherThanHolding) {
  for (const int period : {1, 3, 10, 25}) {
    State state(theValley(), {legTitled("The Pit")});
    play(state, 10);
    const float ground = state.player().position().y;
    play(state, 30, {Action::Float});
    int ticks = 30;
    for (; !state.player().standingOn(); ++ticks) {
      state.tick(ticks / period % 2 ? holding({Action::Float}) : Input{});
      ASSERT_LT(state.player().position().y, ground + movement::kFloatRise + 0.01F);
    }
    EXPECT_LT(ticks, (movement::kFloatSeconds + 0.45F) * kTicksPerSecond) << period;
  }
}

TEST(MayariSpirit, FliesOffAMoundOnlyWhenSwift) {
  for (const bool swift : {false, true}) {
    State state(theValley(), {});
    if (swift) play(state, 1, {Action::Swift});
    standAt(state, {14, 118});
    int longestFlight = 0;
    while (state.player().position().z > 96) {
      play(state, 1, {Action::Forward});
      longestFlight = std::max(longestFlight, state.player().ticksAloft());
    }
    EXPECT_EQ(longestFlight > 15, swift) << longestFlight;
  }
}

TEST(MayariDream, FallingInPutsHerBackAtHerLantern) {
  const std::size_t section = legTitled("The Pit");
  State state(theValley(), {section});
  while (state.returning() == 0) play(state, 1, {Action::Forward});
  play(state, movement::kReturnTicks);
  EXPECT_LT(glm::distance(state.player().feet(), theValley()->sections[section].at), 0.1F);
  EXPECT_EQ(state.falls(), 1);
}

TEST(MayariDream, WhereverSheIsDroppedSheEndsUpStandingOnTheLevelsGround) {
  State state(theValley(), {});
  Random random(5);
  for (int drop = 0; drop < 60; ++drop) {
    const Vec2 place{random.between(-159, 159), random.between(-159, 159)};
    state.teleport(atHeight(place, theValley()->terrain.heightAt(place) + 9));
    const auto safe = [&state] {
      return state.player().standingOn() && state.returning() == 0 &&
             !theValley()->terrain.isWild(onMap(state.player().position()));
    };
    for (int tick = 0; tick < movement::kMaxTicksAdrift + 2 * movement::kReturnTicks && !safe(); ++tick) play(state, 1);
    EXPECT_TRUE(safe()) << place.x << ' ' << place.y;
  }
}

TEST(MayariFixtures, NothingThatAppearsTrapsHer) {
  Random random(9);
  for (const Fixture& fixture : theValley()->fixtures) {
    const bool byDay = fixture.part == Part::Plant || fixture.part == Part::Blossom;
    if (!byDay && fixture.part != Part::Bridge && fixture.part != Part::Stairs && fixture.part != Part::Moonstone)
      continue;
    State state(theValley(), {});
    for (int attempt = 0; attempt < 8; ++attempt) {
      if (state.night() != byDay) callTheOther(state);
      Vec3 at = glm::mix(fixture.at, fixture.to, random.between(0.2F, 0.8F)) + random.inBall();
      at.y = std::max(at.y, theValley()->terrain.heightAt(onMap(at)) + movement::kRadius);
      state.teleport(at);
      callTheOther(state);
      play(state, 30);
      const physics::Ball core{movement::kRadius * 0.8F};
      EXPECT_TRUE(state.simulation().overlaps(core, {state.player().position()}, layer::kDeck | layer::kWall).empty());
      EXPECT_LT(glm::distance(onMap(state.player().position()), onMap(at)), 1.5F) << "she was flung aside";
    }
  }
}

TEST(MayariFixtures, APlantWaitsUntilSheHasSteppedOut) {
  State state(theValley(), {});
  const FixtureState& plant = firstOf(state, Part::Plant);
  callTheOther(state);
  standAt(state, onMap(middleOf(plant.plan()).position));
  callTheOther(state);
  play(state, 60);
  EXPECT_FALSE(plant.solid());
  play(state, 40, {Action::Forward});
  EXPECT_TRUE(plant.solid());
}

TEST(MayariFixtures, TheSunflowerCarriesHerUpButNeverSinksOntoHer) {
  State state(theValley(), {legTitled("The Sunflower")});
  const FixtureState& sunflower = firstOf(state, Part::Sunflower);
  standAt(state, onMap(sunflower.plan().at));
  callTheOther(state);
  play(state, 200);
  EXPECT_GT(sunflower.top().y, state.player().position().y + 2);
  play(state, 80, {Action::Back});
  play(state, 60);
  EXPECT_EQ(sunflower.top(), sunflower.plan().at);
  play(state, 40, {Action::Forward});
  callTheOther(state);
  play(state, 200);
  EXPECT_NEAR(state.player().feet().y, sunflower.plan().to.y, 0.1F);
}

TEST(MayariBoulders, OneRolledOffThePlateauOrIntoTheWrongWaterComesBack) {
  for (const auto& [title, puzzle, way] :
       {std::tuple("The Three Boulders", 1U, Vec3(0, 0, 1)), std::tuple("The Wishing Well", 0U, kRight)}) {
    State state(theValley(), {legTitled(title)});
    const Boulder& boulder = state.puzzles()[puzzle].all()[0];
    standAt(state, onMap(boulder.home - way * 4.0F));
    faceToward(state, boulder.home);
    for (int tick = 0; tick < 600 && boulder.body.position().y > boulder.home.y - 1; ++tick)
      play(state, 1, {Action::Forward});
    EXPECT_GT(glm::distance(boulder.body.position(), boulder.home), 10) << title;
    play(state, boulder::kMaxTicksIdle + 200);
    EXPECT_EQ(boulder.phase, Boulder::Phase::Rolling) << title;
    EXPECT_LT(glm::distance(boulder.body.position(), boulder.home), 2) << title;
  }
}

TEST(MayariShards, EachLiesOverFirmFooting) {
  for (std::size_t shard = 0; shard < theValley()->shards.size(); ++shard) {
    const Vec3 at = theValley()->shards[shard];
    bool found = false;
    for (const bool night : {false, true}) {
      State state(theValley(), {});
      if (night) callTheOther(state);
      state.teleport(at + kUp * 3.0F);
      play(state, 90);
      found |= state.progress().shards[shard] && state.falls() == 0 && state.player().standingOn();
    }
    EXPECT_TRUE(found) << shard;
  }
}

}  // namespace
}  // namespace zygote::mayari
