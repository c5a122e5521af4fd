#include "scene/joint.hpp"

namespace zygote {

JointAxes axesNamed(std::string_view name) {
  JointAxes axes;
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
    const std::string_view full = kAxisNames[axis];
    axes[axis] = name == full || name == full.substr(0, full.find('_'));
  }
  return axes;
}

Mat4 JointPose::turn() const {
  // Strict, since the rules collide with models that are posed.
  const Vec2 sine(strict::sin(angles.x), strict::sin(angles.y));
  const Vec2 cosine(strict::cos(angles.x), strict::cos(angles.y));
  const Mat3 aboutXAndY(Vec3(cosine.y, sine.x * sine.y, -cosine.x * sine.y), Vec3(0, cosine.x, sine.x),
                        Vec3(sine.y, -sine.x * cosine.y, cosine.x * cosine.y));
  if (angles.z == 0) return aboutXAndY;
  const Vec2 round(strict::cos(angles.z), strict::sin(angles.z));
  return aboutXAndY * Mat3(Vec3(round, 0), Vec3(-round.y, round.x, 0), Vec3(0, 0, 1));
}

Mat4 JointPose::matrix() const {
  Mat4 result = turn();
  for (int axis = 0; axis < 3; ++axis) result[axis] *= stretch[axis];
  result[3] = Vec4(slide, 1);
  return result;
}

JointAxes Joint::freeAxes() const {
  JointAxes free;
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) free[axis] = minimum[axis] < maximum[axis];
  return free;
}

}  // namespace zygote
