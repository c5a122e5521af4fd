// The first half of carving: what a sketch's passages say about each vertex of the maps.
#pragma once

#include "world/carver/sketch.hpp"

namespace zygote {

/// The passages' cross-sections, blended where they meet.
struct PlanPoint {
  float inside = 0;  ///< How far it is from the wall on the plan. Negative within the wall.
  float elevation = 0;
  float halfWidth = 0;
  float halfHeight = 0;
  float floorPleat = 0;  ///< How far the pleats stand out from each sheet.
  float ceilingPleat = 0;
};

/// `inside` is never less than minus this. That far into the wall, the other fields are zero.
inline constexpr float kPlanMargin = 22;

Grid<PlanPoint> drawPlan(const Sketch& sketch);

}  // namespace zygote
