// Owners of OpenGL objects. Each needs the context to be current for as long as it lives.
#pragma once

#include <GL/glew.h>

#include <utility>

namespace zygote::gl {

enum class Object { Buffer, VertexArray, Texture, Sampler, Framebuffer, Program, VertexShader, FragmentShader };

GLuint create(Object kind);
void destroy(Object kind, GLuint name);

template <Object kKind>
class Handle {
 public:
  Handle() : name_(create(kKind)) {}
  Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Handle() { destroy(kKind, name_); }

  GLuint name() const { return name_; }

 private:
  GLuint name_;
};

using Buffer = Handle<Object::Buffer>;
using VertexArray = Handle<Object::VertexArray>;
using Sampler = Handle<Object::Sampler>;

}  // namespace zygote::gl
