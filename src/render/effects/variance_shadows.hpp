#pragma once

#include "render/actors/draw_list.hpp"
#include "render/cave/cave_pass.hpp"

namespace zygote {

/// The blurred variance shadow map of the key light, or of a cave's floodlight. lighting.glsl reads it.
class VarianceShadows {
 public:
  /// Of the map, in texels.
  static int sideFor(const RenderContext& context);

  /// From the world to the map, as uShadowMatrix of scene.glsl.
  static Mat4 matrix(const RenderContext& context);

  explicit VarianceShadows(int side)
      : depth_({side, side}, GL_DEPTH24_STENCIL8),
        moments_({side, side}, GL_RGBA32F, &depth_),
        spare_({side, side}, GL_RGBA32F) {}

  int side() const { return depth_.size().x; }
  /// Draws the map, and binds it to its unit.
  void draw(Device& device, DrawList& drawList, CavePass& cave, const RenderContext& context) const;

 private:
  gl::Texture depth_;
  gl::Target moments_;
  gl::Target spare_;
};

}  // namespace zygote
