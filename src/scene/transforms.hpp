// Matrices to multiply together. The rightmost acts first.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "core/algebra.hpp"

namespace zygote {

inline Mat4 moved(Vec3 offset) {
  return glm::translate(Mat4(1), offset);
}

inline Mat4 turned(float angle, Vec3 axis) {
  return glm::rotate(Mat4(1), angle, axis);
}

inline Mat4 turnedDegrees(float degrees, Vec3 axis) {
  return turned(glm::radians(degrees), axis);
}

inline Mat4 scaled(Vec3 scale) {
  return glm::scale(Mat4(1), scale);
}

}  // namespace zygote
