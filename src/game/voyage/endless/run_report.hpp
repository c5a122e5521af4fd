// How a run stands, in words and figures. Outside Endless, neither does anything.
#pragma once

#include "game/game.hpp"
#include "game/voyage/rules/simulation.hpp"

namespace zygote::voyage::endless {

/// Amends the voyage's own summary.
void summariseRun(const Simulation& simulation, Summary& summary);
void describeRun(const Simulation& simulation, Json& status);

}  // namespace zygote::voyage::endless
