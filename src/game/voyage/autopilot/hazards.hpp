// How a pilot gets through what a cave does. Each of these bends an Intent, and looks only at what is near.
#pragma once

#include "game/voyage/autopilot/intent.hpp"

namespace zygote::voyage {

/// Joins a jet that runs its way, and aims for the middle of a squeeze.
void takeRides(const Situation& now, Intent& intent);

/// Times a valve, or shoots a plug, that lies on the route. It says whether there is one.
bool passBarrier(const Situation& now, const FlowField& route, Intent& intent);

/// Slows down and holds its fire among sleepers.
void creep(const Situation& now, Intent& intent);

/// Steers round movers and the ovum's loose cloud, and round lamps too if it is `shy`.
void avoidObstacles(const Situation& now, bool shy, Intent& intent);

/// Steps out of the way of shots and lunges, or with `mayDodge` dodges them at the last moment.
void evade(const Situation& now, bool mayDodge, Intent& intent);

}  // namespace zygote::voyage
