// The facts and the standings of a won level, as tables side by side.
#pragma once

#include "game/game.hpp"

namespace zygote {

/// 0 if there is nothing to show.
float resultTablesHeight(const Summary& summary);
/// `top` is the middle of their upper edge.
void paintResultTables(Canvas& canvas, Vec2 top, const Summary& summary);

}  // namespace zygote
