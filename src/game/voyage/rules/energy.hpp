// Energy: earned by swimming well, and spent on a dash or a dodge.
#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

void earnEnergy(const TickContext& tick, float amount);

/// For a stroke that has just been made. A `held` one came from the key that swims by itself.
void rewardStroke(const TickContext& tick, bool held);

/// For where the player has just swum: along a wall, or behind another.
void rewardLine(const TickContext& tick);

/// Dashes or dodges, if the input asks and there is energy for it.
void spendEnergy(const TickContext& tick, const Input& input);

}  // namespace zygote::voyage
