// The HUD's instruments. Each keeps within the region that it is given.
#pragma once

#include "game/voyage/view/frame_state.hpp"
#include "game/voyage/view/hud_layout.hpp"

namespace zygote::voyage {

/// A ring of lipids, which go missing with damage. Those between the membrane and `lately` have only just gone.
void drawMembraneGauge(Canvas& canvas, const FrameState& frameState, const Region& region, float lately);
/// A coil of droplets. `alarm`, from 0 to 1, reddens it.
void drawEnzymeGauge(Canvas& canvas, const FrameState& frameState, const Region& region, float alarm);
void drawMutations(Canvas& canvas, const FrameState& frameState, const Region& region);
/// The clock and the place, over a line from the start to the goal with every racer on it.
void drawRace(Canvas& canvas, const FrameState& frameState, const Region& region);
/// A star for each secret that is found. Those that are not leave no gap.
void drawSecretTally(Canvas& canvas, const FrameState& frameState, const Region& region);

}  // namespace zygote::voyage
