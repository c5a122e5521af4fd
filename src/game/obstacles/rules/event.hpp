#pragma once

#include <vector>

#include "core/algebra.hpp"

namespace zygote::obstacles {

/// Something that has just happened. Particles, sound and the HUD react to it.
struct Event {
  enum class Kind {
    // clang-format off
    Jumped, Landed, Boosted, Trapped, Launched, CrateHit, Tripped, DuckHit, StarTaken, GatePassed, Fell, Finished,
    Dived, Rolled, RolledDaringly, Flopped, Sprung, Stomped, ToyStarted, ToyStopped,
    // clang-format on
  };

  Kind kind = Kind::Jumped;
  Vec3 position{0};
  std::size_t index = 0;  ///< Of the duck, the star, the gate or the toy.
};

using Events = std::vector<Event>;

}  // namespace zygote::obstacles
