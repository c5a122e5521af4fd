// A coarse survey of the cave for finding the way: a lattice of nodes, a few hundred a side at any size of map.
#pragma once

#include <array>
#include <vector>

#include "world/world.hpp"

namespace zygote {

class NavGrid {
 public:
  /// A node's column and row.
  using Cell = glm::ivec2;

  struct Node {
    WaterColumn headroom;  ///< Over the four squares of the lattice that meet here.
    float height = 0;      ///< Of mid-water.
    float room = 0;        ///< About how far it is from mid-water to the nearest wall.
    bool wet = false;      ///< There is some water here, however little.
    bool open = false;     ///< There is the grid's clearance on every side.
  };

  /// To the eight neighbours, and then the eight knight's moves, which let a way run at nearly any angle.
  static const std::array<Cell, 16> kSteps;

  /// `Usual` has 384 squares along the longer side. `Fine` is as close as 768 by 768 would be, at any shape, for a cave
  /// whose passages are too narrow for that.
  enum class Resolution { Usual, Fine };

  NavGrid(const World& world, float clearance, Resolution resolution = Resolution::Usual);

  const Grid<Node>& nodes() const { return nodes_; }
  const Node& at(Cell spot) const { return nodes_.at(spot.x, spot.y); }
  bool contains(Cell spot) const { return nodes_.contains(spot.x, spot.y); }
  Vec2 spacing() const { return spacing_; }
  /// In mid-water.
  Vec3 position(Cell spot) const {
    return {static_cast<float>(spot.x) * spacing_.x, at(spot).height, static_cast<float>(spot.y) * spacing_.y};
  }
  /// Where a point lies on the lattice, in columns and rows. One beyond the rim is taken to the rim.
  Vec2 locate(Vec3 point) const;

  /// An `Awkward` step keeps the clearance at some height, but not on the straight line from mid-water to mid-water.
  enum class Passability { Blocked, Awkward, Clear };

  /// For one of kSteps from an open node.
  Passability judge(Cell from, Cell step) const;

  /// The nodes of the largest stretch of open water that is all connected. Empty if no water is open.
  std::vector<Cell> largestRegion() const;

 private:
  void measureRoom();

  float clearance_;
  Vec2 spacing_{1};
  Grid<Node> nodes_;
};

}  // namespace zygote
