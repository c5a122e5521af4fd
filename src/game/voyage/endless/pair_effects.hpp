#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage::endless {

/// Lets each pair in the loadout answer this tick's events.
void expressPairs(const TickContext& tick, const Loadout& loadout);

}  // namespace zygote::voyage::endless
