#pragma once

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// Shots, nets and pickups, with their lights.
void paintItems(const SceneBuilder& scene);

}  // namespace zygote::voyage
