#pragma once

#include <vector>

#include "core/algebra.hpp"

namespace zygote::obstacles {

/// Something that has just happened. Particles, sound and the HUD react to it.
struct Event {
  enum class Kind { Jumped, Landed, Boosted, Trapped, Launched, CrateHit, Tripped, DuckHit, StarTaken, Fell, Finished };

  Kind kind = Kind::Jumped;
  Vec3 position{0};
  std::size_t index = 0;  ///< Of the duck or the star.
};

using Events = std::vector<Event>;

}  // namespace zygote::obstacles
