#include "scene/shapes.hpp"

#include <algorithm>
#include <cassert>
#include <map>

namespace zygote {
namespace {

constexpr int kRoundSides = 24;

std::uint32_t addVertex(Primitive& mesh, const Vertex& vertex) {
  mesh.vertices.push_back(vertex);
  return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
}

/// Leaves out a triangle that has shrunk to a line, as half of those round a pole do.
void addTriangle(Primitive& mesh, std::uint32_t first, std::uint32_t second, std::uint32_t third) {
  if (first == second || second == third || third == first) return;
  mesh.indices.insert(mesh.indices.end(), {first, second, third});
}

/// A cross-section of a tube.
struct Ring {
  Vertex centre;                 ///< Its vertices inherit the bones.
  float radius = 0;              ///< At 0 the ring is one vertex.
  Quat orientation{1, 0, 0, 0};  ///< Takes y to the direction that the tube runs in.
};

/// Stretches a smooth skin over the rings.
Primitive loft(std::span<const Ring> rings, int sides) {
  Primitive mesh;
  std::vector<std::uint32_t> previous;
  for (const Ring& ring : rings) {
    std::vector<std::uint32_t> current;
    for (int side = 0; side < sides; ++side) {
      const float angle = kTau * static_cast<float>(side) / static_cast<float>(sides);
      Vertex vertex = ring.centre;
      vertex.position += ring.orientation * Vec3(std::sin(angle), 0, std::cos(angle)) * ring.radius;
      current.push_back(side > 0 && ring.radius == 0 ? current.front() : addVertex(mesh, vertex));
    }
    for (std::size_t side = 0; side < previous.size(); ++side) {
      const std::size_t next = (side + 1) % previous.size();
      addTriangle(mesh, previous[side], previous[next], current[next]);
      addTriangle(mesh, previous[side], current[next], current[side]);
    }
    previous = std::move(current);
  }
  smoothNormals(mesh);
  return mesh;
}

/// Adds the surface that a line of (radius, y) points sweeps about the y axis. It meets the others at a crease.
void addRevolved(Primitive& mesh, const std::vector<Vec2>& line, int sides) {
  std::vector<Ring> rings(line.size());
  for (std::size_t i = 0; i < line.size(); ++i) rings[i] = {{Vec3(0, line[i].y, 0)}, line[i].x};
  append(mesh, loft(rings, sides), Mat4(1));
}

/// `outline` runs upward.
Primitive revolveWithLids(const std::vector<Vec2>& outline, int sides) {
  Primitive mesh;
  addRevolved(mesh, outline, sides);
  if (outline.front().x > 0) addRevolved(mesh, {{0, outline.front().y}, outline.front()}, sides);
  if (outline.back().x > 0) addRevolved(mesh, {outline.back(), {0, outline.back().y}}, sides);
  return mesh;
}

/// The Catmull-Rom curve through all but the first and last of `points`, which only steer its ends.
template <typename Point>
std::vector<Point> curveThrough(const std::vector<Point>& points, int steps) {
  std::vector<Point> curve;
  for (std::size_t i = 1; i + 2 < points.size(); ++i) {
    const Point startSlope = (points[i + 1] - points[i - 1]) / 2.0F;
    const Point endSlope = (points[i + 2] - points[i]) / 2.0F;
    for (int step = 0; step < steps; ++step) {
      const float t = static_cast<float>(step) / static_cast<float>(steps);
      curve.push_back(glm::mix(points[i], points[i + 1], t * t * (3 - 2 * t)) +
                      t * (1 - t) * (startSlope * (1 - t) - endSlope * t));
    }
  }
  curve.push_back(points[points.size() - 2]);
  return curve;
}

/// Where a profile would go next: across the axis from a pole, which rounds it, and otherwise straight on.
Vec2 beyond(Vec2 end, Vec2 neighbour) {
  return end.x == 0 ? Vec2(-neighbour.x, neighbour.y) : 2.0F * end - neighbour;
}

/// Blends a link's bone with its neighbours' by a quadratic B-spline, so that a bend has no kink.
void weigh(Vertex& vertex, int link, float along, int links) {
  vertex.bones = {static_cast<std::uint16_t>(std::max(link - 1, 0)), static_cast<std::uint16_t>(link),
                  static_cast<std::uint16_t>(std::min(link + 1, links - 1)), 0};
  const float before = (1 - along) * (1 - along) / 2;
  const float after = along * along / 2;
  vertex.weights = {before, 1 - before - after, after, 0};
}

Ring poleBeyond(Ring end, float direction) {
  constexpr float kBulge = 0.7F;
  end.centre.position += end.orientation * kUp * (end.radius * kBulge * direction);
  end.radius = 0;
  return end;
}

}  // namespace

Primitive makeCube() {
  Primitive mesh;
  for (const Vec3 normal : {kRight, -kRight, kUp, -kUp, kForward, -kForward}) {
    const Vec3 across(normal.y, normal.z, normal.x);
    const Vec3 up = glm::cross(normal, across);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
      addVertex(mesh, {normal / 2.0F + across * (corner.x - 0.5F) + up * (corner.y - 0.5F), normal, corner});
    }
    addTriangle(mesh, first, first + 1, first + 2);
    addTriangle(mesh, first, first + 2, first + 3);
  }
  return mesh;
}

