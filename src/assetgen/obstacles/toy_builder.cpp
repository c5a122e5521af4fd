#include "assetgen/obstacles/toy_builder.hpp"

#include "scene/shapes.hpp"

namespace zygote::obstacles {
namespace {

/// Points of a circle about `centre`, counter-clockwise between two angles from the right.
void addArc(std::vector<Vec2>& line, Vec2 centre, float radius, float from, float to, int steps) {
  for (int step = 0; step <= steps; ++step) {
    const float angle = glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
    const Vec2 point = centre + radius * Vec2(std::cos(angle), std::sin(angle));
    line.emplace_back(point.x < 1e-5F ? 0 : point.x, point.y);
  }
}

}  // namespace

Primitive revolve(const std::vector<Vec2>& line, int sides) {
  std::vector<float> lengths{0};
  for (std::size_t i = 1; i < line.size(); ++i) lengths.push_back(lengths.back() + glm::distance(line[i - 1], line[i]));
  const auto stretch = [&](std::size_t from, std::size_t to) {
    return to < line.size() && from < to && line[from] != line[to] ? glm::normalize(line[to] - line[from]) : Vec2(0);
  };

  Primitive mesh;
  const auto perRing = static_cast<std::uint32_t>(sides + 1);
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Vec2 tangent = glm::normalize(stretch(i - 1, i) + stretch(i, i + 1));
    for (int side = 0; side <= sides; ++side) {
      const float angle = kTau * static_cast<float>(side % sides) / static_cast<float>(sides);
      const Vec3 out{std::sin(angle), 0, std::cos(angle)};
      const bool isRoundPole = line[i].x == 0 && std::abs(tangent.y) < 0.6F;
      mesh.vertices.push_back(
          {out * line[i].x + kUp * line[i].y,
           glm::normalize(out * (isRoundPole ? 0 : tangent.y) - kUp * tangent.x),
           {static_cast<float>(side) / static_cast<float>(sides), 1 - lengths[i] / lengths.back()}});
      if (i == 0 || side == 0 || line[i - 1] == line[i]) continue;
      const auto last = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
      if (line[i - 1].x > 0) mesh.indices.insert(mesh.indices.end(), {last - perRing - 1, last - perRing, last});
      if (line[i].x > 0) mesh.indices.insert(mesh.indices.end(), {last - perRing - 1, last, last - 1});
    }
  }
  return mesh;
}

Primitive ball(int sides) {
  std::vector<Vec2> line;
  addArc(line, Vec2(0), 1, -kPi / 2, kPi / 2, sides / 2 + 1);
  return revolve(line, sides);
}

Primitive ring(float thickness, int sides) {
  std::vector<Vec2> line;
  addArc(line, {1, 0}, thickness, -kPi, kPi, sides / 2);
  return revolve(line, sides);
}

Primitive drum(int sides) {
  return revolve({{0, 0}, {1, 0}, {1, 0}, {1, 1}, {1, 1}, {0, 1}}, sides);
}

void addFace(Primitive& mesh, const std::vector<Vec3>& corners, const std::vector<Vec2>& uvs) {
  const Vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (std::uint32_t i = 0; i < corners.size(); ++i) {
    mesh.vertices.push_back({corners[i], normal, uvs[i % uvs.size()]});
    if (i >= 2) mesh.indices.insert(mesh.indices.end(), {first, first + i - 1, first + i});
  }
}

void ToyBuilder::begin(const std::string& object) {
  objects_.push_back({object, material_});
}

void ToyBuilder::add(const Primitive& shape, const Mat4& transform) {
  if (objects_.empty()) begin("whole");
  append(objects_.back().mesh, shape, transform);
}

void ToyBuilder::add(const Primitive& shape, const Mat4& transform, Swatch swatch) {
  const int index = static_cast<int>(swatch);
  const Vec2 middle = Vec2(index % kSwatchColumns, index / kSwatchColumns) + 0.5F;
  Primitive placed;
  append(placed, shape, transform);
  for (Vertex& vertex : placed.vertices) {
    const Vec2 offset = swatch >= Swatch::Stripes ? vertex.uv - 0.5F : Vec2(0, -vertex.normal.y / 2);
    vertex.uv = (middle + offset * kSwatchShare) / Vec2(kSwatchColumns, kSwatchRows);
  }
  add(placed);
}

void ToyBuilder::addBall(Vec3 centre, Vec3 radii, Swatch swatch, int sides) {
  add(ball(sides), moved(centre) * scaled(radii), swatch);
}

void ToyBuilder::addLimb(const Sphere& from, const Sphere& to, Swatch swatch, int sides) {
  const Vec3 along = to.centre - from.centre;
  const float slant = std::asin((from.radius - to.radius) / glm::length(along));
  std::vector<Vec2> line;
  addArc(line, Vec2(0), from.radius, -kPi / 2, slant, sides / 3);
  addArc(line, {0, glm::length(along)}, to.radius, slant, kPi / 2, sides / 3);
  add(revolve(line, sides), moved(from.centre) * glm::mat4_cast(Quat(kUp, glm::normalize(along))), swatch);
}

}  // namespace zygote::obstacles
