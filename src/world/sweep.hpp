// A moving point or sphere against one shape. A time is a share of the motion: at time t the mover is at
// start + t * motion. These work in doubles, as a ray may cross the whole cave to meet a triangle a ten-thousandth
// of its length.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "core/algebra.hpp"

namespace zygote {

using Precise = glm::dvec3;

/// Counter-clockwise seen from its front.
struct Triangle {
  Precise a;
  Precise b;
  Precise c;

  Triangle(Precise first, Precise second, Precise third) : a(first), b(second), c(third) {}
  explicit Triangle(const std::array<Vec3, 3>& corners) : a(corners[0]), b(corners[1]), c(corners[2]) {}

  Precise normal() const { return glm::normalize(glm::cross(b - a, c - a)); }
};

/// When a point, which starts at `offset` from the centre of a ball and outside it, enters the ball. It may be after 1.
std::optional<double> timeToBall(Precise offset, Precise motion, double radius);

/// When a point passes through a triangle from the front: perhaps after 1, and infinity if never.
///
/// Möller and Trumbore's test. With the edges e = b - a and f = c - a, the crossing is where
///   start + t motion = a + u e + v f,   or   -t motion + u e + v f = s,   with s = start - a.
/// Cramer's rule solves these three equations by triple products, which share p = motion x f and q = s x e:
///   (t, u, v) = (q.f, p.s, q.motion) / p.e
/// The divisor is positive when the motion meets the front. The crossing is inside if u, v >= 0 and u + v <= 1.
/// The conditions are joined into one, because a processor can't predict any of them.
inline double timeToTriangle(Precise start, Precise motion, const Triangle& triangle) {
  constexpr double kSeam = 1e-7;    // Neighbours overlap by this share, so that no ray slips between them.
  constexpr double kBehind = 1e-3;  // A start that rounding has put this far behind the surface is on it.
  const Precise e = triangle.b - triangle.a;
  const Precise f = triangle.c - triangle.a;
  const Precise s = start - triangle.a;
  const Precise p = glm::cross(motion, f);
  const Precise q = glm::cross(s, e);
  const double divisor = glm::dot(p, e);
  const double u = glm::dot(p, s);
  const double v = glm::dot(q, motion);
  const double inside = std::min(std::min(u, v), divisor - u - v) + kSeam * divisor;
  if (std::min(inside, divisor) <= 0) return std::numeric_limits<double>::infinity();
  const double time = glm::dot(q, f) / divisor;
  if (time >= 0) return time;
  return time * time * glm::dot(motion, motion) < kBehind * kBehind ? 0 : std::numeric_limits<double>::infinity();
}

/// When a sphere first touches a triangle, if that is no later than `limit`. One that already touches it is stopped,
/// at time 0, only if it is moving nearer.
std::optional<double> timeToTouch(Precise start, Precise motion, double radius, const Triangle& triangle, double limit);

Precise nearestPoint(const Triangle& triangle, Precise point);

}  // namespace zygote
