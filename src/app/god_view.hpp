#pragma once

#include "game/view_params.hpp"
#include "scene/cam.hpp"

namespace zygote {

/// The outside camera of `godview`. It looks at the player's frustum, and goes along with it.
class GodView {
 public:
  /// Points are in window heights from the window's centre, with y down. The left button moves the view in x and y,
  /// the middle in z, and the right turns a virtual trackball.
  void drag(MouseButton button, Vec2 from, Vec2 to);
  void zoom(float notches);

  Cam camera(const Cam& player) const;

 private:
  static constexpr float kFirstDistance = 2.2F;

  // Lengths are in the player's far planes, so that the frustum fills the view whatever its size.
  Vec2 shift_{0};
  float distance_ = kFirstDistance;
  Quat orientation_ = glm::angleAxis(-1.1F, kRight);
};

}  // namespace zygote
