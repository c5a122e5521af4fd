// Puts a draft's mechanisms into the level that is being built.
#pragma once

#include "game/voyage/level/surveyor.hpp"

namespace zygote::voyage {

/// Jets, shortcuts and glands, which the routes take account of.
void placeWaymarks(const Draft& draft, const Surveyor& surveyor, Level& level);

/// The rest, once the routes are planned.
void placeMechanisms(const Draft& draft, const Surveyor& surveyor, Level& level);

}  // namespace zygote::voyage
