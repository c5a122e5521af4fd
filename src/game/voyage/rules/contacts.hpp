// Bodies that meet bodies.
#pragma once

#include <optional>

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// If two bodies touched at any time in the last tick, the direction from the second to the first at that time.
/// `reach` is how far apart still counts as touching.
std::optional<Vec3> contactNormal(const Body& first, const Body& second, float reach = 0);

/// Settles every meeting between players and enemies, of either with either.
void tickContacts(const TickContext& tick);

}  // namespace zygote::voyage