Primitive makeCone() {
  // The ring near the tip keeps the tip's own normal from spreading down the side.
  return revolveWithLids({{1, -1}, {0.05F, 0.9F}, {0, 1}}, kRoundSides);
}

Primitive makeCylinder() {
  return revolveWithLids({{1, -1}, {1, 1}}, kRoundSides);
}

Primitive makeBlob(int detail, const std::function<float(Vec3 direction)>& radiusToward) {
  // An icosahedron: two poles, and between them a belt of ten corners that zigzags.
  std::array<Vec3, 12> corners{};
  for (std::size_t i = 0; i < 10; ++i) {
    const float angle = kTau * static_cast<float>(i) / 10;
    corners[i] = glm::normalize(Vec3(std::sin(angle), i % 2 ? -0.5F : 0.5F, std::cos(angle)));
  }
  corners[10] = kUp;
  corners[11] = -kUp;

  // A vertex is known by its share of each corner, so the faces on both sides of an edge find the same one.
  Primitive mesh;
  std::map<std::array<int, 12>, std::uint32_t> known;
  const auto addFace = [&](std::size_t first, std::size_t second, std::size_t third) {
    const auto at = [&](int across, int up) {
      std::array<int, 12> shares{};
      shares[first] = detail - across - up;
      shares[second] = across;
      shares[third] = up;
      if (const auto found = known.find(shares); found != known.end()) return found->second;
      Vec3 direction(0);
      for (std::size_t i = 0; i < corners.size(); ++i) direction += corners[i] * static_cast<float>(shares[i]);
      direction = glm::normalize(direction);
      return known[shares] = addVertex(mesh, {direction * radiusToward(direction)});
    };
    for (int up = 0; up < detail; ++up) {
      for (int across = 0; across + up < detail; ++across) {
        const std::array corner{at(across, up), at(across + 1, up), at(across, up + 1)};
        addTriangle(mesh, corner[0], corner[1], corner[2]);
        if (across + up + 1 < detail) addTriangle(mesh, corner[1], at(across + 1, up + 1), corner[2]);
      }
    }
  };
  for (std::size_t i = 0; i < 10; i += 2) {
    addFace(i, (i + 2) % 10, 10);
    addFace(i, i + 1, (i + 2) % 10);
    addFace(i + 1, (i + 3) % 10, (i + 2) % 10);
    addFace(i + 1, 11, (i + 3) % 10);
  }
  smoothNormals(mesh);
  return mesh;
}

Primitive makeLathe(std::span<const Vec2> profile, int sides, int rings) {
  constexpr float kThinnest = 1e-4F;
  std::vector<Vec2> points(profile.begin(), profile.end());
  if (points.front().y > points.back().y) std::ranges::reverse(points);
  points.insert(points.begin(), beyond(points[0], points[1]));
  points.push_back(beyond(points.back(), points[points.size() - 2]));

  std::vector<Vec2> outline = curveThrough(points, rings);
  for (std::size_t i = 1; i + 1 < outline.size(); ++i) outline[i].x = std::max(outline[i].x, kThinnest);
  return revolveWithLids(outline, sides);
}

