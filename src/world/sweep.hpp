// A moving point or sphere against one shape. A time is a share of the motion: at time t the mover is at
// start + t * motion. These work in doubles, as a ray may cross the whole cave to meet a triangle a ten-thousandth
// of its length.
#pragma once

#include <array>
#include <optional>

#include "core/algebra.hpp"

namespace zygote {

using Precise = glm::dvec3;

/// Counter-clockwise seen from its front.
struct Triangle {
  Precise a;
  Precise b;
  Precise c;

  explicit Triangle(const std::array<Vec3, 3>& corners) : a(corners[0]), b(corners[1]), c(corners[2]) {}

  Precise normal() const { return glm::normalize(glm::cross(b - a, c - a)); }
};

/// When a point, which starts at `offset` from the centre of a ball and outside it, enters the ball. It may be after 1.
std::optional<double> timeToBall(Precise offset, Precise motion, double radius);

/// When a point passes through a triangle from the front. It may be after 1.
std::optional<double> timeToTriangle(Precise start, Precise motion, const Triangle& triangle);

/// When a sphere first touches a triangle, if that is no later than `limit`. One that already touches it is stopped,
/// at time 0, only if it is moving nearer.
std::optional<double> timeToTouch(Precise start, Precise motion, double radius, const Triangle& triangle, double limit);

Precise nearestPoint(const Triangle& triangle, Precise point);

}  // namespace zygote
