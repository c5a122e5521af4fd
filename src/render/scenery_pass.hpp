#pragma once

#include "render/device.hpp"
#include "render/render_context.hpp"

namespace zygote {

/// The parts of a scene that each take one simple draw.
class SceneryPass {
 public:
  explicit SceneryPass(Device& device) : device_(device) {}

  /// Fills what no opaque surface has covered.
  void drawBackdrop(const RenderContext& context);
  void drawPools(const RenderContext& context);
  void drawCrowd(const RenderContext& context);
  /// The Frame's lines, these others, and the player's frustum if it is seen from outside.
  void drawLines(const RenderContext& context, const std::vector<DebugLine>& others);

 private:
  Device& device_;
  gl::Stream<std::array<Vec4, 3>, gl::Per::Instance> pools_;
  gl::Stream<std::array<Vec4, 3>, gl::Per::Instance> crowd_;
  gl::Stream<std::array<Vec4, 2>, gl::Per::Vertex> lineEnds_;
};

}  // namespace zygote
