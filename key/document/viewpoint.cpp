#include "document/viewpoint.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <limits>

#include "scene/trackball.hpp"

namespace zygote {
namespace {

constexpr float kFieldOfView = 0.5F;
constexpr float kFill = 0.86F;  ///< The share of the picture that a framed model reaches across.
constexpr float kMaxNearness = 3;

float halfHeightAtOne() {
  return std::tan(kFieldOfView / 2);
}

struct Box {
  Vec3 min{std::numeric_limits<float>::max()};
  Vec3 max{std::numeric_limits<float>::lowest()};

  void add(Vec3 point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }
  bool isEmpty() const { return min.x > max.x; }
  Vec3 size() const { return max - min; }
};

/// The box round the model in the poses, once it has been turned.
Box measure(const Model& model, std::span<const JointPoses> poses, Quat turn) {
  Box box;
  for (const JointPoses& pose : poses) {
    const std::vector<Mat4> placed = model.placed(model.poseOf(pose));
    for (std::size_t node = 0; node < placed.size(); ++node) {
      for (const Vec3 vertex : model.placedVertices(node, placed)) box.add(turn * vertex);
    }
  }
  if (box.isEmpty()) {
    for (const Mat4& bare : model.placed(model.poseOf(poses.front()))) box.add(turn * Vec3(bare[3]));
  }
  return box;
}

}  // namespace

Viewpoint::Viewpoint(const Model& model, std::span<const JointPoses> poses, std::optional<Quat> orientation) {
  // A puppet is seen from the front. A swimmer, which is long in z, is seen from above its side, head to the left.
  const Box upright = measure(model, poses, home_);
  const Vec3 size = upright.size();
  if (size.z > 1.3F * std::max(size.x, size.y)) home_ = glm::angleAxis(1.0F, kRight) * glm::angleAxis(kPi / 2, kUp);
  orientation_ = home_ = orientation.value_or(home_);

  const Box box = measure(model, poses, home_);
  const float radius = glm::length(box.size()) / 2;
  bounds_ = {glm::conjugate(home_) * ((box.min + box.max) / 2.0F), radius > 1e-9F ? radius : 1};
  floor_ = upright.min.y - bounds_.radius * 0.02F;
  halfSize_ = radius > 1e-9F ? box.size() / (2 * radius) : Vec3(0.5F);
}

Cam Viewpoint::camera() const {
  return {Placement{}, {kFieldOfView, aspect_, std::max(distance() - 4, 0.02F), distance() + 8}};
}

Mat4 Viewpoint::modelTransform() const {
  const Mat4 placed = Placement{Vec3(offset_, -distance()), orientation_}.matrix();
  return glm::translate(glm::scale(placed, Vec3(1 / bounds_.radius)), -bounds_.centre);
}

void Viewpoint::slide(Vec2 points) {
  offset_ += points * halfHeightAtOne() * distance();
}

void Viewpoint::approach(float amount) {
  nearness_ = std::clamp(nearness_ + amount, -kMaxNearness, kMaxNearness);
}

void Viewpoint::turn(Vec2 fromPoint, Vec2 toPoint) {
  orientation_ =
      glm::normalize(trackballTurn(fromPoint / trackballRadius(), toPoint / trackballRadius()) * orientation_);
}

float Viewpoint::trackballRadius() const {
  return 0.9F * std::min(aspect_, 1.0F);
}

void Viewpoint::resetPosition() {
  offset_ = Vec2(0);
  nearness_ = 0;
}

Ray Viewpoint::rayThrough(Vec2 point) const {
  const Quat back = glm::conjugate(orientation_);
  return {bounds_.centre + back * Vec3(-offset_, distance()) * bounds_.radius,
          back * glm::normalize(Vec3(point * halfHeightAtOne(), -1))};
}

std::optional<Vec2> Viewpoint::pointOf(Vec3 position) const {
  const Vec3 seen = modelTransform() * Vec4(position, 1);
  if (!(seen.z < -0.02F)) return std::nullopt;
  return Vec2(seen) / (-seen.z * halfHeightAtOne());
}

float Viewpoint::distance() const {
  const float fitting = std::max(halfSize_.x / aspect_, halfSize_.y) / (halfHeightAtOne() * kFill) + halfSize_.z;
  return fitting * std::exp(-nearness_);
}

}  // namespace zygote
