#pragma once

#include "game/voyage/view/painter.hpp"

namespace zygote::voyage {

/// Shots and pickups, with their lights.
void paintItems(const Painter& painter);

/// What stays where the level put it: acid, mucus, checkpoints and the passage onward.
void paintScenery(const Painter& painter);

/// Outlines every sphere that the rules collide with.
void paintCollisionShapes(const Painter& painter);

}  // namespace zygote::voyage
