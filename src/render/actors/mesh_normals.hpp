#pragma once

#include "render/actors/draw_list.hpp"

namespace zygote {

/// The lines of `shownormal` and `showfacenormal`, for the actors near the player's camera.
void addMeshNormalLines(const RenderContext& context, const DrawList& drawList, std::vector<DebugLine>& lines);

}  // namespace zygote
