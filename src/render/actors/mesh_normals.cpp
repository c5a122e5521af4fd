#include "render/actors/mesh_normals.hpp"

#include <algorithm>

namespace zygote {
namespace {

constexpr float kMeshNormalReach = 45;
constexpr float kMeshNormalFadeOnset = 0.6F;  ///< As a share of the reach.
/// For each unit of distance, so that a line looks as long on a toy as on a hill.
constexpr float kMeshNormalLength = 0.02F;
constexpr std::size_t kMaxNormalLines = 100'000;
// Darker than the cave's, to stand out by day.
constexpr Colour kMeshVertexNormal{0.95F, 0.1F, 0.75F, 1};
constexpr Colour kMeshFaceNormal{1, 0.4F, 0.05F, 1};

Mat4 vertexToWorld(const DrawItem& item, const Vertex& vertex, std::span<const Mat4> bones) {
  if (!item.isSkinned()) return item.toWorld;
  Mat4 sum{0};
  for (int slot = 0; slot < 4; ++slot) {
    if (vertex.weights[slot] != 0)
      sum += bones[item.firstBone + vertex.bones[static_cast<std::size_t>(slot)]] * vertex.weights[slot];
  }
  return sum;
}

/// -1 if it is a mirror, which turns every cross product inside out.
float handednessOf(const Mat4& matrix) {
  return glm::determinant(Mat3(matrix)) < 0 ? -1 : 1;
}

/// By the cofactor matrix, as in actor_pose.glsl.
Vec3 carriedNormal(const Mat4& matrix, Vec3 normal) {
  const Mat3 axes(matrix);
  return Mat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])) * normal *
         handednessOf(matrix);
}

void addNormalsOf(const RenderContext& context, const DrawItem& item, std::span<const Mat4> bones,
                  std::vector<DebugLine>& lines) {
  const Vec3 eye = context.frame.camera.placement().position;
  const auto add = [&](Vec3 foot, Vec3 normal, Colour colour) {
    const float distance = glm::distance(foot, eye);
    const float nearness = 1 - glm::smoothstep(kMeshNormalFadeOnset, 1.0F, distance / kMeshNormalReach);
    const float length = kMeshNormalLength * distance;
    if (nearness <= 0 || normal == Vec3(0) || lines.size() >= kMaxNormalLines || context.isCulled({foot, length}))
      return;
    lines.push_back({foot, foot + glm::normalize(normal) * length, faded(colour, nearness)});
  };
  const Primitive& mesh = *item.node->primitive;
  std::vector<Vec3> placed;
  placed.reserve(mesh.vertices.size());
  for (const Vertex& vertex : mesh.vertices) {
    const Mat4 toWorld = vertexToWorld(item, vertex, bones);
    placed.emplace_back(toWorld * Vec4(vertex.position, 1));
    if (context.settings.showNormal) add(placed.back(), carriedNormal(toWorld, vertex.normal), kMeshVertexNormal);
  }
  const float handedness = handednessOf(item.toWorld);
  for (std::size_t at = 0; context.settings.showFaceNormal && at + 2 < mesh.indices.size(); at += 3) {
    const Vec3 a = placed[mesh.indices[at]];
    const Vec3 b = placed[mesh.indices[at + 1]];
    const Vec3 c = placed[mesh.indices[at + 2]];
    add((a + b + c) / 3.0F, glm::cross(b - a, c - a) * handedness, kMeshFaceNormal);
  }
}

}  // namespace

void addMeshNormalLines(const RenderContext& context, const DrawList& drawList, std::vector<DebugLine>& lines) {
  if (!context.settings.showNormal && !context.settings.showFaceNormal) return;
  const auto gapTo = [eye = context.frame.camera.placement().position](const DrawItem* item) {
    return glm::distance(item->bounds.centre, eye) - item->bounds.radius;
  };
  std::vector<const DrawItem*> nearby;
  for (const DrawItem& item : drawList.items()) {
    if (item.visible && gapTo(&item) < kMeshNormalReach) nearby.push_back(&item);
  }
  // If there are too many lines, it is the far ones that are left out.
  std::ranges::sort(nearby, {}, gapTo);
  for (const DrawItem* item : nearby) addNormalsOf(context, *item, drawList.bones(), lines);
}

}  // namespace zygote
