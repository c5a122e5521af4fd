#pragma once

#include <optional>

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// Where a shot from `from` should meet an enemy: ahead of it if it moves. Nothing if it can't be hurt from there.
/// Of several weak points, it is the one nearest to `heading`.
std::optional<Vec3> markOn(const Enemy& enemy, Vec3 from, Vec3 heading);

/// The same, of the other player that is nearest to `heading` and within `angle` of it. Only in a party is there any.
std::optional<Vec3> markOnOpponent(const TickContext& tick, Vec3 from, Vec3 heading, float angle);

/// Helps the player's aim, fires if asked to, and lets the enzyme return.
void tickWeapon(const TickContext& tick, const Input& input);

}  // namespace zygote::voyage
