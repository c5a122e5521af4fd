#include "core/algebra.hpp"

#include <algorithm>

namespace zygote {

Mat4 Placement::matrix() const {
  Mat4 result = glm::mat4_cast(orientation);
  result[3] = Vec4(position, 1);
  return result;
}

Placement blend(const Placement& from, const Placement& to, float amount) {
  return {glm::mix(from.position, to.position, amount),
          glm::normalize(strict::slerp(from.orientation, to.orientation, amount))};
}

Vec3 perpendicularTo(Vec3 direction) {
  return glm::normalize(glm::cross(direction, std::abs(direction.y) < 0.9F ? kUp : kRight));
}

Quat facing(Vec3 direction, Vec3 up) {
  const Vec3 forward = directionOr(direction, kForward);
  const Vec3 side = glm::cross(forward, up);
  const Vec3 right = glm::dot(side, side) > 1e-6F ? glm::normalize(side) : perpendicularTo(forward);
  return glm::normalize(glm::quat_cast(Mat3(right, glm::cross(right, forward), -forward)));
}

Quat turnToward(Quat orientation, Vec3 direction, float maxAngle) {
  const Vec3 forward = orientation * kForward;
  const Vec3 wanted = directionOr(direction, forward);
  const Vec3 axis = glm::cross(forward, wanted);
  const float angle = strict::atan2(glm::length(axis), glm::dot(forward, wanted));
  // Straight behind, every axis is as good: yaw.
  const Quat turn = strict::angleAxis(std::min(angle, maxAngle), directionOr(axis, orientation * kUp));
  return glm::normalize(turn * orientation);
}

}  // namespace zygote
