// The sound that follows how things stand, and not what has just happened.
#pragma once

#include <vector>

#include "game/voyage/rules/state.hpp"
#include "stage/soundscape.hpp"

namespace zygote::voyage {

std::vector<Sound> ambientLoops(const Level& level, const State& state);

/// From 0 to 1: the greatest of what a fight, a boss, the tide and a close race each call for.
float musicIntensity(const Level& level, const State& state);

}  // namespace zygote::voyage
