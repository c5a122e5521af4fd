#include "render/actors/mesh_cache.hpp"

#include <algorithm>

#include "render/actors/simplifier.hpp"
#include "render/bounds.hpp"

namespace zygote {
namespace {

/// The errors that are tried for a level of detail, as shares of the radius. One is kept if it saves enough.
constexpr float kLeastError = 1.0F / 1024;
constexpr float kErrorGrowth = 1.3F;
constexpr int kErrorsTried = 24;
constexpr float kMaxShareKept = 0.75F;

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
  Simplifier simplifier(primitive);
  for (int step = 0; step < kErrorsTried; ++step) {
    const float error = bounds_.radius * kLeastError * std::pow(kErrorGrowth, static_cast<float>(step));
    simplifier.collapseWithin(error);
    const std::size_t count = 3 * simplifier.triangleCount();
    if (static_cast<float>(count) > kMaxShareKept * static_cast<float>(levels_.back().indices)) continue;
    levels_.push_back({error, indices.size(), count});
    simplifier.appendIndices(indices);
  }
  bind();
  gl::fill(GL_ARRAY_BUFFER, vertices_, primitive.vertices, GL_STATIC_DRAW);
  gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices_, indices, GL_STATIC_DRAW);
  describeVertex();
}

const Mesh::Level& Mesh::level(float error) const {
  return *std::find_if(levels_.rbegin(), levels_.rend() - 1, [&](const Level& level) { return level.error <= error; });
}

}  // namespace zygote
