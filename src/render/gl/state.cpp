#include "render/gl/state.hpp"

namespace zygote::gl {
namespace {

void enable(GLenum capability, bool on) {
  if (on) {
    glEnable(capability);
  } else {
    glDisable(capability);
  }
}

}  // namespace

void apply(const State& state) {
  enable(GL_DEPTH_TEST, state.depth != Depth::Ignore);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(state.depth == Depth::TestAndWrite);
  enable(GL_BLEND, state.blend != Blend::Replace);
  glBlendFunc(GL_ONE, state.blend == Blend::Add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
  enable(GL_CULL_FACE, state.cull != Cull::None);
  glCullFace(state.cull == Cull::Both ? GL_FRONT_AND_BACK : state.cull == Cull::Front ? GL_FRONT : GL_BACK);
  glFrontFace(GL_CCW);
  glPolygonMode(GL_FRONT_AND_BACK, state.wireframe ? GL_LINE : GL_FILL);
}

}  // namespace zygote::gl
