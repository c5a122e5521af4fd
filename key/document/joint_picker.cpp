#include "document/joint_picker.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace zygote {
namespace {

/// The triangles of a skinned shape, by the bone that has most weight in them.
std::map<std::uint16_t, Primitive> cutByBone(const Primitive& whole) {
  std::map<std::uint16_t, Primitive> pieces;
  for (std::size_t first = 0; first < whole.indices.size(); first += 3) {
    const std::span corners = std::span(whole.indices).subspan(first, 3);
    std::map<std::uint16_t, float> weights;
    for (const std::uint32_t corner : corners) {
      const Vertex& vertex = whole.vertices[corner];
      for (std::size_t slot = 0; slot < 4; ++slot)
        weights[vertex.bones[slot]] += vertex.weights[static_cast<int>(slot)];
    }
    const auto lighter = [](const auto& one, const auto& other) { return one.second < other.second; };
    Primitive& piece = pieces[std::ranges::max_element(weights, lighter)->first];
    for (const std::uint32_t corner : corners) {
      piece.indices.push_back(static_cast<std::uint32_t>(piece.vertices.size()));
      piece.vertices.push_back(whole.vertices[corner]);
    }
  }
  return pieces;
}

/// Möller and Trumbore's test, from either side, in doubles so that a model of any size can be hit.
std::optional<double> distanceTo(const Ray& ray, glm::dvec3 corner, glm::dvec3 second, glm::dvec3 third) {
  const glm::dvec3 direction(ray.direction);
  const glm::dvec3 offset = glm::dvec3(ray.origin) - corner;
  const glm::dvec3 acrossThird = glm::cross(direction, third - corner);
  const glm::dvec3 acrossSecond = glm::cross(offset, second - corner);
  const double determinant = glm::dot(second - corner, acrossThird);
  if (determinant == 0) return std::nullopt;
  const double u = glm::dot(offset, acrossThird) / determinant;
  const double v = glm::dot(direction, acrossSecond) / determinant;
  const double distance = glm::dot(third - corner, acrossSecond) / determinant;
  return u >= 0 && v >= 0 && u + v <= 1 && distance > 0 ? std::optional(distance) : std::nullopt;
}

}  // namespace

JointPicker::JointPicker(const Model& model) {
  Model shown = model;
  for (std::size_t node = 0; node < model.nodes.size(); ++node) jointOfNode_.push_back(model.jointAbove(node));
  for (std::size_t node = 0; node < model.nodes.size(); ++node) {
    const SceneNode& strand = model.nodes[node];
    if (strand.bones.empty()) continue;
    shown.nodes[node].primitive = nullptr;
    shown.nodes[node].bones.clear();
    for (auto& [bone, piece] : cutByBone(*strand.primitive)) {
      // A skinned shape ignores its parent, and as the root's last child it keeps the nodes depth first.
      shown.nodes.push_back({strand.name, 0, Mat4(1), std::nullopt, std::make_shared<const Primitive>(std::move(piece)),
                             strand.material, strand.bones});
      jointOfNode_.push_back(model.jointAbove(strand.bones[bone].node));
    }
  }
  model_ = std::make_shared<const Model>(std::move(shown));

  Model moving = model;
  for (std::size_t node = 0; node < moving.nodes.size(); ++node) {
    moving.nodes[node].material = {.diffuse = Vec3(1), .specular = Vec3(0)};
    if (!jointOfNode_[node] && moving.nodes[node].bones.empty()) moving.nodes[node].primitive = nullptr;
  }
  onionSkin_ = std::make_shared<const Model>(std::move(moving));
}

std::optional<std::size_t> JointPicker::pick(const JointPoses& pose, const Ray& ray) const {
  const std::vector<Mat4> placed = model_->placed(model_->poseOf(pose));
  double nearest = std::numeric_limits<double>::infinity();
  std::optional<std::size_t> joint;
  for (std::size_t node = 0; node < placed.size(); ++node) {
    if (!model_->nodes[node].primitive) continue;
    const std::vector<Vec3> points = model_->placedVertices(node, placed);
    const std::vector<std::uint32_t>& indices = model_->nodes[node].primitive->indices;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      const auto distance = distanceTo(ray, points[indices[i]], points[indices[i + 1]], points[indices[i + 2]]);
      if (!distance || *distance >= nearest) continue;
      nearest = *distance;
      joint = jointOfNode_[node];
    }
  }
  return joint;
}

std::size_t tipBelow(const Model& model, std::size_t node) {
  std::vector<int> depths(model.subtreeEnd(node) - node, 0);
  for (std::size_t i = 1; i < depths.size(); ++i) depths[i] = depths[*model.nodes[node + i].parent - node] + 1;
  return node + static_cast<std::size_t>(std::ranges::max_element(depths) - depths.begin());
}

}  // namespace zygote
