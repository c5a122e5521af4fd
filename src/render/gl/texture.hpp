#pragma once

#include <array>

#include "core/algebra.hpp"
#include "core/image.hpp"
#include "render/gl/handle.hpp"

namespace zygote::gl {

/// Each sampler name of the shaders has a texture unit of its own. Surface repeats, and is filtered as the player
/// has chosen; Texels, Depth, Velocity and Glow are never filtered; the others are filtered as their texture says.
enum class Unit { Surface, Picture, Texels, Depth, Velocity, Bones, Toon, Shadow, Sky, Glow, Editing };
inline constexpr std::array kSamplerNames{"uSurface", "uPicture", "uTexels", "uDepth", "uVelocity",
                                          "uBones",   "uToon",    "uShadow", "uSky",   "uGlowMap"};

class Texture {
 public:
  /// Blank and bilinear. `format` is GL_RGBA8, GL_RG8, GL_RGBA32F or GL_DEPTH24_STENCIL8.
  Texture(glm::ivec2 size, GLenum format);
  /// With mipmaps. The image's top row is at v = 0.
  explicit Texture(const Image& image);
  /// From a column of six square faces, in OpenGL's order.
  static Texture cube(const Image& faces);
  /// A view of a buffer as an array of vec4.
  static Texture over(const Buffer& buffer);

  GLuint name() const { return handle_.name(); }
  glm::ivec2 size() const { return size_; }
  void bind(Unit unit) const;

 private:
  explicit Texture(GLenum target);
  void setFilter(GLint minifying) const;

  Handle<Object::Texture> handle_;
  GLenum target_;
  glm::ivec2 size_{0};
};

/// A texture that can be drawn into.
class Target {
 public:
  /// `depth`, if there is one, is of the same size and outlives this.
  Target(glm::ivec2 size, GLenum format, const Texture* depth = nullptr);

  const Texture& texture() const { return texture_; }
  glm::ivec2 size() const { return texture_.size(); }
  /// Sends the draws that follow here.
  void bind() const;
  /// Binds it, with another depth texture or with none.
  void bindWith(const Texture* depth) const;

 private:
  Texture texture_;
  Handle<Object::Framebuffer> framebuffer_;
};

/// Where a finished picture goes: a target, or with none, the window.
struct Output {
  glm::ivec2 pixels{1};
  const Target* target = nullptr;
  glm::ivec2 origin{0};  ///< From the bottom left, where the picture is only a part of it.

  /// Sends the draws that follow there.
  void bind() const;
};

}  // namespace zygote::gl
