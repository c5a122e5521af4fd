#pragma once

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// The level's own models, each playing its clip. One that drifts follows a path that is a function of the time.
void paintOrnaments(const SceneBuilder& scene);

}  // namespace zygote::voyage
