// What the autopilot does only in Endless.
#pragma once

#include "game/voyage/autopilot/intent.hpp"

namespace zygote::voyage::endless {

/// The way to the exit that it chooses: the daring one if it is bold, or nearly whole. Null until it is at the fork.
const FlowField* routeToExit(const Situation& now, const Style& style);

/// Whether a roll would throw out a wave at something.
bool isWorthWhirling(const Situation& now);

}  // namespace zygote::voyage::endless
