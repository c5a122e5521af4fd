#pragma once

#include "game/voyage/view/gait.hpp"
#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// The point that the crosshair marks.
Vec3 aimPoint(const Placement& player);

/// The player, wearing each mutation, and the light that goes with it.
void paintPlayer(const SceneBuilder& scene, const Gait& gait);

/// Each rival in the water, in its own colour, and the one that has won the ovum.
void paintRivals(const SceneBuilder& scene, const Gaits& gaits);

/// The best run, if the ViewParams has one.
void paintGhost(const SceneBuilder& scene);

}  // namespace zygote::voyage
