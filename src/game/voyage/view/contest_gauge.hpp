#pragma once

#include "game/voyage/view/frame_state.hpp"
#include "game/voyage/view/hud_layout.hpp"

namespace zygote::voyage {

/// Whichever presses most: a boss's health, how far each racer is through the ovum's shell, how near the tide is, or
/// the glands that are woken. With more than two at the shell, it grows down out of its region.
void drawContest(Canvas& canvas, const FrameState& frameState, const Region& region);

}  // namespace zygote::voyage
