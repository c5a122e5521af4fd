// No step of the journey can be skipped. An explorer plays the real rules, running and floating out from every place
// that it has reached, and a flood fill shows the same of every cliff on the map.
#include <gtest/gtest.h>

#include <map>

#include "core/random.hpp"
#include "playing.hpp"

namespace zygote::mayari {
namespace {

/// What the explorer may do. It never calls the day or the night in mid-air.
struct Means {
  bool day = true;
  bool night = true;
  bool floating = true;
};

/// Keeps one foothold in each cell that it has stood in, and makes a dash from one of them at a time: most often from
/// one near the goal, and roughly toward it.
class Explorer {
 public:
  Explorer(std::size_t section, Means means) : state_(theValley(), {section}), means_(means), section_(section) {
    const std::vector<Section>& sections = theValley()->sections;
    goal_ = sections[section + 1].at;
    if (!means.day) callTheOther(state_);
    note();
  }

  /// Whether it came to any later lantern.
  bool getsThrough(int dashes) {
    for (int i = 0; i < dashes && state_.progress().farthestSection == section_; ++i) dash();
    return state_.progress().farthestSection > section_;
  }

 private:
  struct Foothold {
    Vec3 at;
    bool night;
  };

  void dash() {
    Foothold from = footholds_[random_.below(footholds_.size())];
    for (int draw = 0; draw < 12; ++draw) {
      const Foothold& other = footholds_[random_.below(footholds_.size())];
      if (glm::distance(other.at, goal_) < glm::distance(from.at, goal_)) from = other;
    }
    if (state_.night() != from.night) callTheOther(state_);
    state_.teleport(from.at);
    play(state_, 1);
    if (means_.day && means_.night && state_.player().standingOn() && random_.chance(0.2F)) callTheOther(state_);
    faceToward(state_, goal_);
    state_.face(state_.player().heading() + random_.between(-1.6F, 1.6F) * random_.unit());

    // The farthest float starts as late after the edge as it can.
    const bool floats = means_.floating && random_.chance(0.7F);
    const int floatAt = random_.chance(0.5F) ? static_cast<int>(random_.below(50)) : kNever;
    bool floating = false;
    for (int tick = 0; (tick < 70 || !state_.player().standingOn()) && state_.returning() == 0; ++tick) {
      floating |= floats && (tick == floatAt || state_.player().ticksAloft() == movement::kGraceTicks);
      state_.tick(floating ? holding({Action::Forward, Action::Float}) : holding({Action::Forward}));
      note();
    }
  }

  void note() {
    if (!state_.player().standingOn() || state_.returning() > 0) return;
    const Vec3 at = state_.player().position();
    const glm::ivec3 cell(glm::floor(at / 2.5F));
    if (seen_[{cell.x, cell.y, cell.z, state_.night()}]++ == 0) footholds_.push_back({at, state_.night()});
  }

  static constexpr int kNever = -1;

  State state_;
  Means means_;
  std::size_t section_;
  Vec3 goal_{0};
  Random random_{7};
  std::vector<Foothold> footholds_;
  std::map<std::array<int, 4>, int> seen_;
};

constexpr int kDashes = 150;

bool getsThrough(std::string_view section, Means means) {
  return Explorer(legTitled(section), means).getsThrough(kDashes);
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
  EXPECT_FALSE(Explorer(legTitled("Between Night and Day"), {}).getsThrough(2 * kDashes));
}

TEST(MayariGates, TheBrokenLedgeNeedsASwitchInMidAir) {
  EXPECT_FALSE(getsThrough("Moon, Sun, Moon", {}));
}

/// The vertices that she could reach on the bare terrain, with no plant or door in her way. It errs in her favour: she
/// may float straight out from any of them, higher and farther than she really can.
class Flood {
 public:
  explicit Flood(Vec3 start) : reached_(Terrain::kCells + 1, Terrain::kCells + 1) {
    visit(onMap(start));
    while (!waiting_.empty()) {
      const Vec2 from = waiting_.back();
      waiting_.pop_back();
      bool inland = true;
      for (const Vec2 step : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) inland &= visit(from + step);
      for (int way = 0; way < kWays && !inland; ++way) fly(from, kTau * static_cast<float>(way) / kWays);
    }
  }

  bool reaches(Vec3 place) const {
    const glm::ivec2 vertex(glm::round(onMap(place)) + Terrain::kReach);
    return reached_.at(vertex.x, vertex.y) != 0;
  }

 private:
  static constexpr int kWays = 12;
  static constexpr float kLevelRange = 15;

  /// Says whether she can stand there.
  bool visit(Vec2 place) {
    place = glm::round(place);
    const bool footing = terrain_.normalAt(place).y >= movement::kGentle && !terrain_.isWild(place) &&
                         terrain_.heightAt(place) > terrain_.waterLevelAt(place);
    const glm::ivec2 vertex(place + Terrain::kReach);
    if (footing && std::exchange(reached_.at(vertex.x, vertex.y), 1) == 0) waiting_.push_back(place);
    return footing;
  }

  void fly(Vec2 from, float bearing) {
    const float ceiling = terrain_.heightAt(from) + movement::kFloatRise + 0.5F;
    for (int range = 1;; ++range) {
      const Vec2 place = glm::round(from + Vec2(std::cos(bearing), std::sin(bearing)) * static_cast<float>(range));
      const float fallSeconds = std::max(static_cast<float>(range) - kLevelRange, 0.0F) / movement::kRunSpeed;
      if (terrain_.heightAt(place) > ceiling - kGravity * fallSeconds * fallSeconds / 2) return;
      visit(place);
    }
  }

  const Terrain& terrain_ = theValley()->terrain;
  Grid<int> reached_;
  std::vector<Vec2> waiting_;
};

TEST(MayariGates, NoCliffLeadsPastAStep) {
  const std::vector<Section>& sections = theValley()->sections;
  // The lanterns beyond each climb, and each stretch of water too wide to float over.
  for (const char* title : {"The Three Boulders", "Between Night and Day", "The Hill", "Nearly Home"}) {
    const std::size_t gate = legTitled(title);
    const Flood flood(sections[gate - 1].at);
    for (std::size_t section = gate; section < sections.size(); ++section)
      EXPECT_FALSE(flood.reaches(sections[section].at)) << title << section;
    EXPECT_FALSE(flood.reaches(theValley()->portal)) << title;
  }
  EXPECT_TRUE(Flood(sections.back().at).reaches(theValley()->portal));
}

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
