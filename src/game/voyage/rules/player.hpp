#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// Steers, strokes and moves the player, and lets the water and the mutations do their work.
void tickPlayer(const TickContext& tick, const Input& input);

/// The cave, unless the player may pass through it.
const World* wallsFor(const TickContext& tick, const Player& player);

}  // namespace zygote::voyage
