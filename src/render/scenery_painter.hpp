#pragma once

#include "render/device.hpp"
#include "render/shot.hpp"

namespace zygote {

/// The parts of a scene that each take one simple draw.
class SceneryPainter {
 public:
  explicit SceneryPainter(Device& device) : device_(device) {}

  /// Fills what no opaque surface has covered.
  void drawBackdrop(const Shot& shot);
  void drawPools(const Shot& shot);
  void drawSwimmers(const Shot& shot);
  /// The Frame's lines, these others, and the player's frustum if it is seen from outside.
  void drawLines(const Shot& shot, const std::vector<Line>& others);

 private:
  Device& device_;
  gl::Stream<std::array<Vec4, 2>, gl::Per::Instance> pools_;
  gl::Stream<std::array<Vec4, 3>, gl::Per::Instance> swimmers_;
  gl::Stream<std::array<Vec4, 2>, gl::Per::Vertex> lineEnds_;
};

}  // namespace zygote
