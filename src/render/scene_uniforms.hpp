#pragma once

#include "render/shot.hpp"

namespace zygote {

/// Fills the uniform block of shaders/scene.glsl, which every program of the scene reads.
void uploadSceneUniforms(const gl::Buffer& buffer, const Shot& shot, const Mat4& shadowMatrix);

/// Seconds for a shader's sines. It wraps, so that a float stays exact enough after hours of play; a wave whose
/// frequency is a multiple of 0.01 radians a second crosses the wrap smoothly.
float shaderSeconds(const Frame& frame);

}  // namespace zygote
