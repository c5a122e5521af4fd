// No step of the journey can be skipped. An explorer plays the real rules, running and floating out from every place
// that it has reached, and a flood fill shows the same of every cliff on the map.
#include <gtest/gtest.h>

#include <map>

#include "core/random.hpp"
#include "dreaming.hpp"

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
  Explorer(std::size_t leg, Means means) : dream_(theValley(), {leg}), means_(means), leg_(leg) {
    const std::vector<Leg>& legs = theValley()->legs;
    goal_ = legs[leg + 1].at;
    if (!means.day) callTheOther(dream_);
    note();
  }

  /// Whether it came to any later lantern.
  bool getsThrough(int dashes) {
    for (int i = 0; i < dashes && dream_.journey().farthestLeg == leg_; ++i) dash();
    return dream_.journey().farthestLeg > leg_;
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
    if (dream_.night() != from.night) callTheOther(dream_);
    dream_.teleport(from.at);
    play(dream_, 1);
    if (means_.day && means_.night && dream_.spirit().standingOn() && random_.chance(0.2F)) callTheOther(dream_);
    faceToward(dream_, goal_);
    dream_.face(dream_.spirit().heading() + random_.between(-1.6F, 1.6F) * random_.unit());

    // The farthest float starts as late after the edge as it can.
    const bool floats = means_.floating && random_.chance(0.7F);
    const int floatAt = random_.chance(0.5F) ? static_cast<int>(random_.below(50)) : kNever;
    bool floating = false;
    for (int tick = 0; (tick < 70 || !dream_.spirit().standingOn()) && dream_.returning() == 0; ++tick) {
      floating |= floats && (tick == floatAt || dream_.spirit().ticksAloft() == spirit::kGraceTicks);
      dream_.tick(floating ? holding({Action::Forward, Action::Float}) : holding({Action::Forward}));
      note();
    }
  }

  void note() {
    if (!dream_.spirit().standingOn() || dream_.returning() > 0) return;
    const Vec3 at = dream_.spirit().position();
    const glm::ivec3 cell(glm::floor(at / 2.5F));
    if (seen_[{cell.x, cell.y, cell.z, dream_.night()}]++ == 0) footholds_.push_back({at, dream_.night()});
  }

  static constexpr int kNever = -1;

  Dream dream_;
  Means means_;
  std::size_t leg_;
  Vec3 goal_{0};
  Random random_{7};
  std::vector<Foothold> footholds_;
  std::map<std::array<int, 4>, int> seen_;
};

constexpr int kDashes = 150;

bool getsThrough(std::string_view leg, Means means) {
  return Explorer(legTitled(leg), means).getsThrough(kDashes);
}

TEST(MayariGates, ThePlantNeedsTheNight) {
  EXPECT_FALSE(getsThrough("The Sleepy Plant", {.night = false}));
  EXPECT_TRUE(getsThrough("The Sleepy Plant", {}));
}

TEST(MayariGates, TheBrambleHoldsByDayAndByNight) {
  Dream dream(theValley(), {legTitled("The Fork")});
  for (int attempt = 0; attempt < 18; ++attempt) {
    standAt(dream, {static_cast<float>(attempt % 9 - 4), 42});
    if (attempt == 9) callTheOther(dream);
    dream.face(0.1F * static_cast<float>(4 - attempt % 9));
    play(dream, 20, {Action::Forward});
    play(dream, 110, {Action::Forward, Action::Float});
    EXPECT_GT(dream.spirit().position().z, 36) << attempt;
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
  Dream dream(theValley(), {legTitled("The Three Boulders")});
  for (int attempt = 0; attempt < 15; ++attempt) {
    standAt(dream, {38, static_cast<float>(attempt) - 16});
    faceToward(dream, {84, 0, static_cast<float>(attempt % 3) * 6 - 11});
    while (dream.spirit().ticksAloft() < spirit::kGraceTicks) play(dream, 1, {Action::Forward});
    while (dream.returning() == 0 && !dream.spirit().standingOn()) play(dream, 1, {Action::Forward, Action::Float});
    EXPECT_GT(dream.returning(), 0) << attempt;
    EXPECT_LT(dream.spirit().position().x, 70) << attempt;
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
    const bool footing = terrain_.normalAt(place).y >= spirit::kGentle && !terrain_.isWild(place) &&
                         terrain_.heightAt(place) > terrain_.waterLevelAt(place);
    const glm::ivec2 vertex(place + Terrain::kReach);
    if (footing && std::exchange(reached_.at(vertex.x, vertex.y), 1) == 0) waiting_.push_back(place);
    return footing;
  }

  void fly(Vec2 from, float bearing) {
    const float ceiling = terrain_.heightAt(from) + spirit::kFloatRise + 0.5F;
    for (int range = 1;; ++range) {
      const Vec2 place = glm::round(from + Vec2(std::cos(bearing), std::sin(bearing)) * static_cast<float>(range));
      const float fallSeconds = std::max(static_cast<float>(range) - kLevelRange, 0.0F) / spirit::kRunSpeed;
      if (terrain_.heightAt(place) > ceiling - kGravity * fallSeconds * fallSeconds / 2) return;
      visit(place);
    }
  }

  const Terrain& terrain_ = theValley()->terrain;
  Grid<int> reached_;
  std::vector<Vec2> waiting_;
};

TEST(MayariGates, NoCliffLeadsPastAStep) {
  const std::vector<Leg>& legs = theValley()->legs;
  // The lanterns beyond each climb, and each stretch of water too wide to float over.
  for (const char* title : {"The Three Boulders", "Between Night and Day", "The Hill", "Nearly Home"}) {
    const std::size_t gate = legTitled(title);
    const Flood flood(legs[gate - 1].at);
    for (std::size_t leg = gate; leg < legs.size(); ++leg) EXPECT_FALSE(flood.reaches(legs[leg].at)) << title << leg;
    EXPECT_FALSE(flood.reaches(theValley()->portal)) << title;
  }
  EXPECT_TRUE(Flood(legs.back().at).reaches(theValley()->portal));
}

TEST(MayariGates, RunningAndFloatingAtACliffGainsNoHeight) {
  const Terrain& terrain = theValley()->terrain;
  Dream dream(theValley(), {legTitled("The Sunflower")});
  Random random(3);
  for (int cliffs = 0; cliffs < 40;) {
    const Vec2 place{random.between(-120, 120), random.between(-120, 120)};
    const float bearing = random.between(0, kTau);
    const Vec2 cliff = place + 5.0F * Vec2(-std::sin(bearing), -std::cos(bearing));
    const float floor = terrain.heightAt(place);
    if (terrain.isWild(place) || floor > 1 || floor < -1 || terrain.heightAt(cliff) < floor + 5) continue;
    ++cliffs;
    standAt(dream, place);
    dream.face(bearing);
    for (int tick = 0; tick < 200; ++tick) {
      const bool floats = cliffs % 2 == 0 && tick / (1 + cliffs) % 2 == 1;
      dream.tick(floats ? holding({Action::Forward, Action::Float}) : holding({Action::Forward}));
      ASSERT_LT(dream.spirit().feet().y, floor + spirit::kFloatRise + 2.2F) << place.x << ' ' << place.y;
    }
  }
}

}  // namespace
}  // namespace zygote::mayari
