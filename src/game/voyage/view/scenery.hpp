#pragma once

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// What stays where the level put it: acid, mucus, checkpoints and the passage onward.
void paintScenery(const SceneBuilder& scene);

/// Outlines every sphere that the rules collide with.
void paintCollisionShapes(const SceneBuilder& scene);

}  // namespace zygote::voyage
