#include <gtest/gtest.h>

#include "core/random.hpp"
#include "dreaming.hpp"
#include "game/mayari/rules/autopilot.hpp"

namespace zygote::mayari {
namespace {

const FixtureState& firstOf(const Dream& dream, Part part) {
  return *std::find_if(dream.fixtures().begin(), dream.fixtures().end(),
                       [part](const FixtureState& fixture) { return fixture.plan().part == part; });
}

/// Says whether it reached that leg's lantern in time.
bool pilotTo(Dream& dream, std::size_t leg, int seconds) {
  Autopilot autopilot;
  for (int tick = 0; tick < seconds * kTicksPerSecond && dream.leg() != leg; ++tick)
    dream.tick(autopilot.decide(dream));
  return dream.leg() == leg;
}

TEST(MayariAutopilot, PassesEveryLanternInOrderAndNeverFalls) {
  Dream dream(theValley(), {});
  Autopilot autopilot;
  std::size_t lanterns = 1;
  while (!dream.wonAt() && dream.ticks() < 240 * kTicksPerSecond) {
    const Input input = autopilot.decide(dream);
    ASSERT_EQ(input[Action::Swift], 0);
    for (const Event& event : dream.tick(input)) {
      if (event.kind != Event::Kind::LanternLit) continue;
      EXPECT_EQ(dream.leg(), lanterns++);
    }
  }
  EXPECT_TRUE(dream.wonAt()) << "stuck on leg " << dream.leg();
  EXPECT_EQ(lanterns, theValley()->legs.size());
  EXPECT_EQ(dream.falls(), 0);
}

TEST(MayariAutopilot, GoesOnFromEveryCheckpointEvenAfterCarelessPlay) {
  Random random(11);
  for (std::size_t leg = 0; leg + 1 < theValley()->legs.size(); ++leg) {
    Dream dream(theValley(), {leg});
    for (int burst = 0; burst < 20; ++burst) {
      Input input = holding({Action::Forward});
      for (const Action action : {Action::Left, Action::Right, Action::Float, Action::DayNight}) {
        input[action] = random.chance(0.3F) ? 1 : 0;
      }
      for (int tick = 0; tick < 20; ++tick) dream.tick(input);
    }
    // A jump into the water puts her back at her lantern, with the boulders and the hour as she has left them.
    dream.teleport({64, 2, 10});
    play(dream, spirit::kReturnTicks + 2);
    EXPECT_TRUE(pilotTo(dream, dream.leg() + 1, 100)) << theValley()->legs[leg].title;
  }
}

TEST(MayariSpirit, FloatsAtOneHeightUntilTheGaugeIsSpent) {
  Dream dream(theValley(), {legTitled("The Pit")});
  play(dream, 10);
  const float ground = dream.spirit().position().y;
  play(dream, 85, {Action::Float});
  EXPECT_NEAR(dream.spirit().position().y, ground + spirit::kFloatRise, 0.02F);
  EXPECT_LT(dream.spirit().gauge(), 0.1F);
  play(dream, 60, {Action::Float});
  EXPECT_NEAR(dream.spirit().position().y, ground, 0.02F);
  EXPECT_EQ(dream.spirit().gauge(), 1);
}

TEST(MayariSpirit, TappingFloatsNoLongerAndNoHigherThanHolding) {
  for (const int period : {1, 3, 10, 25}) {
    Dream dream(theValley(), {legTitled("The Pit")});
    play(dream, 10);
    const float ground = dream.spirit().position().y;
    play(dream, 30, {Action::Float});
    int ticks = 30;
    for (; !dream.spirit().standingOn(); ++ticks) {
      dream.tick(ticks / period % 2 ? holding({Action::Float}) : Input{});
      ASSERT_LT(dream.spirit().position().y, ground + spirit::kFloatRise + 0.01F);
    }
    EXPECT_LT(ticks, (spirit::kFloatSeconds + 0.45F) * kTicksPerSecond) << period;
  }
}

TEST(MayariSpirit, FliesOffAMoundOnlyWhenSwift) {
  for (const bool swift : {false, true}) {
    Dream dream(theValley(), {});
    if (swift) play(dream, 1, {Action::Swift});
    standAt(dream, {14, 118});
    int longestFlight = 0;
    while (dream.spirit().position().z > 96) {
      play(dream, 1, {Action::Forward});
      longestFlight = std::max(longestFlight, dream.spirit().ticksAloft());
    }
    EXPECT_EQ(longestFlight > 15, swift) << longestFlight;
  }
}

TEST(MayariDream, FallingInPutsHerBackAtHerLantern) {
  const std::size_t leg = legTitled("The Pit");
  Dream dream(theValley(), {leg});
  while (dream.returning() == 0) play(dream, 1, {Action::Forward});
  play(dream, spirit::kReturnTicks);
  EXPECT_LT(glm::distance(dream.spirit().feet(), theValley()->legs[leg].at), 0.1F);
  EXPECT_EQ(dream.falls(), 1);
}

TEST(MayariDream, WhereverSheIsDroppedSheEndsUpStandingOnTheLevelsGround) {
  Dream dream(theValley(), {});
  Random random(5);
  for (int drop = 0; drop < 60; ++drop) {
    const Vec2 place{random.between(-159, 159), random.between(-159, 159)};
    dream.teleport(atHeight(place, theValley()->terrain.heightAt(place) + 9));
    const auto safe = [&dream] {
      return dream.spirit().standingOn() && dream.returning() == 0 &&
             !theValley()->terrain.isWild(onMap(dream.spirit().position()));
    };
    for (int tick = 0; tick < spirit::kMostTicksAdrift + 2 * spirit::kReturnTicks && !safe(); ++tick) play(dream, 1);
    EXPECT_TRUE(safe()) << place.x << ' ' << place.y;
  }
}

TEST(MayariFixtures, NothingThatAppearsTrapsHer) {
  Random random(9);
  for (const Fixture& fixture : theValley()->fixtures) {
    const bool byDay = fixture.part == Part::Plant || fixture.part == Part::Blossom;
    if (!byDay && fixture.part != Part::Bridge && fixture.part != Part::Stairs && fixture.part != Part::Moonstone)
      continue;
    Dream dream(theValley(), {});
    for (int attempt = 0; attempt < 8; ++attempt) {
      if (dream.night() != byDay) callTheOther(dream);
      Vec3 at = glm::mix(fixture.at, fixture.to, random.between(0.2F, 0.8F)) + random.inBall();
      at.y = std::max(at.y, theValley()->terrain.heightAt(onMap(at)) + spirit::kRadius);
      dream.teleport(at);
      callTheOther(dream);
      play(dream, 30);
      const physics::Ball core{spirit::kRadius * 0.8F};
      EXPECT_TRUE(dream.simulation().overlaps(core, {dream.spirit().position()}, layer::kDeck | layer::kWall).empty());
      EXPECT_LT(glm::distance(onMap(dream.spirit().position()), onMap(at)), 1.5F) << "she was flung aside";
    }
  }
}

TEST(MayariFixtures, APlantWaitsUntilSheHasSteppedOut) {
  Dream dream(theValley(), {});
  const FixtureState& plant = firstOf(dream, Part::Plant);
  callTheOther(dream);
  standAt(dream, onMap(middleOf(plant.plan()).position));
  callTheOther(dream);
  play(dream, 60);
  EXPECT_FALSE(plant.solid());
  play(dream, 40, {Action::Forward});
  EXPECT_TRUE(plant.solid());
}

TEST(MayariFixtures, TheSunflowerCarriesHerUpButNeverSinksOntoHer) {
  Dream dream(theValley(), {legTitled("The Sunflower")});
  const FixtureState& sunflower = firstOf(dream, Part::Sunflower);
  standAt(dream, onMap(sunflower.plan().at));
  callTheOther(dream);
  play(dream, 200);
  EXPECT_GT(sunflower.top().y, dream.spirit().position().y + 2);
  play(dream, 80, {Action::Back});
  play(dream, 60);
  EXPECT_EQ(sunflower.top(), sunflower.plan().at);
  play(dream, 40, {Action::Forward});
  callTheOther(dream);
  play(dream, 200);
  EXPECT_NEAR(dream.spirit().feet().y, sunflower.plan().to.y, 0.1F);
}

TEST(MayariBoulders, OneRolledOffThePlateauOrIntoTheWrongWaterComesBack) {
  for (const auto& [title, rockery, way] :
       {std::tuple("The Three Boulders", 1U, Vec3(0, 0, 1)), std::tuple("The Wishing Well", 0U, kRight)}) {
    Dream dream(theValley(), {legTitled(title)});
    const Boulder& boulder = dream.rockeries()[rockery].all()[0];
    standAt(dream, onMap(boulder.home - way * 4.0F));
    faceToward(dream, boulder.home);
    for (int tick = 0; tick < 600 && boulder.body.position().y > boulder.home.y - 1; ++tick)
      play(dream, 1, {Action::Forward});
    EXPECT_GT(glm::distance(boulder.body.position(), boulder.home), 10) << title;
    play(dream, boulder::kMostTicksIdle + 200);
    EXPECT_EQ(boulder.phase, Boulder::Phase::Rolling) << title;
    EXPECT_LT(glm::distance(boulder.body.position(), boulder.home), 2) << title;
  }
}

TEST(MayariShards, EachLiesOverFirmFooting) {
  for (std::size_t shard = 0; shard < theValley()->shards.size(); ++shard) {
    const Vec3 at = theValley()->shards[shard];
    bool found = false;
    for (const bool night : {false, true}) {
      Dream dream(theValley(), {});
      if (night) callTheOther(dream);
      dream.teleport(at + kUp * 3.0F);
      play(dream, 90);
      found |= dream.journey().shards[shard] && dream.falls() == 0 && dream.spirit().standingOn();
    }
    EXPECT_TRUE(found) << shard;
  }
}

}  // namespace
}  // namespace zygote::mayari
