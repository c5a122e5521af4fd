#pragma once

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// The specks that hang in the water, and show by their streaks the player's speed, the surge and the current.
/// They tile all space, and only the tile round the camera is drawn.
class Motes {
 public:
  /// One tick of the water's flow round the player.
  void drift(const Level& level, const State& state);
  void paint(const SceneBuilder& scene) const;

  Vec3 flow() const { return flow_; }

 private:
  Vec3 flow_{0};
  Vec3 carried_{0};
};

}  // namespace zygote::voyage
