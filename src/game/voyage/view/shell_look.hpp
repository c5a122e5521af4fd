#pragma once

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// What is on the ovum's shell: its grain, its thin spots, and the hole that each swimmer is burning.
void paintShellSurface(const SceneBuilder& scene, float opacity);

}  // namespace zygote::voyage
