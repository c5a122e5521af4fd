#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "world/nav_grid.hpp"
#include "world/world.hpp"

namespace zygote {

/// The way to one goal from everywhere in the water, along the passages and clear of their walls. Making one takes
/// milliseconds at any map size; asking it is cheap enough for every swimmer on every tick.
class FlowField {
 public:
  /// Multiplies the cost of a step, to draw the way to some water and keep it from other. Distances stay true.
  using Preference = std::function<float(NavGrid::Cell from, NavGrid::Cell to)>;

  /// `clearance` is the least room that the way leaves on every side.
  FlowField(const std::shared_ptr<const World>& world, Vec3 goal, float clearance);
  /// Routes to several goals can share one grid. `preference` may be null.
  FlowField(std::shared_ptr<const NavGrid> navGrid, Vec3 goal, const Preference& preference = {});

  Vec3 goal() const { return goal_; }
  const std::shared_ptr<const NavGrid>& navGrid() const { return navGrid_; }

  /// How far it is to swim, or nothing if there is no way.
  std::optional<float> distanceFrom(Vec3 point) const;

  /// The point in mid-water that lies `distance` further along the way, or the goal if that is nearer or cut off.
  Vec3 ahead(Vec3 point, float distance) const;

  /// The unit vector along the passage at a point, toward the goal. Unlike `ahead`, it doesn't pull to the middle.
  Vec3 directionAt(Vec3 point) const;

 private:
  using Cell = NavGrid::Cell;

  struct FlowCell {
    float distance = -1;  ///< Left to swim. Negative if there is no way.
    Cell next{0};         ///< The node itself, at the end of the way.
  };

  const FlowCell& at(Cell spot) const { return cells_.at(spot.x, spot.y); }
  Cell nearestNode(Vec3 point) const;
  std::vector<Cell> linkShallows();
  void search(Cell last, const Preference& preference);

  std::shared_ptr<const NavGrid> navGrid_;
  Vec3 goal_;
  Grid<FlowCell> cells_;
};

}  // namespace zygote
