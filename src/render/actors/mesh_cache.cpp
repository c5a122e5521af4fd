#include "render/actors/mesh_cache.hpp"

#include <unordered_map>

#include "core/hash.hpp"
#include "render/bounds.hpp"

namespace zygote {
namespace {

/// The finest level of detail merges vertices within this share of the radius, and each further one doubles it.
constexpr float kFinestMerge = 1.0F / 64;
constexpr int kCoarseLevels = 7;

/// Rossignac and Borrel's vertex clustering: of the vertices in one cube of a grid, the first stands for all. Those
/// that face different ways are kept apart, so that a thin tail stays a tube.
std::vector<std::uint32_t> simplified(const Primitive& primitive, float cube) {
  std::unordered_map<std::uint64_t, std::uint32_t> firstInCluster;
  std::vector<std::uint32_t> standIns;
  for (const Vertex& vertex : primitive.vertices) {
    const Vec3 lean = glm::abs(vertex.normal);
    const int axis = lean.x > std::max(lean.y, lean.z) ? 0 : lean.y > lean.z ? 1 : 2;
    const auto cluster = StateHash().add(glm::floor(vertex.position / cube) + 0.0F, axis, vertex.normal[axis] > 0);
    const auto index = static_cast<std::uint32_t>(standIns.size());
    standIns.push_back(firstInCluster.try_emplace(cluster.value(), index).first->second);
  }
  std::vector<std::uint32_t> indices;
  for (std::size_t at = 0; at + 2 < primitive.indices.size(); at += 3) {
    const std::uint32_t a = standIns[primitive.indices[at]];
    const std::uint32_t b = standIns[primitive.indices[at + 1]];
    const std::uint32_t c = standIns[primitive.indices[at + 2]];
    if (a != b && b != c && c != a) indices.insert(indices.end(), {a, b, c});
  }
  return indices;
}

Sphere boundsOf(const Primitive& primitive) {
  Bounds box;
  for (const Vertex& vertex : primitive.vertices) box.add(vertex.position);
  Sphere sphere{box.sphere().centre, 0};
  for (const Vertex& vertex : primitive.vertices) {
    sphere.radius = std::max(sphere.radius, glm::distance(vertex.position, sphere.centre));
  }
  return sphere;
}

float longestEdgeOf(const Primitive& primitive) {
  float longest = 0;
  for (std::size_t at = 0; at < primitive.indices.size() / 3 * 3; ++at) {
    const auto end = [&](std::size_t index) { return primitive.vertices[primitive.indices[index]].position; };
    longest = std::max(longest, glm::distance(end(at), end(at % 3 == 2 ? at - 2 : at + 1)));
  }
  return longest;
}

std::vector<Sphere> boneBoundsOf(const Primitive& primitive) {
  std::vector<Bounds> boxes;
  for (const Vertex& vertex : primitive.vertices) {
    for (int slot = 0; slot < 4; ++slot) {
      if (vertex.weights[slot] == 0) continue;
      const std::size_t bone = vertex.bones[static_cast<std::size_t>(slot)];
      boxes.resize(std::max(boxes.size(), bone + 1));
      boxes[bone].add(vertex.position);
    }
  }
  std::vector<Sphere> spheres(boxes.size());
  std::ranges::transform(boxes, spheres.begin(), [](const Bounds& box) { return box.sphere(); });
  return spheres;
}

void describeVertex() {
  const auto floats = [](GLuint location, GLint count, std::size_t offset) {
    glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, sizeof(Vertex), gl::bufferOffset(offset));
  };
  floats(0, 3, offsetof(Vertex, position));
  floats(1, 3, offsetof(Vertex, normal));
  floats(2, 2, offsetof(Vertex, uv));
  glVertexAttribIPointer(3, 4, GL_UNSIGNED_SHORT, sizeof(Vertex), gl::bufferOffset(offsetof(Vertex, bones)));
  floats(4, 4, offsetof(Vertex, weights));
  floats(5, 3, offsetof(Vertex, colour));
  for (GLuint location = 0; location <= 5; ++location) glEnableVertexAttribArray(location);
}

}  // namespace

Mesh::Mesh(const Primitive& primitive)
    : bounds_(boundsOf(primitive)), longestEdge_(longestEdgeOf(primitive)), boneBounds_(boneBoundsOf(primitive)) {
  std::vector<std::uint32_t> indices = primitive.indices;
  levels_.push_back({0, 0, indices.size()});
  for (int level = 0; level < kCoarseLevels && bounds_.radius > 0; ++level) {
    const float cube = std::ldexp(bounds_.radius * kFinestMerge, level);
    const std::vector<std::uint32_t> fewer = simplified(primitive, cube);
    if (fewer.empty() || 4 * fewer.size() > 3 * levels_.back().indices) continue;
    levels_.push_back({cube, indices.size(), fewer.size()});
    indices.insert(indices.end(), fewer.begin(), fewer.end());
  }
  bind();
  gl::fill(GL_ARRAY_BUFFER, vertices_, primitive.vertices, GL_STATIC_DRAW);
  gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices_, indices, GL_STATIC_DRAW);
  describeVertex();
}

const Mesh::Level& Mesh::level(float coarseness) const {
  return *std::find_if(levels_.rbegin(), levels_.rend() - 1,
                       [&](const Level& level) { return level.coarseness <= coarseness; });
}

}  // namespace zygote
