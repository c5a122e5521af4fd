#pragma once

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// The ovum in her shell and her cloud of cells and, once the player is in, the fusion and the first division.
void paintOvum(const SceneBuilder& scene);

}  // namespace zygote::voyage
