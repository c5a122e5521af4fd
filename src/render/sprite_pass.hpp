#pragma once

#include "render/device.hpp"
#include "render/render_context.hpp"

namespace zygote {

/// Draws a Frame's sprites from far to near, in as many stretches as there are translucent actors among them.
class SpritePass {
 public:
  explicit SpritePass(Device& device) : device_(device) {}

  void prepare(const RenderContext& context);
  /// Draws those that are deeper than this, and not yet drawn.
  void drawBeyond(const RenderContext& context, float depth);

 private:
  /// As sprite.vert takes it.
  struct Instance {
    Vec4 centre;
    Vec4 axes;
    Colour colour;
    Vec4 look;
  };

  Device& device_;
  std::vector<std::pair<float, const Sprite*>> byDepth_;
  gl::Stream<Instance, gl::Per::Instance> instances_;
  std::size_t drawn_ = 0;
};

}  // namespace zygote
