// What a blow does.
#pragma once

#include "game/voyage/rules/step.hpp"

namespace zygote::voyage {

/// A hit from something at `source`. The shield, the moment of grace after a hit and `god` may each stop it.
void hurtPlayer(const Step& step, float damage, Vec3 source);

/// Takes from the membrane with nothing to stop it but `god`.
void wearPlayer(const Step& step, float damage);

/// `direction` is the blow's. The macrophage's hide takes no harm: see hurtWeakPoint.
void hurtEnemy(const Step& step, Enemy& enemy, float damage, Vec3 direction);
void hurtWeakPoint(const Step& step, Enemy& macrophage, WeakPoint& point, float damage, Vec3 direction);

/// Hurts every enemy and open weak point that touches `blast`, except the enemy `spared`.
void hurtAllWithin(const Step& step, const Sphere& blast, float damage, Id spared = kNoId);

}  // namespace zygote::voyage
