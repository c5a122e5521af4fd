#include "render/effects/shadow_volumes.hpp"

#include "render/bounds.hpp"
#include "render/effects/shadow_focus.hpp"

namespace zygote {
namespace {

/// A volume starts this share of its part's radius behind the surface, so that the surface never shadows itself.
constexpr float kSetBack = 0.03F;
constexpr float kFaintestCaster = 0.15F;

Vec4 skinned(const Vertex& vertex, std::span<const Mat4> bones) {
  Vec4 sum{0};
  for (int slot = 0; slot < 4; ++slot) {
    if (vertex.weights[slot] == 0) continue;
    sum += bones[vertex.bones[static_cast<std::size_t>(slot)]] * Vec4(vertex.position, 1) * vertex.weights[slot];
  }
  return sum;
}

}  // namespace

ShadowVolumes::Topology::Topology(const Primitive& primitive) {
  std::map<std::array<float, 3>, std::uint32_t> vertexAt;
  const auto weld = [&](const Vertex& vertex) {
    const auto [entry, isNew] = vertexAt.try_emplace({vertex.position.x, vertex.position.y, vertex.position.z},
                                                     static_cast<std::uint32_t>(vertices.size()));
    if (isNew) vertices.push_back(vertex);
    return entry->second;
  };
  std::map<std::array<std::uint32_t, 2>, std::uint32_t> edgeBetween;
  const auto join = [&](std::uint32_t a, std::uint32_t b) {
    const auto [entry, isNew] =
        edgeBetween.try_emplace({std::min(a, b), std::max(a, b)}, static_cast<std::uint32_t>(edges.size()));
    if (isNew) edges.push_back(entry->first);
    return entry->second;
  };
  for (std::size_t at = 0; at + 2 < primitive.indices.size(); at += 3) {
    const std::uint32_t a = weld(primitive.vertices[primitive.indices[at]]);
    const std::uint32_t b = weld(primitive.vertices[primitive.indices[at + 1]]);
    const std::uint32_t c = weld(primitive.vertices[primitive.indices[at + 2]]);
    if (a != b && b != c && c != a) triangles.push_back({{a, b, c}, {join(a, b), join(b, c), join(c, a)}});
  }
}

void ShadowVolumes::addVolume(const DrawItem& item, std::span<const Mat4> bones, Vec4 light) {
  const Topology& topology = topologies_.of(item.node->primitive);
  std::vector<Vec4>& points = points_.records;
  const auto first = static_cast<std::uint32_t>(points.size());
  const auto nearEnd = [&](std::uint32_t vertex) { return first + 2 * vertex; };
  const auto farEnd = [&](std::uint32_t vertex) { return first + 2 * vertex + 1; };
  const float ripple = std::abs(item.node->material.wobble) * greatestStretch(item.toWorld);
  const float setBack = kSetBack * std::min(item.bounds.radius, 3.0F) + 2 * ripple;
  for (const Vertex& vertex : topology.vertices) {
    const Vec3 placed =
        item.isSkinned() ? skinned(vertex, bones.subspan(item.firstBone)) : item.toWorld * Vec4(vertex.position, 1);
    const Vec3 away = directionOr(placed * light.w - Vec3(light), -kUp);
    points.insert(points.end(), {Vec4(placed + away * setBack, 1), Vec4(away, 0)});
  }

  // From a light at infinity all the far ends are one point, so there is no far cap and each side is one triangle.
  const bool spreads = light.w != 0;
  edgeCounts_.assign(topology.edges.size(), 0);
  for (const auto& [corners, edges] : topology.triangles) {
    const auto [a, b, c] = corners;
    const Vec3 normal =
        glm::cross(Vec3(points[nearEnd(b)] - points[nearEnd(a)]), Vec3(points[nearEnd(c)] - points[nearEnd(a)]));
    if (glm::dot(normal, Vec3(points[farEnd(a)])) >= 0) continue;
    indices_.insert(indices_.end(), {nearEnd(a), nearEnd(b), nearEnd(c)});
    if (spreads) indices_.insert(indices_.end(), {farEnd(c), farEnd(b), farEnd(a)});
    for (std::size_t side = 0; side < 3; ++side) {
      edgeCounts_[edges[side]] += corners[side] < corners[(side + 1) % 3] ? 1 : -1;
    }
  }
  for (std::size_t edge = 0; edge < edgeCounts_.size(); ++edge) {
    auto [from, to] = topology.edges[edge];
    if (edgeCounts_[edge] < 0) std::swap(from, to);
    for (int side = 0; side < std::abs(edgeCounts_[edge]); ++side) {
      indices_.insert(indices_.end(), {nearEnd(to), nearEnd(from), farEnd(from)});
      if (spreads) indices_.insert(indices_.end(), {nearEnd(to), farEnd(from), farEnd(to)});
    }
  }
}

void ShadowVolumes::markShadows(Device& device, const DrawList& drawList, const RenderContext& context) {
  topologies_.dropOrphans();
  points_.records.clear();
  indices_.clear();
  for (const DrawItem& item : drawList.items()) {
    if (item.opacity() < kFaintestCaster || !shadowsTheFocus(item, context.frame)) continue;
    addVolume(item, drawList.bones(), context.keyLightPlace());
  }
  points_.bind();
  points_.upload();
  gl::fill(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_, indices_);

  // Counting the faces behind each pixel's surface is right wherever the camera is, as long as neither the near nor
  // the far plane cuts a volume open.
  gl::apply({.depth = gl::Depth::Test});
  glEnable(GL_DEPTH_CLAMP);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  glStencilFunc(GL_ALWAYS, 0, ~0U);
  glStencilOpSeparate(GL_BACK, GL_KEEP, GL_INCR_WRAP, GL_KEEP);
  glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_DECR_WRAP, GL_KEEP);
  device.programs.use("shadow_volume.vert", "shadow_volume.frag");
  device.drawTriangles(0, indices_.size());
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDisable(GL_DEPTH_CLAMP);
}

}  // namespace zygote
