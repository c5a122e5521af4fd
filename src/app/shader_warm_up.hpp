#pragma once

#include <deque>

#include "render/renderer.hpp"
#include "render/warm_up.hpp"

namespace zygote {

/// Keeps track of which shaders are still to be compiled ahead of play, so that it can be done a little at a time.
class ShaderWarmUp {
 public:
  explicit ShaderWarmUp(Renderer& renderer) : renderer_(renderer) {}

  /// Costs nothing if it has been asked before.
  void expect(const Frame& scene, RenderSettings settings);
  /// Compiles a few, by drawing into the window's back buffer. False if there were none left.
  bool step();
  /// Does at once the part that any cave needs, and so also loads the walls' texture.
  void prepareForCave(const RenderSettings& settings);

 private:
  Renderer& renderer_;
  std::vector<std::pair<SceneKind, RenderSettings>> expected_;
  std::deque<std::pair<Frame, RenderSettings>> queue_;
};

}  // namespace zygote
