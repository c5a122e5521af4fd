#pragma once

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// The light that leads the way. It keeps to the guiding route, as far ahead as the player can still see it. It dims
/// near the crosshair and in a fight, so as not to outshine an enemy, and is out in a level's dark stretch.
class Beacon {
 public:
  void cut(const Level& level, const State& state);
  void advance(const Level& level, const State& state);
  void paint(const SceneBuilder& scene) const;

  Vec3 position(float blend = 1) const { return glm::mix(wake_[1], wake_[0], blend); }

 private:
  static constexpr std::size_t kWakeTicks = 48;

  float brightness_ = 1;
  float wantedBrightness_ = 1;
  Vec3 target_{0};
  Vec3 lead_{0};                         ///< Eases toward the target, as the light does toward this.
  std::array<Vec3, kWakeTicks> wake_{};  ///< Where it has been, the latest first.
};

}  // namespace zygote::voyage
