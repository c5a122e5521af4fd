#pragma once

#include "game/voyage/view/gait.hpp"
#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// What is left of a destroyed enemy, which swells and fades.
struct Husk {
  Species species = Species::Fighter;
  Placement placement;
  float radius = 1;
  int plan = -1;  ///< As in an Enemy.
  float age = 0;

  /// A larger one takes longer.
  float seconds() const { return 0.15F + 0.3F * radius; }
};

void paintHusk(const SceneBuilder& scene, const Husk& husk);

/// Every enemy in range, with the warning of any that is about to strike.
void paintEnemies(const SceneBuilder& scene, const Gaits& gaits);

}  // namespace zygote::voyage
