// Each cave borrows the colours and music of one of the campaign's levels, and favours what that level is known for.
#pragma once

#include <cstdint>
#include <string_view>

#include "world/carver/sketch.hpp"

namespace zygote::voyage::endless {

/// What a chamber holds.
enum class Encounter { Skirmish, Hunt, Pool, Wheels, Arms, Crypt, Nets, Debris };
/// What a tunnel holds.
enum class Obstacle { Sparks, Jet, Plug, Squeeze, Valve, Wheel };

struct Theme {
  std::string_view level;
  Encounter encounter;
  Obstacle obstacle;
  std::string_view ornament;  ///< A model.
  float ornamentHeight = 0;   ///< From 0 on the floor to 1 at the ceiling.
  float ornamentScale = 1;
  Pleats pleats;
  Relief polyps;
};

/// Every ten caves of a run have each of the ten once.
const Theme& themeAt(std::uint64_t seed, int depth);

}  // namespace zygote::voyage::endless
