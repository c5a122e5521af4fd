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

/// |offset + t motion|^2 = radius^2 is the quadratic a t^2 + 2 b t + c = 0, with a = motion.motion,
/// b = offset.motion and c = offset.offset - radius^2. The point is outside if c > 0 and closing if b < 0. The
/// earlier root, (-b - sqrt(b^2 - a c)) / a, is written as c / (-b + sqrt(b^2 - a c)), which holds as a nears 0.
std::optional<double> timeToRadius(Precise offset, Precise motion, double radiusSquared) {
  const double b = glm::dot(offset, motion);
  const double c = squared(offset) - radiusSquared;
  const double discriminant = b * b - squared(motion) * c;
  if (std::min({discriminant, c}) < 0 || b >= 0) return std::nullopt;
  return c / (std::sqrt(discriminant) - b);
}

/// A sphere touches an edge's line when its centre enters the cylinder of the same radius round that line. Crossed with
/// the edge, the offset and the motion lose their parts along it, and the cylinder becomes a ball, all scaled by the
/// edge's length. The touch counts if it falls between the edge's ends.
std::optional<double> timeToEdge(Precise offset, Precise motion, double radius, Precise edge) {
  const auto time = timeToRadius(glm::cross(offset, edge), glm::cross(motion, edge), radius * radius * squared(edge));
  if (!time) return std::nullopt;
  const double along = glm::dot(offset + motion * *time, edge);
  return along >= 0 && along <= squared(edge) ? time : std::nullopt;
}

/// Whether a path keeps so far to the outside of one edge that a sphere on it can't touch the triangle.
bool passesBy(const Triangle& triangle, Precise normal, Precise first, Precise last, double radius) {
  const auto clearance = [&](Precise from, Precise to) {
    const Precise outward = glm::cross(to - from, normal);
    const double gap = std::min(glm::dot(first - from, outward), glm::dot(last - from, outward));
    return gap * std::abs(gap) - radius * radius * squared(outward);
  };
  return std::max({clearance(triangle.a, triangle.b), clearance(triangle.b, triangle.c),
                   clearance(triangle.c, triangle.a)}) > 0;
}

}  // namespace

std::optional<double> timeToBall(Precise offset, Precise motion, double radius) {
  return timeToRadius(offset, motion, radius * radius);
}

/// The centres at which the sphere touches the triangle fill a convex shape: a slab on the face, a cylinder on each
/// edge and a ball on each corner. The answer is the first of those that the centre enters. As the shape is convex,
/// a sphere that starts within it and is not moving nearer never comes nearer.
[[gnu::flatten]] std::optional<double> timeToTouch(Precise start, Precise motion, double radius,
                                                   const Triangle& triangle, double limit) {
  const Precise normal = triangle.normal();
  const double signedHeight = glm::dot(start - triangle.a, normal);
  const double height = std::abs(signedHeight);
  const double closing = glm::dot(motion, normal) * (signedHeight < 0 ? 1 : -1);

  if (height - radius > std::max(closing, 0.0) * limit) return std::nullopt;  // It never even reaches the plane.
  const double onPlane = height > radius ? (height - radius) / closing : 0;
  // The plane cuts the sphere in a disc, which is widest where the centre is nearest to it.
  const double min = std::clamp(height - closing * limit, 0.0, height);
  const double disc = std::sqrt(std::max(radius * radius - min * min, 0.0));
  if (passesBy(triangle, normal, start + motion * onPlane, start + motion * limit, disc)) return std::nullopt;

  if (height > radius) {
    if (isOver(triangle, normal, start + motion * onPlane)) return onPlane;
  } else if (const Precise away = start - nearestPoint(triangle, start); squared(away) <= radius * radius) {
    return glm::dot(away, motion) < 0 ? std::optional(0.0) : std::nullopt;
  }

  std::optional<double> first;
  for (const auto& [from, to] : edgesOf(triangle)) {
    for (const auto time :
         {timeToEdge(start - from, motion, radius, to - from), timeToBall(start - from, motion, radius)}) {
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
