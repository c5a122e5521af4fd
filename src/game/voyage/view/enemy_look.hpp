#pragma once

#include "game/voyage/view/gait.hpp"
#include "game/voyage/view/painter.hpp"

namespace zygote::voyage {

/// Every enemy in range, with the warning of any that is about to strike.
void paintEnemies(const Painter& painter, const Gaits& gaits);

}  // namespace zygote::voyage
