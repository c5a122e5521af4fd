#pragma once

#include "render/device.hpp"
#include "render/render_context.hpp"

namespace zygote {

/// Adds beams of the key light to `glow`, as far as there is fog between the eye and `depth` to catch them. They are
/// soft, so they share the bloom's small picture and its blur, and cost no pass over the window.
void addLightShafts(Device& device, const RenderContext& context, const gl::Texture& depth, const gl::Target& glow);

}  // namespace zygote
