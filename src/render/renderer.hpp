#pragma once

#include <memory>

#include "core/error.hpp"
#include "core/image.hpp"
#include "core/search_path.hpp"
#include "stage/render_settings.hpp"
#include "stage/split_frame.hpp"

namespace zygote {

struct RenderStats {
  int portionsDrawn = 0;
  int triangles = 0;
  int drawCalls = 0;
  // These are since the renderer was made. The others are of the last frame.
  int glErrors = 0;
  int shadersCompiled = 0;
};

/// Draws Frames into the window. It knows no game, and a picture depends on nothing but its Frame and settings.
/// It must not outlive the Window.
class Renderer {
 public:
  Renderer(const Path& dataRoot, const Warn& warn);
  ~Renderer();

  /// Textures are looked for there from now on.
  void useTextures(const SearchPath& layers);

  /// Leaves the window bound, for anything that is to be drawn over the picture.
  void draw(const Frame& frame, const RenderSettings& settings, glm::ivec2 pixels);
  void draw(const SplitFrame& split, const RenderSettings& settings, glm::ivec2 pixels);

  // These draw off screen, since a window's own pixels are undefined where it is covered. They too leave it bound.
  Image drawToImage(const Frame& frame, const RenderSettings& settings, glm::ivec2 pixels);
  Image drawToImage(const SplitFrame& split, const RenderSettings& settings, glm::ivec2 pixels);
  /// Returns the OpenGL name of an opaque texture, which lasts until the next call of any.
  unsigned drawToTexture(const Frame& frame, const RenderSettings& settings, glm::ivec2 pixels);

  const RenderStats& stats() const;

 private:
  class Pipeline;
  std::unique_ptr<Pipeline> pipeline_;
};

}  // namespace zygote
