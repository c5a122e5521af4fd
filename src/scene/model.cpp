#include "scene/model.hpp"

#include <algorithm>

namespace zygote {

Mat4 jointTurn(Vec2 angles) {
  const Vec2 sine = glm::sin(angles);
  const Vec2 cosine = glm::cos(angles);
  return Mat3(Vec3(cosine.y, sine.x * sine.y, -cosine.x * sine.y), Vec3(0, cosine.x, sine.x),
              Vec3(sine.y, -sine.x * cosine.y, cosine.x * cosine.y));
}

Pose Model::initialPose() const {
  Pose pose;
  for (const Joint& joint : joints) pose.push_back(joint.initial);
  return pose;
}

void Model::place(std::span<const Vec2> pose, std::span<Mat4> placed) const {
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const SceneNode& node = nodes[i];
    placed[i] = node.parent ? placed[*node.parent] * node.transform : node.transform;
    if (node.joint) {
      const Joint& joint = joints[*node.joint];
      placed[i] *= jointTurn(*node.joint < pose.size() ? joint.clamp(pose[*node.joint]) : joint.initial);
    }
  }
}

std::vector<Mat4> Model::placed(std::span<const Vec2> pose) const {
  std::vector<Mat4> result(nodes.size());
  place(pose, result);
  return result;
}

std::vector<Vec3> Model::placedVertices(std::size_t node, std::span<const Mat4> placed) const {
  const SceneNode& shape = nodes[node];
  std::vector<Vec3> positions;
  if (!shape.primitive) return positions;
  std::vector<Mat4> skin;
  for (const Bone& bone : shape.bones) skin.push_back(placed[bone.node] * bone.inverseBind);
  for (const Vertex& vertex : shape.primitive->vertices) {
    const Vec4 position(vertex.position, 1);
    Vec4 sum = skin.empty() ? placed[node] * position : Vec4(0);
    for (int slot = 0; slot < 4 && !skin.empty(); ++slot) {
      sum += vertex.weights[slot] * (skin[vertex.bones[static_cast<std::size_t>(slot)]] * position);
    }
    positions.emplace_back(sum);
  }
  return positions;
}

Sphere Model::boundsAt(std::span<const Vec2> pose) const {
  const std::vector<Mat4> matrices = placed(pose);
  std::vector<Vec3> points;
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    const std::vector<Vec3> vertices = placedVertices(node, matrices);
    points.insert(points.end(), vertices.begin(), vertices.end());
  }
  if (points.empty()) return {};

  Vec3 min = points.front();
  Vec3 max = min;
  for (const Vec3 point : points) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }
  Sphere sphere{(min + max) / 2.0F, 0};
  for (const Vec3 point : points) sphere.radius = std::max(sphere.radius, glm::distance(point, sphere.centre));
  return sphere;
}

std::optional<std::size_t> Model::findJoint(std::string_view name) const {
  const auto found = std::find_if(joints.begin(), joints.end(), [&](const Joint& joint) { return joint.name == name; });
  if (found == joints.end()) return std::nullopt;
  return found - joints.begin();
}

std::optional<std::size_t> Model::jointAbove(std::size_t node) const {
  for (std::optional<std::size_t> at = node; at; at = nodes[*at].parent) {
    if (nodes[*at].joint) return nodes[*at].joint;
  }
  return std::nullopt;
}

std::size_t Model::subtreeEnd(std::size_t node) const {
  std::size_t end = node + 1;
  while (end < nodes.size() && nodes[end].parent >= node) ++end;
  return end;
}

}  // namespace zygote
