#pragma once

#include "game/obstacles/rules/race.hpp"

namespace zygote::obstacles {

struct Landing {
  physics::Hit ground;
  float seconds = 0;
};

/// Where a dive will touch down, if that is within `horizon` seconds and no wind meets it. The view rings the place,
/// and the autopilot times its roll by it.
std::optional<Landing> landingOfDive(const Race& race, float horizon);

}  // namespace zygote::obstacles
