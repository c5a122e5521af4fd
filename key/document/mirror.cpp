#include "document/mirror.hpp"

#include <algorithm>
#include <numeric>

#include "core/text.hpp"

namespace zygote {
namespace {

/// Whether the names differ only in that the first has "left" where the second has "right", or "l" for "r".
bool namesPair(const std::string& leftName, const std::string& rightName) {
  const auto at = static_cast<std::size_t>(
      std::mismatch(leftName.begin(), leftName.end(), rightName.begin(), rightName.end()).first - leftName.begin());
  const std::string left = lowercase(leftName.substr(at));
  const std::string right = lowercase(rightName.substr(at));
  if (left.starts_with("left") && right.starts_with("right")) return left.substr(4) == right.substr(5);
  return left.starts_with('l') && right.starts_with('r') && left.substr(1) == right.substr(1);
}

/// The direction in the model's space that a joint turns about or slides along, for one axis of its initial pose.
Vec3 directionOf(const Joint& joint, std::size_t axis, std::span<const Mat4> placed) {
  JointPose earlier;  // The turns that come before this axis.
  for (std::size_t turn = 0; motionOf(axis) == JointMotion::Turn && turn < axis; ++turn)
    earlier[turn] = joint.initial[turn];
  const Mat4 frame = placed[joint.node] * glm::inverse(joint.initial.matrix()) * earlier.turn();
  return frame[static_cast<int>(axis % 3)];
}

}  // namespace

std::vector<std::size_t> oppositeJoints(const Model& model) {
  const std::vector<Mat4> placed = model.placed();
  const float tolerance = model.bounds.radius * 0.01F;
  const auto byName = [](const Joint& left, const Joint& right) { return namesPair(left.name, right.name); };
  const auto byPosition = [&](const Joint& left, const Joint& right) {
    const Vec3 position(placed[left.node][3]);
    return position.x < -tolerance && glm::distance(position * Vec3(-1, 1, 1), Vec3(placed[right.node][3])) < tolerance;
  };

  std::vector<std::size_t> opposite(model.joints.size());
  std::iota(opposite.begin(), opposite.end(), 0);
  const auto pairUp = [&](const auto& matches) {
    for (std::size_t left = 0; left < opposite.size(); ++left) {
      for (std::size_t right = 0; right < opposite.size() && opposite[left] == left; ++right) {
        if (opposite[right] == right && matches(model.joints[left], model.joints[right])) {
          std::swap(opposite[left], opposite[right]);
        }
      }
    }
  };
  pairUp(byName);
  pairUp(byPosition);
  return opposite;
}

JointPoses mirrored(const Model& model, const JointPoses& pose) {
  const std::vector<Mat4> placed = model.placed();
  const std::vector<std::size_t> opposite = oppositeJoints(model);
  JointPoses result(pose.size());
  for (std::size_t i = 0; i < pose.size(); ++i) {
    const Joint& from = model.joints[i];
    const Joint& to = model.joints[opposite[i]];
    JointPose image;
    for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
      // A slide flips its x. A mirror also reverses a turn, so its axis keeps its x, and it is y and z that flip.
      const Vec3 flip = motionOf(axis) == JointMotion::Slide ? Vec3(-1, 1, 1) : Vec3(1, -1, -1);
      const bool reverses = motionOf(axis) != JointMotion::Stretch &&
                            glm::dot(directionOf(from, axis, placed) * flip, directionOf(to, axis, placed)) < 0;
      image[axis] = to.initial[axis] + (pose[i][axis] - from.initial[axis]) * (reverses ? -1.0F : 1.0F);
    }
    result[opposite[i]] = to.clamp(image);
  }
  return result;
}

}  // namespace zygote
