#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// Gives a shot its id and sets it going from its position.
void launch(const TickContext& tick, Shot shot);

/// Sweeps every shot to the first thing in its way.
void tickShots(const TickContext& tick);

}  // namespace zygote::voyage
