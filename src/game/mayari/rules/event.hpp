#pragma once

#include <vector>

#include "core/algebra.hpp"

namespace zygote::mayari {

/// Something that happened in a tick, for the view to show and to sound.
struct Event {
  enum class Kind {
    DayCalled,
    NightCalled,
    FloatBegan,
    FloatSpent,
    Landed,
    Bounced,
    Splashed,
    Strayed,  ///< She is where the level never meant her to be.
    PutBack,
    LanternLit,
    HintAsked,
    ShardFound,
    BoulderSplashed,
    BoulderSeated,
    BoulderLeft,
    BoulderReturned,
    PortalReached,
  };

  Kind kind{};
  Vec3 at{0};
};

using Events = std::vector<Event>;

}  // namespace zygote::mayari
