#include "game/voyage/endless/cave/floor_plan.hpp"

#include <algorithm>
#include <array>

namespace zygote::voyage::endless {
namespace {

using GridCell = glm::ivec2;
using GridWalk = std::vector<GridCell>;

constexpr int kCellsASide = 5;
constexpr float kCellSide = 176;
constexpr float kRim = 14;  ///< Of rock round the grid.
constexpr float kJitter = 15;
constexpr float kMaxClimb = 22;
constexpr float kMaxElevation = 40;
constexpr std::size_t kMaxSideChambers = 2;
constexpr std::array<GridCell, 4> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

bool areNeighbours(GridCell first, GridCell second) {
  return std::abs(first.x - second.x) + std::abs(first.y - second.y) == 1;
}

/// Shorter than `length` if it walls itself in.
GridWalk walkGrid(std::size_t length, Random& random) {
  GridWalk walk{{0, static_cast<int>(random.below(kCellsASide))}};
  while (walk.size() < length) {
    GridWalk choices;
    for (const GridCell step : kSteps) {
      const GridCell next = walk.back() + step;
      if (glm::clamp(next, 0, kCellsASide - 1) == next && std::ranges::count(walk, next) == 0) choices.push_back(next);
    }
    if (choices.empty()) break;
    walk.push_back(choices[random.below(choices.size())]);
  }
  return walk;
}

Knot shapeOf(Chamber::Kind kind, GridCell cell, float elevation, Random& random) {
  constexpr Vec2 kArenaSize{78, 38};
  constexpr Vec2 kHallSize{56, 28};
  constexpr Vec2 kHalfWidths{44, 60};
  constexpr Vec2 kHalfHeights{24, 34};
  const Vec2 middle = (Vec2(cell) + 0.5F) * kCellSide + kRim;
  if (kind == Chamber::Kind::Arena) return {middle, elevation, kArenaSize.x, kArenaSize.y};
  if (kind == Chamber::Kind::Hall) return {middle, elevation, kHallSize.x, kHallSize.y};
  const Vec2 jitter{random.between(-kJitter, kJitter), random.between(-kJitter, kJitter)};
  return {middle + jitter, elevation, random.between(kHalfWidths[0], kHalfWidths[1]),
          random.between(kHalfHeights[0], kHalfHeights[1])};
}

void addMainWay(FloorPlan& plan, const GridWalk& walk, const PlanRequest& request, Random& random) {
  using enum Chamber::Kind;
  plan.hall = walk.size() - 1;
  float elevation = 0;
  for (std::size_t index = 0; index < walk.size(); ++index) {
    const Chamber::Kind kind = index == 0                                   ? Start
                               : index == plan.hall                         ? Hall
                               : request.hasArena && index + 1 == plan.hall ? Arena
                                                                            : Main;
    if (!request.isLevel && kind == Main)
      elevation = std::clamp(elevation + random.between(-kMaxClimb, kMaxClimb), -kMaxElevation, kMaxElevation);
    const std::size_t entered = std::max<std::size_t>(index, 1);
    plan.chambers.push_back(
        {kind, shapeOf(kind, walk[index], elevation, random), Vec2(walk[entered] - walk[entered - 1])});
    if (index > 0) plan.tunnels.push_back({index - 1, index});
  }
}

/// Between the first `open` chambers of the walk.
void addLoops(FloorPlan& plan, GridWalk taken, std::size_t open, Random& random) {
  for (std::size_t from = 0; from + 2 < open && plan.chambers.size() <= plan.hall + kMaxSideChambers; ++from) {
    const GridCell corner = taken[from] + taken[from + 2] - taken[from + 1];
    if (std::ranges::count(taken, corner) > 0) continue;
    const float elevation = (plan.chambers[from].shape.elevation + plan.chambers[from + 2].shape.elevation) / 2;
    plan.tunnels.push_back({from, plan.chambers.size()});
    plan.tunnels.push_back({plan.chambers.size(), from + 2});
    plan.chambers.push_back(
        {Chamber::Kind::Side, shapeOf(Chamber::Kind::Side, corner, elevation, random), Vec2(corner - taken[from])});
    taken.push_back(corner);
    ++from;
  }
  for (std::size_t from = 1; from + 3 < open; ++from) {
    if (!areNeighbours(taken[from], taken[from + 3])) continue;
    plan.tunnels.push_back({from, from + 3, true});
    return;
  }
}

}  // namespace

FloorPlan drawFloorPlan(const PlanRequest& request, Random& random) {
  while (true) {
    const GridWalk walk = walkGrid(request.chambers, random);
    if (walk.size() < request.chambers) continue;
    FloorPlan plan{.extent = Vec2(kCellsASide * kCellSide + 2 * kRim)};
    addMainWay(plan, walk, request, random);
    addLoops(plan, walk, plan.hall - (request.hasArena ? 1 : 0), random);
    if (plan.chambers.size() > walk.size()) return plan;
  }
}

}  // namespace zygote::voyage::endless
