#include "render/gl/handle.hpp"

namespace zygote::gl {

GLuint create(Object kind) {
  GLuint name = 0;
  switch (kind) {
    case Object::Buffer: glGenBuffers(1, &name); break;
    case Object::VertexArray: glGenVertexArrays(1, &name); break;
    case Object::Texture: glGenTextures(1, &name); break;
    case Object::Sampler: glGenSamplers(1, &name); break;
    case Object::Framebuffer: glGenFramebuffers(1, &name); break;
    case Object::Program: return glCreateProgram();
    case Object::VertexShader: return glCreateShader(GL_VERTEX_SHADER);
    case Object::FragmentShader: return glCreateShader(GL_FRAGMENT_SHADER);
  }
  return name;
}

void destroy(Object kind, GLuint name) {
  switch (kind) {
    case Object::Buffer: glDeleteBuffers(1, &name); break;
    case Object::VertexArray: glDeleteVertexArrays(1, &name); break;
    case Object::Texture: glDeleteTextures(1, &name); break;
    case Object::Sampler: glDeleteSamplers(1, &name); break;
    case Object::Framebuffer: glDeleteFramebuffers(1, &name); break;
    case Object::Program: glDeleteProgram(name); break;
    case Object::VertexShader:
    case Object::FragmentShader: glDeleteShader(name); break;
  }
}

}  // namespace zygote::gl
