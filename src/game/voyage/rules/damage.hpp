// What a blow does.
#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// A hit from something at `source`. A dodge, the shield, the moment of grace after a hit and `god` may each stop it.
void hurtPlayer(const TickContext& tick, float damage, Vec3 source, Harm harm);

/// A hit from another player, which also slows.
void staggerPlayer(const TickContext& tick, float damage, Vec3 source, std::size_t attacker);
/// Takes from the membrane with nothing to stop it but `god`.
void wearPlayer(const TickContext& tick, float damage, Harm harm);

/// `direction` is the blow's. A boss's hide takes no harm: see hurtWeakPoint.
void hurtEnemy(const TickContext& tick, Enemy& enemy, float damage, Vec3 direction);
void hurtWeakPoint(const TickContext& tick, Enemy& boss, WeakPoint& point, float damage, Vec3 direction);

/// Hurts every enemy and open weak point that touches `blast`, except the enemy `spared`.
void hurtAllWithin(const TickContext& tick, const Sphere& blast, float damage, Id spared = kNoId);

}  // namespace zygote::voyage
