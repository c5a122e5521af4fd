#pragma once

#include "render/device.hpp"
#include "render/shot.hpp"

namespace zygote {

/// Draws a Frame's sprites from far to near, in as many stretches as there are translucent actors among them.
class SpritePainter {
 public:
  explicit SpritePainter(Device& device) : device_(device) {}

  void prepare(const Shot& shot);
  /// Draws those that are deeper than this, and not yet drawn.
  void drawBeyond(const Shot& shot, float depth);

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
