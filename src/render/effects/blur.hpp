#pragma once

#include "render/device.hpp"

namespace zygote {

/// A separable Gaussian of seven texels: across from `picture` into `spare`, which is of its size, and back down.
inline void gaussianBlur(Device& device, const gl::Target& picture, const gl::Target& spare) {
  gl::apply({});
  gl::Program& program = device.programs.use("screen.vert", "blur.frag");
  const auto pass = [&](const gl::Target& from, const gl::Target& to, Vec2 direction) {
    to.bind();
    from.texture().bind(gl::Unit::Picture);
    program.set("uStep", direction / Vec2(from.size()));
    device.drawScreen();
  };
  pass(picture, spare, {1, 0});
  pass(spare, picture, {0, 1});
}

}  // namespace zygote
