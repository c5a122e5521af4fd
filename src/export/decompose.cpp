#include "export/decompose.hpp"

#include <algorithm>
#include <array>

namespace zygote {
namespace {

/// Hestenes's singular value decomposition: turns pairs of columns until all are at right angles, and returns the
/// turn that did it.
glm::dmat3 squareUp(glm::dmat3& axes) {
  constexpr int kMaxTurns = 60;
  glm::dmat3 total(1);
  for (int step = 0; step < kMaxTurns; ++step) {
    const int first = step % 3;
    const int second = (step + 1) % 3;
    const double firstSquared = glm::dot(axes[first], axes[first]);
    const double secondSquared = glm::dot(axes[second], axes[second]);
    const double overlap = glm::dot(axes[first], axes[second]);
    if (std::abs(overlap) <= 1e-6 * std::sqrt(firstSquared * secondSquared)) continue;
    // The smaller of the two turns that would do: the larger swaps the columns, and may never reach the third.
    const double angle = std::atan(2 * overlap / (firstSquared - secondSquared)) / 2;
    glm::dmat3 turn(1);
    turn[first][first] = turn[second][second] = std::cos(angle);
    turn[first][second] = std::sin(angle);
    turn[second][first] = -std::sin(angle);
    axes = axes * turn;
    total = total * turn;
  }
  return total;
}

/// The rotation whose axes lie along columns that are at right angles. Some of those may be zero.
Mat3 rotationAlong(const glm::dmat3& axes) {
  std::array order{0, 1, 2};
  std::ranges::stable_sort(order,
                           [&](int one, int other) { return glm::length(axes[one]) > glm::length(axes[other]); });
  const double longest = glm::length(axes[order[0]]);
  if (longest == 0) return Mat3(1);
  Mat3 rotation;
  rotation[order[0]] = axes[order[0]] / longest;
  const bool isLine = glm::length(axes[order[1]]) < longest * 1e-9;
  rotation[order[1]] = isLine ? perpendicularTo(rotation[order[0]]) : Vec3(glm::normalize(axes[order[1]]));
  rotation[order[2]] = glm::cross(rotation[(order[2] + 1) % 3], rotation[(order[2] + 2) % 3]);
  return rotation;
}

}  // namespace

Decomposition decompose(const Mat4& matrix) {
  glm::dmat3 axes(matrix);
  const glm::dmat3 turn = squareUp(axes);
  const Mat3 rotation = rotationAlong(axes);
  Vec3 scale;
  for (int axis = 0; axis < 3; ++axis) scale[axis] = glm::dot(Vec3(axes[axis]), rotation[axis]);
  return {Vec3(matrix[3]), glm::normalize(glm::quat_cast(rotation)), scale,
          glm::normalize(glm::quat_cast(Mat3(glm::transpose(turn))))};
}

}  // namespace zygote
