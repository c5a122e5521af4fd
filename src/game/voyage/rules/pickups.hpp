#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// As PickupSpawn::secret: one that a cheat made, which is none of the level's.
inline constexpr int kUncountedSecret = -1;

/// Adds what the level planned. A mutation that is unnamed or already taken becomes another, or else glucose.
/// `index` is into Level::pickups, if it is one of those.
void placePickup(State& state, const PickupSpawn& plan, int index = -1);

void dropFood(const TickContext& tick, PickupKind kind, Vec3 position);

/// Draws food toward a player who needs it, and gives the player whatever was swum through.
void tickPickups(const TickContext& tick);

/// Food is left where it is until there is room for it. Rivals take only short-lived mutations.
bool wants(const Player& player, const Pickup& pickup);

/// Takes back its short-lived mutation, if it has one.
void repayLoan(Player& player);

}  // namespace zygote::voyage
