#pragma once

#include "render/cave/villi.hpp"
#include "render/cave/wall_mesher.hpp"
#include "render/device.hpp"
#include "render/render_context.hpp"

namespace zygote {

/// Draws a Frame's cave, if it has one: the walls in two calls, and the villi in a few.
class CavePass {
 public:
  explicit CavePass(Device& device) : device_(device) {}

  void prepare(const RenderContext& context);
  void drawWalls(const RenderContext& context, Lighting lighting);
  /// Into the shadow map that is bound.
  void drawShadowCasters(const RenderContext& context);
  void drawVilli(const RenderContext& context);

 private:
  /// All that is derived from one World.
  struct Derived {
    std::shared_ptr<const World> world;
    WallMesher mesher{*world};
    Villi villi{*world};
  };

  Device& device_;
  std::unique_ptr<Derived> derived_;

  gl::Stream<WallVertex, gl::Per::Vertex> vertices_;
  gl::Buffer indices_;
  std::size_t indexCount_ = 0;
  std::size_t firstFarIndex_ = 0;
  gl::Stream<Villus, gl::Per::Instance> villi_;
};

}  // namespace zygote
