// No step of the journey can be skipped. An explorer plays the real rules, running and floating out from every place
// that it has reached, and a flood fill shows the same of every cliff on the map.
#include <gtest/gtest.h>

#include <set>

#include "explorer.hpp"
#include "game/mayari/check/reach.hpp"

namespace zygote::mayari {
namespace {

constexpr int kDashes = 150;

/// In the first valley, where it never calls the hour in mid-air.
bool getsThrough(std::string_view section, Means means, int dashes = kDashes) {
  means.midAir = false;
  return Explorer(theValley(), legTitled(section), means).getsThrough(dashes);
}

/// With nothing on its land.
Valley bare(const Valley& valley) {
  return {.terrain = valley.terrain};
}

TEST(MayariGates, ThePlantNeedsTheNight) {
  EXPECT_FALSE(getsThrough("The Sleepy Plant", {.night = false}));
  EXPECT_TRUE(getsThrough("The Sleepy Plant", {}));
}

TEST(MayariGates, TheBrambleHoldsByDayAndByNight) {
  State state(theValley(), {legTitled("The Fork")});
  for (int attempt = 0; attempt < 18; ++attempt) {
    standAt(state, {static_cast<float>(attempt % 9 - 4), 42});
    if (attempt == 9) callTheOther(state);
    state.face(0.1F * static_cast<float>(4 - attempt % 9));
    play(state, 20, {Action::Forward});
    play(state, 110, {Action::Forward, Action::Float});
    EXPECT_GT(state.player().position().z, 36) << attempt;
  }
}

TEST(MayariGates, ThePitNeedsTheBridge) {
  EXPECT_FALSE(getsThrough("The Pit", {.night = false}));
  EXPECT_TRUE(getsThrough("The Pit", {}));
}

TEST(MayariGates, TheBrookNeedsAFloat) {
  EXPECT_FALSE(getsThrough("Light as a Moth", {.floating = false}));
  EXPECT_TRUE(getsThrough("Light as a Moth", {}));
}

TEST(MayariGates, TheDoorNeedsTheBoulderDroppedFromTheBridge) {
  EXPECT_FALSE(getsThrough("The Wishing Well", {.night = false}));
  EXPECT_FALSE(getsThrough("The Wishing Well", {.day = false}));
}

TEST(MayariGates, ThePlateauNeedsARideOnTheSunflower) {
  EXPECT_FALSE(getsThrough("The Sunflower", {.night = false}));
  EXPECT_FALSE(getsThrough("The Sunflower", {.day = false}));
}

TEST(MayariGates, ThePondNeedsTheBoulders) {
  State state(theValley(), {legTitled("The Three Boulders")});
  for (int attempt = 0; attempt < 15; ++attempt) {
    standAt(state, {38, static_cast<float>(attempt) - 16});
    faceToward(state, {84, 0, static_cast<float>(attempt % 3) * 6 - 11});
    while (state.player().ticksAloft() < movement::kGraceTicks) play(state, 1, {Action::Forward});
    while (state.returning() == 0 && !state.player().standingOn()) play(state, 1, {Action::Forward, Action::Float});
    EXPECT_GT(state.returning(), 0) << attempt;
    EXPECT_LT(state.player().position().x, 70) << attempt;
  }
}

TEST(MayariGates, TheHillNeedsASwitchInMidAir) {
  EXPECT_FALSE(getsThrough("Between Night and Day", {}, 2 * kDashes));
}

TEST(MayariGates, TheBrokenLedgeNeedsASwitchInMidAir) {
  EXPECT_FALSE(getsThrough("Moon, Sun, Moon", {}));
}

TEST(MayariGates, NoCliffLeadsPastAStep) {
  const std::vector<Section>& sections = theValley()->sections;
  const Valley land = bare(*theValley());
  // The lanterns beyond each climb, and each stretch of water too wide to float over.
  for (const char* title : {"The Three Boulders", "Between Night and Day", "The Hill", "Nearly Home"}) {
    const std::size_t gate = legTitled(title);
    const Reach reach(land, sections[gate - 1].at);
    for (std::size_t section = gate; section < sections.size(); ++section)
      EXPECT_FALSE(reach.comesNear(sections[section].at, 1)) << title << section;
    EXPECT_FALSE(reach.comesNear(theValley()->portal, 1)) << title;
  }
  EXPECT_TRUE(Reach(land, sections.back().at).comesNear(theValley()->portal, 1));
}

class MayariLaterGates : public testing::TestWithParam<const char*> {};

TEST_P(MayariLaterGates, BareLandLeadsToNoLanternButAlongARoad) {
  // The tide, a hedge, a bramble or a door closes each of these.
  const std::set<std::string> roads{"The Drowned Road", "Ahead of the Flood", "Over the Bramble", "Skittles"};
  const std::vector<Section>& sections = theValley(GetParam())->sections;
  const Valley land = bare(*theValley(GetParam()));
  for (std::size_t from = 0; from < sections.size(); ++from) {
    const Reach reach(land, sections[from].at);
    for (std::size_t to = from + 1; to < sections.size(); ++to) {
      const bool isRoad = to == from + 1 && roads.contains(sections[from].title);
      EXPECT_EQ(reach.comesNear(sections[to].at, 1), isRoad) << sections[from].title << " to " << sections[to].title;
    }
    EXPECT_FALSE(reach.comesNear(theValley(GetParam())->portal, 1)) << sections[from].title;
  }
}

// tests/soak/mayari_soak.cpp does these two at length.
TEST_P(MayariLaterGates, AQuickExplorerGetsPastNoneWithoutItsTrick) {
  const auto& valley = theValley(GetParam());
  std::set<std::size_t> guarded;
  for (const Gate& gate : kGates) {
    if (gate.valley != GetParam()) continue;
    const std::size_t section = legTitled(gate.title, GetParam());
    guarded.insert(section);
    Explorer explorer(valley, section, gate.means);
    EXPECT_FALSE(explorer.followSolution() || explorer.getsThrough(15)) << gate.title;
  }
  EXPECT_EQ(guarded.size(), valley->sections.size());
}

TEST_P(MayariLaterGates, AQuickExplorerFindsNoDeadEnd) {
  const auto& valley = theValley(GetParam());
  for (std::size_t section = 0; section < valley->sections.size(); ++section) {
    Explorer explorer(valley, section, {});
    EXPECT_TRUE(explorer.followSolution()) << valley->sections[section].title;
    explorer.getsThrough(10);
    EXPECT_FALSE(explorer.findDeadEnd(1)) << valley->sections[section].title;
  }
}

INSTANTIATE_TEST_SUITE_P(Valleys, MayariLaterGates, testing::ValuesIn(kLaterValleys),
                         [](const auto& info) { return info.param; });

TEST(MayariGates, RunningAndFloatingAtACliffGainsNoHeight) {
  const Terrain& terrain = theValley()->terrain;
  State state(theValley(), {legTitled("The Sunflower")});
  Random random(3);
  for (int cliffs = 0; cliffs < 40;) {
    const Vec2 place{random.between(-120, 120), random.between(-120, 120)};
    const float bearing = random.between(0, kTau);
    const Vec2 cliff = place + 5.0F * Vec2(-std::sin(bearing), -std::cos(bearing));
    const float floor = terrain.heightAt(place);
    if (terrain.isWild(place) || floor > 1 || floor < -1 || terrain.heightAt(cliff) < floor + 5) continue;
    ++cliffs;
    standAt(state, place);
    state.face(bearing);
    for (int tick = 0; tick < 200; ++tick) {
      const bool floats = cliffs % 2 == 0 && tick / (1 + cliffs) % 2 == 1;
      state.tick(floats ? holding({Action::Forward, Action::Float}) : holding({Action::Forward}));
      ASSERT_LT(state.player().feet().y, floor + movement::kFloatRise + 2.2F) << place.x << ' ' << place.y;
    }
  }
}

}  // namespace
}  // namespace zygote::mayari
