#include "app/god_view.hpp"

#include <algorithm>

#include "scene/trackball.hpp"

namespace zygote {
namespace {

constexpr float kBallRadius = 0.4F;
constexpr float kNotchesPerHeight = 12;
constexpr float kZoomPerNotch = 0.88F;
constexpr float kNearest = 0.05F;
constexpr float kMaxCoordinate = 12;

}  // namespace

void GodView::drag(MouseButton button, Vec2 from, Vec2 to) {
  const Vec2 yUp{1, -1};
  switch (button) {
    case MouseButton::Left: shift_ -= (to - from) * yUp * distance_; break;
    case MouseButton::Middle: zoom((to.y - from.y) * kNotchesPerHeight); break;
    case MouseButton::Right:
      // The ball turns the world, so the camera turns the other way.
      orientation_ =
          glm::normalize(orientation_ * glm::inverse(trackballTurn(from * yUp / kBallRadius, to * yUp / kBallRadius)));
      break;
  }
}

void GodView::zoom(float notches) {
  distance_ = std::clamp(distance_ * std::pow(kZoomPerNotch, notches), kNearest, kMaxCoordinate);
}

Cam GodView::camera(const Cam& player) const {
  const float reach = player.lens().farPlane;
  const Vec3 focus = player.placement().position + player.placement().forward() * (reach * 0.65F);
  const Placement placement{focus + orientation_ * Vec3(shift_, distance_) * reach, orientation_};
  return {placement,
          {.fieldOfView = 1,
           .aspect = player.lens().aspect,
           .nearPlane = reach * distance_ / 100,
           .farPlane = reach * (distance_ + kMaxCoordinate)}};
}

}  // namespace zygote
