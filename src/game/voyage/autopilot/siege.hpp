// How a pilot plays the set pieces: a boss, and the ovum.
#pragma once

#include "game/voyage/autopilot/intent.hpp"

namespace zygote::voyage {

inline constexpr float kSiegeRange = 60;

/// For one who has the boss in sight. `food` is the nearest that it wants.
Intent besiege(const Situation& now, const Enemy& boss, std::optional<Vec3> food);

/// A rival leaves the boss to the person, and circles it at a safe distance.
Intent circleBoss(const Situation& now, const Enemy& boss);

/// Nothing until it has come to her. One that `seeks` circles her until it sees a thin spot.
std::optional<Intent> enterOvum(const Situation& now, bool seeks);

}  // namespace zygote::voyage
