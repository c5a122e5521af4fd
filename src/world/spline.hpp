#pragma once

#include <optional>
#include <vector>

#include "core/algebra.hpp"

namespace zygote {

/// The Catmull-Rom curve, which runs from `b` at 0 to `c` at 1.
template <typename Value>
Value catmullRom(Value a, Value b, Value c, Value d, float t) {
  return b + 0.5F * t * (c - a + t * (2.0F * a - 5.0F * b + 4.0F * c - d + t * (3.0F * (b - c) + d - a)));
}

/// A smooth path through some points, measured by the distance along it. It is kept as short straight pieces.
class Spline {
 public:
  struct Nearest {
    float along = 0;
    Vec3 point{0};
    float gap = 0;
  };

  Spline() = default;
  /// Through two points or more. A `loop` goes on from the last to the first.
  explicit Spline(const std::vector<Vec3>& points, bool loop = false);

  bool empty() const { return points_.empty(); }
  bool isLoop() const { return loop_; }
  float length() const { return empty() ? 0 : distances_.back(); }
  const std::vector<Vec3>& points() const { return points_; }

  /// Beyond its ends a loop goes round again, and any other stays at the end.
  Vec3 at(float along) const;
  Vec3 directionAt(float along) const;
  /// Its nearest point, if that is `within` reach.
  std::optional<Nearest> nearest(Vec3 point, float within) const;

 private:
  static constexpr std::size_t kPiecesInABound = 12;

  bool loop_ = false;
  std::vector<Vec3> points_;
  std::vector<float> distances_;  ///< Of each point from the first.
  std::vector<Sphere> bounds_;    ///< Round each run of pieces, so that `nearest` can pass over most.
};

}  // namespace zygote
