#pragma once

#include "render/render_context.hpp"

namespace zygote {

/// A lens that keeps sharp all that the player must judge, and softens what brushes past it or lies deep in the fog.
struct DepthOfField {
  explicit DepthOfField(const RenderContext& context)
      : sharpTo(kSharpShare * context.eye().lens().farPlane),
        nearBlur(kNearBlur * static_cast<float>(context.pixels.y)),
        farBlur(kFarBlur * static_cast<float>(context.pixels.y)) {}

  /// The radius of the circle of confusion, in pixels. depth_of_field.frag has the same.
  float blurAt(float depth) const {
    return std::max({nearBlur * std::min(sharpFrom / depth - 1, 1.0F), farBlur * (1 - sharpTo / depth), 0.0F});
  }

  static constexpr float kSharpShare = 0.3F;  ///< Of the far plane.
  /// Of the picture's height.
  static constexpr float kNearBlur = 0.012F;
  static constexpr float kFarBlur = 0.0055F;

  float sharpFrom = 6;
  float sharpTo;
  float nearBlur;  ///< At half of `sharpFrom`, and nearer.
  float farBlur;   ///< At infinity.
};

}  // namespace zygote
