#include "scene/cam.hpp"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace zygote {

Cam::Cam(const Placement& placement, const Lens& lens)
    : placement_(placement), lens_(lens), viewProjection_(projection() * view()) {
  // Gribb and Hartmann: a point is seen when -w <= x, y, z <= w in clip space. Each of those four is one row of the
  // matrix times the point, so each of the six bounds is a plane: the last row, plus or minus another.
  // The far plane is the difference of two nearly equal rows, which in floats would misplace it.
  const glm::dmat4 matrix =
      glm::perspective<double>(lens.fieldOfView, lens.aspect, lens.nearPlane, lens.farPlane) * glm::dmat4(view());
  for (std::size_t i = 0; i < planes_.size(); ++i) {
    const glm::dvec4 plane = glm::row(matrix, 3) + glm::row(matrix, static_cast<int>(i / 2)) * (i % 2 ? -1.0 : 1.0);
    planes_[i] = plane / glm::length(glm::dvec3(plane));
  }
}

Mat4 Cam::view() const {
  return glm::translate(glm::mat4_cast(glm::conjugate(placement_.orientation)), -placement_.position);
}

Mat4 Cam::projection() const {
  return glm::perspective(lens_.fieldOfView, lens_.aspect, lens_.nearPlane, lens_.farPlane);
}

Containment Cam::classify(const Sphere& sphere) const {
  Containment result = Containment::Inside;
  for (const Vec4& plane : planes_) {
    const float depthInside = glm::dot(plane, Vec4(sphere.centre, 1));
    if (depthInside < -sphere.radius) return Containment::Outside;
    if (depthInside < sphere.radius) result = Containment::Crossing;
  }
  return result;
}

std::array<Vec3, 8> Cam::corners() const {
  const Vec2 halfSize = Vec2(lens_.aspect, 1) * std::tan(lens_.fieldOfView / 2);
  std::array<Vec3, 8> result{};
  std::size_t count = 0;
  for (const float distance : {lens_.nearPlane, lens_.farPlane}) {
    for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
      result[count++] = placement_.position + placement_.orientation * (Vec3(corner * halfSize, -1) * distance);
    }
  }
  return result;
}

}  // namespace zygote
