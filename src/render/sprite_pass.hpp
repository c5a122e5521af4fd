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
    Vec4 profile;
  };

  /// The sprites of one shader, farthest first.
  struct Batch {
    gl::Stream<Instance, gl::Per::Instance> instances;
    std::size_t drawn = 0;
  };

  static Instance instanceOf(const Sprite& sprite, float depth, const RenderContext& context);
  void draw(Batch& batch, gl::Features features, const RenderContext& context, float depth);

  Device& device_;
  std::vector<std::pair<float, const Sprite*>> byDepth_;
  Batch round_;  ///< Those whose picture is computed, which a software rasteriser does much sooner than read it.
  Batch textured_;
};

}  // namespace zygote
