#include "scene/model.hpp"

#include <algorithm>
#include <cassert>

#include "core/text.hpp"

namespace zygote {

JointPose poseOfJoint(const Pose& pose, const Joint& joint) {
  if (pose.empty()) return joint.initial;
  const NodePose& node = pose[joint.node];
  return joint.clamp({Vec3(node.angles, node.twist), node.scale, node.translation});
}

Pose Model::restPose() const {
  return poseOf(initialPoses());
}

JointPoses Model::initialPoses() const {
  JointPoses poses;
  poses.reserve(joints.size());
  for (const Joint& joint : joints) poses.push_back(joint.initial);
  return poses;
}

Pose Model::poseOf(const JointPoses& poses) const {
  assert(poses.size() == joints.size());
  Pose pose;
  pose.reserve(nodes.size());
  for (const SceneNode& node : nodes) {
    pose.push_back(node.rest.value_or(NodePose{}));
    if (!node.joint) continue;
    const auto& [angles, stretch, slide] = poses[*node.joint];
    pose.back() = {.translation = slide, .scale = stretch, .angles = angles, .twist = angles.z};
  }
  return pose;
}

const Clip* Model::findClip(std::string_view word) const {
  for (const Clip& clip : clips) {
    if (lowercase(clip.name).find(lowercase(word)) != std::string::npos) return &clip;
  }
  return nullptr;
}

void Model::place(const Pose& pose, std::span<Mat4> placed) const {
  assert(pose.empty() || pose.size() == nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const SceneNode& node = nodes[i];
    assert(node.parent.value_or(0) <= i);
    const Mat4 local = node.rest && !pose.empty() ? pose[i].matrix() : node.transform;
    placed[i] = node.parent ? placed[*node.parent] * local : local;
    if (node.joint) placed[i] *= poseOfJoint(pose, joints[*node.joint]).matrix();
  }
}

std::vector<Mat4> Model::placed(const Pose& pose) const {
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

Sphere Model::boundsAt(const Pose& pose) const {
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
  const auto found = std::ranges::find_if(joints, [&](const Joint& joint) { return joint.name == name; });
  if (found == joints.end()) return std::nullopt;
  return found - joints.begin();
}

std::optional<std::size_t> Model::jointAbove(std::size_t node) const {
  for (std::optional<std::size_t> at = node; at; at = nodes[*at].parent) {
    if (nodes[*at].joint) return nodes[*at].joint;
  }
  return std::nullopt;
}

std::optional<std::size_t> Model::parentJoint(std::size_t joint) const {
  const std::optional<std::size_t> node = nodes[joints[joint].node].parent;
  return node ? jointAbove(*node) : std::nullopt;
}

std::size_t Model::subtreeEnd(std::size_t node) const {
  std::size_t end = node + 1;
  while (end < nodes.size() && nodes[end].parent >= node) ++end;
  return end;
}

std::shared_ptr<const Model> modelOf(std::shared_ptr<const Primitive> mesh, const Material& material) {
  Model model{{{.primitive = std::move(mesh), .material = material}}};
  model.bounds = model.boundsAt({});
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace zygote
