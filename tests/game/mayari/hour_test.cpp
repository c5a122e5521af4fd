// What the hour moves: the tide, the shadows and the creatures, each alone on an empty sea.
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "playing.hpp"

namespace zygote::mayari {
namespace {

constexpr int kTideTicks = 6 * kTicksPerSecond;

/// The height of the shadow or the stone there, or of the ebb if there is neither.
float deckAt(const State& state, Vec2 place) {
  const auto hit = state.simulation().castRay(atHeight(place, 60), atHeight(place, Sea::kEbb), layer::kDeck);
  return hit ? hit->point.y : Sea::kEbb;
}

TEST(MayariTide, FollowsTheMoonAtOnePaceAndTurnsWhereItIs) {
  State state(seaWith(""), {});
  const auto level = [&state] { return state.waterLevelAt({50, 50}); };
  EXPECT_EQ(level(), 0);
  play(state, kTideTicks / 2, {Action::DayNight});
  EXPECT_NEAR(level(), 2.5F, 0.01F);
  play(state, 1);
  play(state, kTideTicks / 4, {Action::DayNight});
  EXPECT_NEAR(level(), 1.25F, 0.02F);
  EXPECT_TRUE(state.tideRuns());
  play(state, 1);
  play(state, kTideTicks, {Action::DayNight});
  EXPECT_EQ(level(), 5);
  EXPECT_FALSE(state.tideRuns());
}

TEST(MayariTide, ASandbarIsSafeUntilTheSeaIsOverHerMiddle) {
  State state(seaWith("island {{40, 1, 0}, radius = 5}"), {});
  standAt(state, {40, 0});
  play(state, kTideTicks);
  callTheOther(state);
  while (state.falls() == 0 && state.tideRuns()) play(state, 1);
  EXPECT_EQ(state.falls(), 1);
  EXPECT_NEAR(state.waterLevelAt({40, 0}), 1 + movement::kRadius, 0.05F);
}

TEST(MayariTide, ARaftTakesHerOutAndBackWithoutHerSlipping) {
  State state(seaWith("raft {{20, 0}, {60, 30}}"), {});
  standOn(state, state.carriers()[0].top());
  for (const Vec3 end : {Vec3(60, 5 + carrier::kRaftFreeboard, 30), Vec3(20, carrier::kRaftFreeboard, 0)}) {
    callTheOther(state);
    play(state, kTideTicks + 5);
    EXPECT_LT(glm::distance(state.player().feet(), end), 0.3F);
  }
  EXPECT_EQ(state.falls(), 0);
}

TEST(MayariShadows, FallWestByDayAndSouthByNightFromTheStonesThatHaveThem) {
  for (const auto& [stone, byDay, byNight] :
       {std::tuple("pillar", true, true), std::tuple("sunstele", true, false), std::tuple("moonstele", false, true)}) {
    State state(seaWith(std::string(stone) + " {{80, 20, 40}}"), {});
    for (const bool night : {false, true}) {
      EXPECT_EQ(deckAt(state, {60, 40}) > 10, !night && byDay) << stone;
      EXPECT_EQ(deckAt(state, {80, 60}) > 10, night && byNight) << stone;
      EXPECT_EQ(deckAt(state, {100, 40}) + deckAt(state, {80, 20}), 0) << stone;
      callTheOther(state);
    }
  }
}

TEST(MayariShadows, SheClimbsOneByDayAndFallsThroughItAtNight) {
  State state(seaWith("pillar {{80, 20, 40}}"), {});
  standOn(state, {42, 6.1F, 40});
  faceToward(state, {80, 0, 40});
  play(state, 3 * kTicksPerSecond, {Action::Forward});
  const Vec3 feet = state.player().feet();
  EXPECT_GT(feet.x, 60);
  EXPECT_NEAR(feet.y, 20 - (80 - shadow::kHalfWidth - feet.x) * shadow::kSlope, 0.15F);
  callTheOther(state);
  play(state, 2 * kTicksPerSecond);
  EXPECT_EQ(state.falls(), 1);
}

TEST(MayariShadows, ADialsFallsAwayFromWhereSheCalledTheNightAndStaysThere) {
  State state(seaWith("island {{70, 6, 60}, radius = 50} dial {{70, 20, 60}}"), {});
  const Vec2 dial{70, 60};
  Random random(6);
  for (int call = 0; call < 8; ++call) {
    const float bearing = random.between(0, kTau);
    const Vec2 way{std::cos(bearing), std::sin(bearing)};
    const bool inReach = call > 0;
    standAt(state, dial - way * (inReach ? random.between(5, 40) : shadow::kGlowReach + 2));
    EXPECT_EQ(deckAt(state, dial + way * 23.0F), Sea::kEbb);
    callTheOther(state);
    standAt(state, dial + Vec2(way.y, -way.x) * 20.0F);
    EXPECT_NEAR(deckAt(state, dial + way * 23.0F), inReach ? 12 : Sea::kEbb, 0.1F) << call;
    callTheOther(state);
  }
}

TEST(MayariShadows, OneWaitsUntilSheHasSteppedOut) {
  State state(seaWith("island {{80, 6, 55}, radius = 12} moonstele {{80, 20, 40}}"), {});
  standAt(state, {80, 55});
  callTheOther(state);
  play(state, 60);
  EXPECT_FALSE(state.casters()[0].shadow());
  faceToward(state, {100, 0, 55});
  play(state, 50, {Action::Forward});
  EXPECT_TRUE(state.casters()[0].shadow());
  EXPECT_NEAR(state.player().feet().y, 6, 0.1F);
}

TEST(MayariCreatures, AWhaleCarriesHerByNightSleepsWhereItIsAndGoesHomeWhenSheFalls) {
  State state(seaWith("whale {{20, 8, 0}, {100, 8, 0}, speed = 10}"), {});
  const CarrierState& whale = state.carriers()[0];
  standOn(state, whale.top());
  play(state, 200);
  EXPECT_EQ(whale.top(), Vec3(20, 8, 0));
  play(state, 4 * kTicksPerSecond, {Action::DayNight});
  EXPECT_NEAR(whale.top().x, 20 + 10 * (4 - carrier::kPauseSeconds), 0.2F);
  play(state, 1);
  callTheOther(state);
  const Vec3 bed = whale.top();
  play(state, 200);
  EXPECT_EQ(whale.top(), bed);
  EXPECT_LT(glm::distance(state.player().feet(), bed), 0.3F);
  while (state.falls() == 0) play(state, 1, {Action::Forward});
  play(state, movement::kReturnTicks);
  EXPECT_EQ(whale.top(), Vec3(20, 8, 0));
}

TEST(MayariCreatures, OneWaitsAtHomeUntilSheComesToItsLantern) {
  State state(seaWith("island {{0, 6, 50}, radius = 7} lantern {at = {0, 50}} whale {{20, 8, 0}, {99, 8, 0}}"), {});
  play(state, 200, {Action::DayNight});
  EXPECT_EQ(state.carriers()[0].top().x, 20);
  standAt(state, {0, 50});
  play(state, 200);
  EXPECT_GT(state.carriers()[0].top().x, 25);
}

TEST(MayariCreatures, APufferThrowsHerOnlyWhileItSleeps) {
  for (const bool night : {false, true}) {
    State state(seaWith("puffer {{20, 8, 0}}"), {});
    if (night) callTheOther(state);
    standOn(state, {20, 8, 0});
    float highest = 0;
    for (int tick = 0; tick < 400; ++tick) {
      play(state, 1);
      highest = std::max(highest, state.player().feet().y);
    }
    EXPECT_NEAR(highest, night ? 8 : 8 + carrier::kBounceHeight, 0.2F);
  }
}

TEST(MayariCreatures, HoweverASwanIsSteeredSheKeepsHerSeatAndItKeepsToOpenWaterInItsRange) {
  State state(seaWith("upland {{60, 12, 0}, radius = 4} swan {{40, 0}, range = {{50, 0, 0}, radius = 20}}"), {});
  const CarrierState& swan = state.carriers()[0];
  standOn(state, swan.top());
  EXPECT_FALSE(state.riding());
  callTheOther(state);
  Random random(8);
  float farthest = 0;
  for (int leg = 0; leg < 20; ++leg) {
    state.face(random.between(0, kTau));
    play(state, 120, {Action::Forward});
    ASSERT_TRUE(state.riding());
    EXPECT_LT(state.valley().terrain.heightAt(onMap(swan.top())), state.waterLevelAt(onMap(swan.top())));
    farthest = std::max(farthest, glm::distance(onMap(swan.top()), Vec2(50, 0)));
  }
  EXPECT_NEAR(farthest, 20, 0.2F);
  const Vec3 left = swan.top();
  play(state, 40, {Action::Forward, Action::Float});
  EXPECT_FALSE(state.riding());
  EXPECT_LT(glm::distance(swan.top(), left), 0.5F);
}

}  // namespace
}  // namespace zygote::mayari
