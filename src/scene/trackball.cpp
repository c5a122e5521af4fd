#include "scene/trackball.hpp"

namespace zygote {
namespace {

/// The point of the ball's near half that lies under a point, or else the nearest point of its rim.
Vec3 onBall(Vec2 point) {
  const float squared = glm::dot(point, point);
  return squared < 1 ? Vec3(point, std::sqrt(1 - squared)) : Vec3(point / std::sqrt(squared), 0);
}

}  // namespace

Quat trackballTurn(Vec2 from, Vec2 to) {
  const Vec3 start = onBall(from);
  const Vec3 end = onBall(to);
  const Vec3 axis = glm::cross(start, end);
  return glm::angleAxis(std::atan2(glm::length(axis), glm::dot(start, end)), directionOr(axis, -kForward));
}

}  // namespace zygote
