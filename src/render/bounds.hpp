#pragma once

#include <algorithm>

#include "core/algebra.hpp"

namespace zygote {

/// A box along the axes, grown to hold what it is given.
struct Bounds {
  Vec3 low{INFINITY};
  Vec3 high{-INFINITY};

  void add(Vec3 point) { add(Sphere{point, 0}); }
  void add(const Sphere& sphere) {
    low = glm::min(low, sphere.centre - sphere.radius);
    high = glm::max(high, sphere.centre + sphere.radius);
  }

  bool empty() const { return !(low.x <= high.x); }
  /// Of negative radius if it is empty.
  Sphere sphere() const { return empty() ? Sphere{{}, -1} : Sphere{(low + high) / 2.0F, glm::distance(low, high) / 2}; }
};

/// At least the most that a matrix lengthens any vector, even if it shears (by Gershgorin's theorem).
inline float greatestStretch(const Mat4& matrix) {
  const Mat3 gram = glm::transpose(Mat3(matrix)) * Mat3(matrix);
  const Vec3 sums = glm::abs(gram[0]) + glm::abs(gram[1]) + glm::abs(gram[2]);
  return std::sqrt(std::max({sums.x, sums.y, sums.z}));
}

inline Sphere transformed(const Sphere& sphere, const Mat4& matrix) {
  return {Vec3(matrix * Vec4(sphere.centre, 1)), sphere.radius * greatestStretch(matrix)};
}

}  // namespace zygote
