#pragma once

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// Each jet as a river of streaks, with the cilia that drive it.
void paintJets(const SceneBuilder& scene);

}  // namespace zygote::voyage