Primitive makeStrand(std::span<const Vec3> spine, const std::function<float(float along)>& radiusAt, int sides,
                     int rings) {
  constexpr float kThinnest = 1e-4F;
  std::vector<Vec3> points(spine.begin(), spine.end());
  points.insert(points.begin(), 2.0F * points[0] - points[1]);
  points.push_back(2.0F * points.back() - points[points.size() - 2]);
  const std::vector<Vec3> curve = curveThrough(points, rings);

  const int links = static_cast<int>(spine.size()) - 1;
  std::vector<Ring> tube;
  Ring ring;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    // Each ring turns as little as it can from the one before, so the tube never twists.
    const Vec3 heading = ring.orientation * kUp;
    const Vec3 tangent = directionOr(curve[std::min(i + 1, curve.size() - 1)] - curve[i == 0 ? 0 : i - 1], heading);
    ring.orientation = glm::normalize(Quat(heading, tangent) * ring.orientation);
    ring.centre.position = curve[i];
    ring.radius = std::max(radiusAt(static_cast<float>(i) / static_cast<float>(curve.size() - 1)), kThinnest);
    const int link = std::min(static_cast<int>(i) / rings, links - 1);
    weigh(ring.centre, link, static_cast<float>(i) / static_cast<float>(rings) - static_cast<float>(link), links);
    tube.push_back(ring);
  }
  tube.insert(tube.begin(), poleBeyond(tube.front(), -1));
  tube.push_back(poleBeyond(tube.back(), 1));
  return loft(tube, sides);
}

void append(Primitive& whole, const Primitive& part, const Mat4& transform) {
  // Cofactors turn normals as the inverse transpose does, and exist even when a scale is zero.
  const Mat3 axes(transform);
  const Mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
  const bool mirrored = glm::determinant(axes) < 0;
  const auto first = static_cast<std::uint32_t>(whole.vertices.size());
  for (Vertex vertex : part.vertices) {
    vertex.position = transform * Vec4(vertex.position, 1);
    const Vec3 normal = cofactors * vertex.normal * (mirrored ? -1.0F : 1.0F);
    if (glm::length(normal) > 0) vertex.normal = glm::normalize(normal);
    whole.vertices.push_back(vertex);
  }
  for (std::size_t i = 0; i < part.indices.size(); i += 3) {
    addTriangle(whole, first + part.indices[i], first + part.indices[i + (mirrored ? 2 : 1)],
                first + part.indices[i + (mirrored ? 1 : 2)]);
  }
}

/// By ear clipping. Of a polygon that crosses itself, what is left with no ear becomes a fan.
void addPolygon(Primitive& mesh, std::vector<std::uint32_t> corners) {
  const auto at = [&](std::size_t corner) { return mesh.vertices[corners[corner % corners.size()]].position; };
  Vec3 normal(0);
  for (std::size_t i = 2; i < corners.size(); ++i) normal += glm::cross(at(i - 1) - at(0), at(i) - at(0));
  const auto isLeftOf = [&](Vec3 from, Vec3 to, Vec3 point) {
    return glm::dot(glm::cross(to - from, point - from), normal) >= 0;
  };
  const auto isEar = [&](std::size_t tip) {
    const std::array ear{at(tip - 1), at(tip), at(tip + 1)};
    for (std::size_t other = tip + 2; other < tip + corners.size() - 1; ++other) {
      const Vec3 point = at(other);
      if (std::ranges::count(ear, point) > 0) continue;
      if (isLeftOf(ear[0], ear[1], point) && isLeftOf(ear[1], ear[2], point) && isLeftOf(ear[2], ear[0], point))
        return false;
    }
    return isLeftOf(ear[0], ear[1], ear[2]);
  };
  for (std::size_t tip = 1; corners.size() > 3 && tip < corners.size(); ++tip) {
    if (!isEar(tip)) continue;
    mesh.indices.insert(mesh.indices.end(), {corners[tip - 1], corners[tip], corners[(tip + 1) % corners.size()]});
    corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(tip));
    tip = std::max<std::size_t>(tip, 2) - 2;
  }
  for (std::size_t i = 2; i < corners.size(); ++i)
    mesh.indices.insert(mesh.indices.end(), {corners[0], corners[i - 1], corners[i]});
}

void smoothNormals(Primitive& mesh) {
  assert(mesh.indices.size() % 3 == 0);
  std::vector<glm::dvec3> sums(mesh.vertices.size(), glm::dvec3(0));
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto at = [&](std::size_t corner) { return glm::dvec3(mesh.vertices[mesh.indices[i + corner]].position); };
    const glm::dvec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
    for (std::size_t corner = 0; corner < 3; ++corner) sums[mesh.indices[i + corner]] += normal;
  }
  for (std::size_t i = 0; i < sums.size(); ++i) {
    mesh.vertices[i].normal = glm::length(sums[i]) > 0 ? Vec3(glm::normalize(sums[i])) : kUp;
  }
}

}  // namespace zygote
