#pragma once

#include "render/effects/bloom.hpp"
#include "render/effects/motion_blur.hpp"

namespace zygote {

/// A picture for the scene to be drawn into, and the passes that take it from there to the output.
class PostChain {
 public:
  /// If not, the scene can be drawn straight into the output.
  static bool isNeeded(const RenderContext& context, glm::ivec2 outputPixels);

  explicit PostChain(glm::ivec2 pixels) : depth_(pixels, GL_DEPTH24_STENCIL8), scene_(pixels, GL_RGBA8, &depth_) {}

  glm::ivec2 size() const { return scene_.size(); }
  /// Sends the scene's draws here.
  void begin();
  // These come before what is translucent, which has no depth of its own. The scene is then drawn on over the result.
  void drawContours(Device& device, const RenderContext& context);
  void drawDepthOfField(Device& device, const RenderContext& context);
  void finish(Device& device, DrawList& drawList, const RenderContext& context, const gl::Output& output);

 private:
  const gl::Texture& antialias(Device& device, const gl::Texture& picture);
  /// Runs the program in use over the scene and its depth, and makes the result the scene.
  void filterScene(Device& device, gl::Program& program, const RenderContext& context);

  gl::Texture depth_;
  gl::Target scene_;
  bool isInSpare_ = false;  ///< The scene has moved there.
  // Each is made when its effect is first used.
  std::optional<gl::Target> spare_;
  std::optional<gl::Target> smoothed_;
  std::optional<MotionBlur> motionBlur_;
  std::optional<gl::Target> blurred_;
  std::optional<Bloom> bloom_;
};

}  // namespace zygote
