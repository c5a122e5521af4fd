#pragma once

#include <map>
#include <string>

#include "render/gl/program.hpp"
#include "render/gl/state.hpp"
#include "render/gl/stream.hpp"
#include "render/gl/texture.hpp"
#include "render/renderer.hpp"

namespace zygote {

/// How a picture of texture/ is loaded.
enum class Load { AsData, Premultiplied, AsCube };

/// What all passes share: programs, pictures, and the draw calls, which it counts.
class Device {
 public:
  Device(const Path& dataRoot, Warn warn);

  gl::Programs programs;
  RenderStats stats;

  /// Zeroes the frame's counts and applies the settings' texture filters.
  void beginFrame(const RenderSettings& settings);
  /// Counts OpenGL's errors, and warns of the first.
  void endFrame();

  void useTextures(const SearchPath& layers);
  /// texture/NAME.png. If that can't be loaded: a warning, once, and a stand-in.
  const gl::Texture& picture(std::string_view name, Load load);
  /// Whether the user or an add-on has a texture/NAME.png of their own.
  bool isReplaced(std::string_view name);

  void drawArrays(GLenum mode, std::size_t vertices);
  /// From the bound 32-bit indices.
  void drawTriangles(std::size_t firstIndex, std::size_t indices);
  /// One triangle strip for each instance. Its shader finds the vertices from gl_VertexID.
  void drawStrips(int verticesEach, std::size_t instances);
  /// Runs the fragment shader in use over the whole target, at the far plane. For screen.vert.
  void drawScreen();

 private:
  gl::Texture loadPicture(std::string_view name, Load load) const;

  SearchPath layers_;
  SearchPath folder_;  ///< Their texture/.
  Warn warn_;
  std::map<Load, std::map<std::string, gl::Texture, std::less<>>> pictures_;
  std::map<std::string, bool, std::less<>> replaced_;
  gl::Sampler surfaceSampler_;
  gl::Sampler texelSampler_;
  gl::VertexArray noVertices_;
};

}  // namespace zygote
