#pragma once

#include "stage/frame.hpp"

namespace zygote {

/// Tells motion blur how the camera has moved in the last `seconds`.
inline void setCameraMotion(Frame& frame, const Placement& before, const Placement& after, float seconds) {
  // For a small turn, a quaternion's vector part is the axis times half the angle.
  const Quat turn = after.orientation * glm::conjugate(before.orientation);
  frame.cameraSpin = Vec3(turn.x, turn.y, turn.z) * (std::copysign(2.0F, turn.w) / seconds);
  frame.cameraVelocity = (after.position - before.position) / seconds;
}

}  // namespace zygote
