#pragma once

#include <span>

#include "game/voyage/view/exploration.hpp"
#include "game/voyage/view/frame_state.hpp"
#include "game/voyage/view/hud_layout.hpp"

namespace zygote::voyage {

inline Vec2 onPlan(Vec3 point) {
  return {point.x, point.z};
}

struct MapContents {
  const Exploration& exploration;
  std::span<const Vec2> trail;
  Exploration::Line framed;  ///< The corners of the part of the cave that must fit.
};

/// From above, with X to the right and Z down, as on a level's plan.
void drawCaveMap(Canvas& canvas, const FrameState& frameState, const Region& region, const MapContents& contents);

}  // namespace zygote::voyage
