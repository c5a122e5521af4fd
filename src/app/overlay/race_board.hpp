#pragma once

#include "game/game.hpp"

namespace zygote {

/// The running order of the whole field, for a pane that no player has.
void paintRaceBoard(Canvas& canvas, Vec2 corner, Vec2 size, const Summary& summary);

}  // namespace zygote
