#pragma once

#include "render/shot.hpp"

namespace zygote {

/// Fills the uniform block of shaders/scene.glsl, which every program of the scene reads.
void uploadSceneUniforms(const gl::Buffer& buffer, const Shot& shot, const Mat4& shadowMatrix);

}  // namespace zygote
