#include "world/sweep.hpp"

#include <algorithm>
#include <utility>

namespace zygote {
namespace {

double squared(Precise vector) {
  return glm::dot(vector, vector);
}

std::array<std::pair<Precise, Precise>, 3> edgesOf(const Triangle& triangle) {
  return {{{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}};
}

/// Whether the point is straight in front of the triangle or behind it: that is, to the left of every edge.
bool isOver(const Triangle& triangle, Precise normal, Precise point) {
  const auto leftOf = [&](Precise from, Precise to) {
    return glm::dot(glm::cross(to - from, point - from), normal) >= 0;
  };
  return leftOf(triangle.a, triangle.b) && leftOf(triangle.b, triangle.c) && leftOf(triangle.c, triangle.a);
}

/// A sphere touches an edge's line when its centre enters the cylinder of the same radius round that line. Take away
/// from both the offset and the motion their parts along the line, and the cylinder becomes a ball. The touch counts
/// if it falls between the edge's ends.
std::optional<double> timeToEdge(Precise start, Precise motion, double radius, Precise from, Precise to) {
  const Precise edge = to - from;
  const double offsetAlong = glm::dot(start - from, edge) / squared(edge);
  const double motionAlong = glm::dot(motion, edge) / squared(edge);
  const auto time = timeToBall(start - from - edge * offsetAlong, motion - edge * motionAlong, radius);
  if (!time) return std::nullopt;
  const double along = offsetAlong + motionAlong * *time;
  return along >= 0 && along <= 1 ? time : std::nullopt;
}

}  // namespace

/// |offset + t motion|^2 = radius^2 is the quadratic a t^2 + 2 b t + c = 0, with a = motion.motion,
/// b = offset.motion and c = offset.offset - radius^2. The point is outside if c > 0 and closing if b < 0. The
/// earlier root, (-b - sqrt(b^2 - a c)) / a, is written as c / (-b + sqrt(b^2 - a c)), which holds as a nears 0.
std::optional<double> timeToBall(Precise offset, Precise motion, double radius) {
  const double b = glm::dot(offset, motion);
  const double c = squared(offset) - radius * radius;
  if (b >= 0 || c < 0) return std::nullopt;
  const double discriminant = b * b - squared(motion) * c;
  if (discriminant < 0) return std::nullopt;
  return c / (std::sqrt(discriminant) - b);
}

/// Möller and Trumbore's test. With the edges e = b - a and f = c - a, the crossing is where
///   start + t motion = a + u e + v f,   or   -t motion + u e + v f = s,   with s = start - a.
/// Cramer's rule solves these three equations by triple products, which share p = motion x f and q = s x e:
///   (t, u, v) = (q.f, p.s, q.motion) / p.e
/// The divisor is positive when the motion meets the front. The crossing is inside if u, v >= 0 and u + v <= 1.
std::optional<double> timeToTriangle(Precise start, Precise motion, const Triangle& triangle) {
  constexpr double kSeam = 1e-7;    // Neighbours overlap by this share, so that no ray slips between them.
  constexpr double kBehind = 1e-3;  // A start that rounding has put this far behind the surface is on it.
  const Precise e = triangle.b - triangle.a;
  const Precise f = triangle.c - triangle.a;
  const Precise p = glm::cross(motion, f);
  const double divisor = glm::dot(p, e);
  if (divisor <= 0) return std::nullopt;
  const Precise s = start - triangle.a;
  const Precise q = glm::cross(s, e);
  const double u = glm::dot(p, s);
  const double v = glm::dot(q, motion);
  if (std::min(u, v) < -kSeam * divisor || u + v > (1 + kSeam) * divisor) return std::nullopt;
  const double time = glm::dot(q, f) / divisor;
  if (time >= 0) return time;
  return time * time * squared(motion) < kBehind * kBehind ? std::optional(0.0) : std::nullopt;
}

/// The centres at which the sphere touches the triangle fill a convex shape: a slab on the face, a cylinder on each
/// edge and a ball on each corner. The answer is the first of those that the centre enters. As the shape is convex,
/// a sphere that starts within it and is not moving nearer never comes nearer.
std::optional<double> timeToTouch(Precise start, Precise motion, double radius, const Triangle& triangle,
                                  double limit) {
  const Precise normal = triangle.normal();
  const double signedHeight = glm::dot(start - triangle.a, normal);
  const double height = std::abs(signedHeight);
  const double closing = glm::dot(motion, normal) * (signedHeight < 0 ? 1 : -1);

  if (height > radius) {
    if (height - radius > closing * limit) return std::nullopt;  // It never even reaches the plane.
    const double time = (height - radius) / closing;
    if (isOver(triangle, normal, start + motion * time)) return time;
  } else if (const Precise away = start - nearestPoint(triangle, start); squared(away) <= radius * radius) {
    return glm::dot(away, motion) < 0 ? std::optional(0.0) : std::nullopt;
  }

  std::optional<double> first;
  for (const auto& [from, to] : edgesOf(triangle)) {
    for (const auto time : {timeToEdge(start, motion, radius, from, to), timeToBall(start - from, motion, radius)}) {
      if (time && *time <= first.value_or(limit)) first = time;
    }
  }
  return first;
}

Precise nearestPoint(const Triangle& triangle, Precise point) {
  const Precise normal = glm::cross(triangle.b - triangle.a, triangle.c - triangle.a);
  if (isOver(triangle, normal, point)) return point - normal * (glm::dot(point - triangle.a, normal) / squared(normal));
  Precise nearest = triangle.a;
  for (const auto& [from, to] : edgesOf(triangle)) {
    const Precise edge = to - from;
    const Precise onEdge = from + edge * std::clamp(glm::dot(point - from, edge) / squared(edge), 0.0, 1.0);
    if (squared(point - onEdge) < squared(point - nearest)) nearest = onEdge;
  }
  return nearest;
}

}  // namespace zygote
