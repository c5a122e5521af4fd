#pragma once

#include "render/render_context.hpp"

namespace zygote {

/// Fills the uniform block of shaders/scene.glsl, which every program of the scene reads.
void uploadSceneUniforms(const gl::Buffer& buffer, const RenderContext& context, const Mat4& shadowMatrix);

}  // namespace zygote
