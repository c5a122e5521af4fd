#pragma once

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// Where the beacon is out, motes stream along every passage toward the goal, and are brightest where streams bend
/// and meet.
void paintFlow(const SceneBuilder& scene);

}  // namespace zygote::voyage
