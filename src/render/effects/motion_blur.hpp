#pragma once

#include "render/actors/draw_list.hpp"

namespace zygote {

/// Smears each pixel along the way that it moved while the shutter was open. An actor's pixels take their motion from
/// a velocity buffer; all others are at rest in the world, and are reprojected from their depth.
class MotionBlur {
 public:
  /// `depth` is the scene's, and outlives this.
  explicit MotionBlur(const gl::Texture& depth) : depth_(depth), velocity_(depth.size(), GL_RGBA8, &depth) {}

  void draw(Device& device, DrawList& drawList, const RenderContext& context, const gl::Texture& scene,
            const gl::Target& result) const;

 private:
  const gl::Texture& depth_;
  gl::Target velocity_;
};

}  // namespace zygote
