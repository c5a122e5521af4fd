#pragma once

#include "render/render_context.hpp"

namespace zygote {

/// The lines of `shownormal` and `showfacenormal`, for the cave near the player's camera.
void addNormalLines(const RenderContext& context, std::vector<DebugLine>& lines);

}  // namespace zygote
