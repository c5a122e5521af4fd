// The parts of the HUD that mark things in the water, or point to them when they are out of view.
#pragma once

#include "game/voyage/view/frame_state.hpp"

namespace zygote::voyage {

/// Toward the beacon, a boss, an enemy that is about to strike, and a sleeper that stirs. `squash`, from 0 to 1,
/// flattens the oval that they keep to, so that it passes under the title.
void drawPointers(Frame& frame, const FrameState& frameState, Vec3 beacon, float squash);

/// A ring on the enemy that the aim is helped toward, and on each open weak point that its boss's body hides.
void drawTargets(Frame& frame, const FrameState& frameState);

/// While a wall holds the person, arrows from the crosshair show which way to turn.
void drawWayOff(Frame& frame, const FrameState& frameState, Vec2 crosshair);

}  // namespace zygote::voyage
