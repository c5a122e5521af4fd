#pragma once

#include "render/actors/cast.hpp"

namespace zygote {

inline Sphere shadowFocus(const Frame& frame) {
  constexpr float kRadius = 32;
  const Placement& camera = frame.camera.placement();
  return frame.effects.shadowFocus.value_or(Sphere{camera.position + camera.forward() * (0.7F * kRadius), kRadius});
}

inline Vec3 towardKeyLight(const Frame& frame) {
  return directionOr(frame.atmosphere.towardLight, kUp);
}

/// Whether a part casts a shadow, and is within the lantern's reach or the beam that passes through the focus.
inline bool shadowsTheFocus(const Part& part, const Frame& frame) {
  if (!part.actor->castsShadow) return false;
  if (const auto& lantern = frame.atmosphere.lantern) {
    return glm::distance(part.bounds.centre, lantern->position) < lantern->reach + part.bounds.radius;
  }
  const Sphere focus = shadowFocus(frame);
  const Vec3 offset = part.bounds.centre - focus.centre;
  const float aside = glm::length(glm::cross(offset, towardKeyLight(frame)));
  return aside < 1.42F * focus.radius + part.bounds.radius &&
         glm::dot(offset, towardKeyLight(frame)) > -2 * focus.radius - part.bounds.radius;
}

}  // namespace zygote
