#include "render/gl/texture.hpp"

#include <fmt/format.h>

namespace zygote::gl {

Texture::Texture(GLenum target) : target_(target) {
  bind(Unit::Editing);
}

Texture::Texture(glm::ivec2 size, GLenum format) : Texture(GL_TEXTURE_2D) {
  size_ = size;
  const bool isDepth = format == GL_DEPTH24_STENCIL8;
  glTexImage2D(target_, 0, static_cast<GLint>(format), size.x, size.y, 0, isDepth ? GL_DEPTH_STENCIL : GL_RGBA,
               isDepth ? GL_UNSIGNED_INT_24_8 : GL_UNSIGNED_BYTE, nullptr);
  setFilter(GL_LINEAR);
}

Texture::Texture(const Image& image) : Texture(GL_TEXTURE_2D) {
  size_ = {image.width, image.height};
  glTexImage2D(target_, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.values.data());
  glGenerateMipmap(target_);
  setFilter(GL_LINEAR_MIPMAP_LINEAR);
}

Texture Texture::cube(const Image& faces) {
  Texture texture(GL_TEXTURE_CUBE_MAP);
  const int side = std::min(faces.width, faces.height / 6);
  texture.size_ = {side, side};
  for (int face = 0; face < 6; ++face) {
    glTexImage2D(static_cast<GLenum>(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face), 0, GL_RGBA8, side, side, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, &faces.at(0, face * side));
  }
  texture.setFilter(GL_LINEAR);
  return texture;
}

Texture Texture::over(const Buffer& buffer) {
  Texture texture(GL_TEXTURE_BUFFER);
  glBindBuffer(GL_TEXTURE_BUFFER, buffer.name());
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer.name());
  return texture;
}

void Texture::bind(Unit unit) const {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(target_, name());
}

void Texture::setFilter(GLint minifying) const {
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, minifying);
  glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(target_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(target_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Target::Target(glm::ivec2 size, GLenum format, const Texture* depth) : texture_(size, format) {
  bindWith(depth);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Error(fmt::format("the graphics driver cannot draw a picture of {}x{}", size.x, size.y));
  }
}

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glViewport(0, 0, size().x, size().y);
}

void Target::bindWith(const Texture* depth) const {
  bind();
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, depth ? depth->name() : 0, 0);
}

void Output::bind() const {
  if (target) {
    target->bind();
  } else {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
  }
  glViewport(origin.x, origin.y, pixels.x, pixels.y);
}

}  // namespace zygote::gl
