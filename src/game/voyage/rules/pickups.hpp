#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// Adds what the level planned. A mutation that is unnamed or already taken becomes another, or else glucose.
void placePickup(State& state, const PickupSpawn& plan);

void dropFood(const TickContext& tick, PickupKind kind, Vec3 position);

/// Draws food toward a player who needs it, and gives the player whatever was swum through.
void tickPickups(const TickContext& tick);

/// Food is left where it is until there is room for it. Rivals leave everything for the person.
bool wants(const Player& player, PickupKind kind);

}  // namespace zygote::voyage
