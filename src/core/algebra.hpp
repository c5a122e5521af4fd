// The project's geometry, on GLM. Y is up, axes are right-handed, and a body faces -Z. Angles are radians.
#pragma once

#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include "core/strict_math.hpp"

namespace zygote {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;
using Quat = glm::quat;

inline constexpr float kPi = 3.14159265358979F;
inline constexpr float kTau = 2 * kPi;
inline constexpr Vec3 kRight{1, 0, 0};
inline constexpr Vec3 kUp{0, 1, 0};
inline constexpr Vec3 kForward{0, 0, -1};

/// From a colour written as 0xRRGGBB.
constexpr Vec3 rgb(unsigned hex) {
  return Vec3(hex >> 16U, hex >> 8U & 0xffU, hex & 0xffU) / 255.0F;
}

struct Sphere {
  Vec3 centre{0};
  float radius = 0;
};

/// Where a rigid body is and which way it faces.
struct Placement {
  Vec3 position{0};
  Quat orientation{1, 0, 0, 0};

  Vec3 forward() const { return orientation * kForward; }
  Vec3 up() const { return orientation * kUp; }
  Vec3 right() const { return orientation * kRight; }
  /// From the body's own space to the world.
  Mat4 matrix() const;
};

/// `from` at 0 and `to` at 1, turning the shorter way.
Placement blend(const Placement& from, const Placement& to, float amount);

/// The unit vector along `vector`, or `fallback` if it is too short to have a direction.
inline Vec3 directionOr(Vec3 vector, Vec3 fallback) {
  const float squared = glm::dot(vector, vector);
  return squared > 1e-12F ? vector / std::sqrt(squared) : fallback;
}

/// Some unit vector at right angles to a unit vector.
Vec3 perpendicularTo(Vec3 direction);

/// The orientation that faces along `direction`, with its top as near to `up` as it can be.
Quat facing(Vec3 direction, Vec3 up = kUp);

/// Turns an orientation by at most `maxAngle` so that it faces nearer to `direction`, adding no roll.
Quat turnToward(Quat orientation, Vec3 direction, float maxAngle);

/// The share of a gap that closes in `seconds`, when it decays at `rate` a second. The same at any step size.
inline float easing(float rate, float seconds) {
  return 1 - strict::exp(-rate * seconds);
}

}  // namespace zygote
