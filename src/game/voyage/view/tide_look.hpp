#pragma once

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// The tide's surface, wherever the rules have it, and the green murk under it.
void paintTide(const SceneBuilder& scene);

}  // namespace zygote::voyage
