#pragma once

#include "render/cave/horizon.hpp"
#include "render/gl/program.hpp"
#include "render/gl/state.hpp"
#include "stage/frame.hpp"
#include "stage/render_settings.hpp"

namespace zygote {

/// The lights that one pass over the opaque surfaces shows. Only shadow volumes need the last two.
enum class Lighting { All, WithoutKey, KeyOnly };

/// One Frame, and how it is being drawn.
struct RenderContext {
  const Frame& frame;
  const RenderSettings& settings;
  glm::ivec2 pixels;  ///< Of the scene, after the render scale.
  /// How many views share the window. What would cost the same in a view of any size is cut down to match.
  int views = 1;
  Horizon* horizon = nullptr;  ///< If what the walls hide is to be culled.

  /// The side of a view, against the window's, if both were square.
  float sideShare() const { return 1 / std::sqrt(static_cast<float>(views)); }

  /// The camera that the picture is taken with.
  const Cam& eye() const { return frame.outsideCamera ? *frame.outsideCamera : frame.camera; }
  Vec3 eyePosition() const { return eye().placement().position; }
  /// How far a point lies in front of the eye.
  float depthOf(Vec3 point) const {
    const Mat4& matrix = eye().viewProjection();
    return matrix[0].w * point.x + matrix[1].w * point.y + matrix[2].w * point.z + matrix[3].w;
  }
  /// How many pixels long one unit looks at a depth of one.
  float focalLength() const { return static_cast<float>(pixels.y) / (2 * std::tan(eye().lens().fieldOfView / 2)); }
  /// From clip space to the direction of view in the world, of depth one.
  Mat4 screenToRay() const { return glm::mat4_cast(eye().placement().orientation) * glm::inverse(eye().projection()); }

  bool isCulled(const Sphere& bounds) const {
    return (settings.frustumCull && frame.camera.classify(bounds) == Containment::Outside) ||
           (horizon && horizon->hides(bounds));
  }
  bool hasContours() const { return settings.postEffects && settings.contours; }
  bool antialiases() const { return settings.postEffects && settings.antialias; }
  bool blurs() const { return settings.postEffects && settings.motionBlur && frame.effects.shutter > 0; }
  bool blooms() const { return settings.postEffects && settings.bloom && frame.effects.bloomStrength > 0; }
  bool defocuses() const { return settings.postEffects && settings.depthOfField && !frame.outsideCamera; }
  bool isFoggy() const { return settings.fog && !frame.outsideCamera; }
  /// The ranges at which the fog starts, and at which it is complete.
  Vec2 fogRange() const {
    constexpr float kCompleteAt = 0.98F;  // Of the far plane.
    return Vec2(std::clamp(frame.atmosphere.fogOnset, 0.0F, 0.95F), 1) * (eye().lens().farPlane * kCompleteAt);
  }
  bool hasShafts() const { return settings.shafts && frame.cave && isFoggy(); }

  /// The actors' key light, in homogeneous coordinates: the lantern, or a point at infinity.
  Vec4 keyLightPlace() const {
    const Atmosphere& air = frame.atmosphere;
    return air.lantern ? Vec4(air.lantern->position, 1) : Vec4(directionOr(air.towardLight, kUp), 0);
  }

  /// The shader features of every lit surface.
  gl::Features lightingFeatures(Lighting lighting) const {
    return (settings.toon ? gl::feature::kToon : 0) |
           (settings.shadows == Shadows::Variance ? gl::feature::kShadowMap : 0) |
           (lighting == Lighting::WithoutKey ? gl::feature::kWithoutKey : 0) |
           (lighting == Lighting::KeyOnly ? gl::feature::kKeyOnly : 0);
  }

  gl::State opaqueState(Lighting lighting) const {
    const bool adding = lighting == Lighting::KeyOnly;
    return {adding ? gl::Depth::Test : gl::Depth::TestAndWrite, adding ? gl::Blend::Add : gl::Blend::Replace,
            gl::Cull::Back, settings.wireframe};
  }

  /// For things with soft edges. With transparency off they are cut out instead.
  gl::State softState() const {
    if (settings.transparency) return {gl::Depth::Test, gl::Blend::Over, gl::Cull::None, settings.wireframe};
    return {gl::Depth::TestAndWrite, gl::Blend::Replace, gl::Cull::None, settings.wireframe};
  }
  gl::Features softFeatures() const { return settings.transparency ? 0 : gl::feature::kCutOut; }
};

}  // namespace zygote
