#pragma once

#include "game/voyage/view/gait.hpp"
#include "game/voyage/view/painter.hpp"

namespace zygote::voyage {

/// The point that the crosshair marks.
Vec3 aimPoint(const Placement& player);

/// The player, wearing each mutation, and the light that goes with it.
void paintPlayer(const Painter& painter, const Gait& gait);

/// The best run, if the Viewing has one.
void paintGhost(const Painter& painter);

}  // namespace zygote::voyage
