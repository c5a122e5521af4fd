#pragma once

#include <vector>

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// The harmless siblings that stream along the route in shoals. Each one's place is a function of the time, so the
/// crowd costs nothing until it is drawn. One that falls far behind the player comes back, unseen, far ahead.
class Crowd {
 public:
  Crowd() = default;
  explicit Crowd(const Level& level);

  void paint(const SceneBuilder& scene) const;

 private:
  /// A cross-section of the passage.
  struct Station {
    Vec3 centre{0};
    Vec3 across{0};  ///< As long as there is room on both sides.
    Vec3 upward{0};
  };

  /// `lane` lies in the unit disc.
  Vec3 placeAt(float distance, Vec2 lane) const;

  std::vector<Station> stations_;  ///< Evenly spaced along the route from the start.
};

}  // namespace zygote::voyage
