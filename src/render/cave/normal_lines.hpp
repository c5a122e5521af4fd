#pragma once

#include "render/shot.hpp"

namespace zygote {

/// The lines of `shownormal` and `showfacenormal`, for the cave near the player's camera.
void addNormalLines(const Shot& shot, std::vector<Line>& lines);

}  // namespace zygote
