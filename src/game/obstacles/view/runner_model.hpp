// The runner as it is seen: a tree of rigid parts, and the gait that moves them.
#pragma once

#include "game/obstacles/rules/race.hpp"
#include "game/obstacles/view/scene_object.hpp"
#include "game/obstacles/view/wardrobe.hpp"

namespace zygote::obstacles {

/// Cycles of two steps in a second, at running speed.
inline constexpr float kStrideRate = 2.5F;

/// It is posed by Snapshot::gait.
SceneObject buildRunner(const Wardrobe& wardrobe);

/// The gait a tick later.
Gait advanceGait(Gait gait, const Race& race, const Events& events);

}  // namespace zygote::obstacles
