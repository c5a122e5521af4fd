// Finds the first triangle that a ray meets, by stepping from square to square in the order that it crosses them.
#pragma once

#include <optional>

#include "world/world.hpp"

namespace zygote {

struct RayHit {
  double time = 0;  ///< The share of the motion made.
  Vec3 normal{0};
};

/// The ray starts in the water, and stays within the rim until the time `limit`.
std::optional<RayHit> walkRay(const World& world, Vec3 from, Vec3 motion, double limit);

}  // namespace zygote
