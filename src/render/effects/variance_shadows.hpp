#pragma once

#include "render/actors/draw_list.hpp"

namespace zygote {

/// The key light's blurred variance shadow map. lighting.glsl reads it.
class VarianceShadows {
 public:
  static constexpr int kSide = 512;

  /// From the world to the map, as uShadowMatrix of scene.glsl.
  static Mat4 matrix(const Frame& frame);

  /// Draws the map, and binds it to its unit.
  void draw(Device& device, DrawList& drawList, const RenderContext& context) const;

 private:
  gl::Texture depth_{{kSide, kSide}, GL_DEPTH24_STENCIL8};
  gl::Target moments_{{kSide, kSide}, GL_RGBA32F, &depth_};
  gl::Target spare_{{kSide, kSide}, GL_RGBA32F};
};

}  // namespace zygote
