// A cave as its designer thinks of it: passages, chambers and pillars on a plan. Lengths are in world units.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/world.hpp"

namespace zygote {

/// The cross-section of a passage at one point: an ellipse.
struct Knot {
  Vec2 place{0};  ///< X and Z.
  float elevation = 0;
  float halfWidth = 20;
  float halfHeight = 14;
};

/// Regular folds in a passage's wall. `period` alone makes rings, `around` alone makes ridges that run lengthwise,
/// and the two together make a spiral.
struct Pleats {
  float depth = 0;
  float period = 0;       ///< Between folds, along the passage. 0 for none; its sign is the way that a spiral turns.
  int around = 0;         ///< How many folds a cross-section cuts.
  bool mirrored = false;  ///< Left and right turn opposite ways, so that a spiral becomes chevrons.
};

/// A smooth curve through its knots. With a single knot it is a round chamber, and its pleats are ripples and spokes.
struct Passage {
  std::vector<Knot> knots;
  Pleats pleats;
  std::string name;  ///< By which a level places things in it. It may be empty.

  /// The cross-section at a `position` that is 0 at the first knot, 1 at the second, and so on.
  Knot at(float position) const;
};

struct Disc {
  Vec2 place{0};
  float radius = 1;
};

/// A pattern that covers the whole cave.
struct Relief {
  float size = 20;  ///< From one feature to the next.
  float depth = 0;  ///< Negative turns bumps into pits.
};

struct Sketch {
  std::uint64_t seed = 1;
  Vec2 extent{768};
  float cellSize = 1.2F;
  HeightRange heights{-100, 100};  ///< Of both maps.

  std::vector<Passage> passages;
  std::vector<Disc> pillars;  ///< Each is given at its waist.
  std::vector<Disc> basins;   ///< Bowls in the floor with a level brim, which can hold a pool.

  Relief swells{60, 4};   ///< Slow bulges, so that no two sections are alike.
  Relief cobbles{13, 1};  ///< Packed cushions.
  Relief ridges{50, 0};   ///< Folds that meander, as on a brain coral.
  Relief polyps{30, 0};   ///< Fingers that stand on the floor and hang from the roof, off the middle of a passage.
};

struct CaveMaps {
  HeightMap floor;
  HeightMap ceiling;
  WorldShape shape;
};

CaveMaps carve(const Sketch& sketch);

/// About how many times carving would visit a vertex, which its time is in proportion to.
double carvingWork(const Sketch& sketch);

}  // namespace zygote
