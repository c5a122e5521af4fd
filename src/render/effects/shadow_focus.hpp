#pragma once

#include "render/actors/draw_list.hpp"

namespace zygote {

inline Sphere shadowFocus(const Frame& frame) {
  constexpr float kRadius = 32;
  const Placement& camera = frame.camera.placement();
  return frame.effects.shadowFocus.value_or(Sphere{camera.position + camera.forward() * (0.7F * kRadius), kRadius});
}

inline Vec3 towardKeyLight(const Frame& frame) {
  return directionOr(frame.atmosphere.towardLight, kUp);
}

/// A cave has no sky, so its shadow map is of a floodlight that goes with the camera, above it and to one side, as on a
/// submersible. A swimmer's shadow then falls on the walls ahead, and looks larger than the swimmer.
inline std::optional<Cam> floodlight(const RenderContext& context) {
  constexpr Vec3 kOffset{-1.9F, 0.9F, -2.2F};
  constexpr float kFieldOfView = 2.3F;
  const Frame& frame = context.frame;
  if (!frame.cave || frame.atmosphere.lantern || context.settings.shadows != Shadows::Variance) return std::nullopt;
  const Placement& camera = frame.camera.placement();
  const Cam::Lens& lens = frame.camera.lens();
  return Cam({camera.position + camera.orientation * kOffset, camera.orientation},
             {kFieldOfView, 1, lens.nearPlane, lens.farPlane});
}

/// Whether a part casts a shadow, and is within the lantern's reach or the beam that passes through the focus.
inline bool shadowsTheFocus(const DrawItem& item, const Frame& frame) {
  if (!item.actor->castsShadow) return false;
  if (const auto& lantern = frame.atmosphere.lantern) {
    return glm::distance(item.bounds.centre, lantern->position) < lantern->reach + item.bounds.radius;
  }
  const Sphere focus = shadowFocus(frame);
  const Vec3 offset = item.bounds.centre - focus.centre;
  const float aside = glm::length(glm::cross(offset, towardKeyLight(frame)));
  return aside < 1.42F * focus.radius + item.bounds.radius &&
         glm::dot(offset, towardKeyLight(frame)) > -2 * focus.radius - item.bounds.radius;
}

}  // namespace zygote
