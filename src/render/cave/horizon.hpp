#pragma once

#include <vector>

#include "render/bounds.hpp"

#include "world/world.hpp"

namespace zygote {

/// Occlusion culling by the height maps: what a cave's walls hide from a camera that is in its water.
///
/// Rays fan out from the eye across the map. Along each, the floor raises a horizon and the ceiling lowers one, and all
/// that can be seen further on lies in the window between them. Where the window shuts, the ray ends.
class Horizon {
 public:
  /// It hides nothing from a camera that is inside a wall. The world must last while it is asked.
  void lookFrom(const World& world, Vec3 eye);

  /// These err toward false, by enough to allow for the coarser mesh of distant walls.
  bool hides(const Sphere& sphere);
  bool hides(const Bounds& box);

 private:
  /// Slopes from the eye: rise over the distance across the map.
  struct Window {
    float low = 0;
    float high = 0;

    bool isOpen() const { return low < high; }
  };

  /// An upright cylinder.
  bool hides(Vec2 centre, float radius, float bottom, float top);
  /// A ray is traced only as far as it has been asked about.
  Window windowAt(int ray, std::size_t step);

  /// The range of each step, from 0 at the eye.
  static std::vector<float> stepRanges();

  std::vector<float> ranges_ = stepRanges();
  const World* world_ = nullptr;
  Vec3 eye_{0};
  std::vector<std::vector<Window>> rays_;
};

}  // namespace zygote
