// What is seen only in Endless.
#pragma once

#include "game/voyage/view/hud_layout.hpp"
#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage::endless {

void paintExits(const SceneBuilder& scene);
/// Near the fork: each exit's risk and reward.
void drawExitSigns(Frame& frame, const FrameState& frameState);

/// The slots and, unless the map lies over them, the score, the multiplier and those signs.
void drawRun(Frame& frame, const FrameState& frameState, const HudLayout& layout, bool mapIsOpen);

}  // namespace zygote::voyage::endless
