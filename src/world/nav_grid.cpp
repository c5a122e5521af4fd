#include "world/nav_grid.hpp"

#include <algorithm>
#include <span>

namespace zygote {
namespace {

constexpr float kMaxSquares = 384;

/// The headroom along a line that runs with X or Z. The sheets bend only where it crosses a cell's side or diagonal,
/// which is where, measured in cells, x or z or their sum is a whole number.
WaterColumn headroomAlong(const World& world, Vec2 from, int axis, float length) {
  WaterColumn headroom = world.waterAt(from.x, from.y);
  const Vec2 start = from / world.cellSize();
  const float end = start[axis] + length / world.cellSize()[axis];
  for (const float shift : {0.0F, glm::fract(start[1 - axis])}) {
    for (int whole = static_cast<int>(start[axis] + shift) + 1; static_cast<float>(whole) - shift < end; ++whole) {
      Vec2 bend = from;
      bend[axis] = (static_cast<float>(whole) - shift) * world.cellSize()[axis];
      headroom = headroom.overlap(world.waterAt(bend.x, bend.y));
    }
  }
  return headroom;
}

/// The headroom of each square between the nodes: over its corners, and over all of the cave's vertices within it.
Grid<WaterColumn> measureSquares(const World& world, const Grid<NavGrid::Node>& nodes, Vec2 spacing) {
  Grid<WaterColumn> squares(nodes.width - 1, nodes.height - 1);
  const Vec2 cellsPerSquare = spacing / world.cellSize();
  const glm::ivec2 lastVertex{world.columns() - 1, world.rows() - 1};
  for (int z = 0; z < squares.height; ++z) {
    for (int x = 0; x < squares.width; ++x) {
      WaterColumn headroom = nodes.at(x, z).headroom.overlap(nodes.at(x + 1, z).headroom);
      headroom = headroom.overlap(nodes.at(x, z + 1).headroom).overlap(nodes.at(x + 1, z + 1).headroom);
      const glm::ivec2 first = glm::ceil(Vec2(x, z) * cellsPerSquare);
      const glm::ivec2 last = glm::min(glm::ivec2(Vec2(x + 1, z + 1) * cellsPerSquare), lastVertex);
      for (int row = first.y; row <= last.y && headroom.depth() > 0; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
          headroom = headroom.overlap(world.waterAtVertex(column, row));
        }
      }
      // Where cells are larger than squares, a ridge can cross a square and have no vertex in it.
      for (int side = 0; side < 4 && std::min(cellsPerSquare.x, cellsPerSquare.y) < 1; ++side) {
        const int axis = side % 2;
        Vec2 corner(x, z);
        if (side >= 2) corner[1 - axis] += 1;
        headroom = headroom.overlap(headroomAlong(world, corner * spacing, axis, spacing[axis]));
      }
      squares.at(x, z) = headroom;
    }
  }
  return squares;
}

}  // namespace

// clang-format off
const std::array<NavGrid::Cell, 16> NavGrid::kSteps{{
    {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1},
    {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}};
// clang-format on

/// Nodes are at least `clearance` apart, so the four squares round one hold all that lies within that distance.
NavGrid::NavGrid(const World& world, float clearance, Resolution resolution) : clearance_(clearance) {
  const Vec2 extent = world.shape().extent;
  const float span = resolution == Resolution::Fine ? std::sqrt(extent.x * extent.y) / 2 : std::max(extent.x, extent.y);
  const float minSpacing = std::max(clearance, span / kMaxSquares);
  const glm::ivec2 count = glm::max(glm::ivec2(extent / minSpacing), 1);
  spacing_ = extent / Vec2(count);
  nodes_ = {count.x + 1, count.y + 1};
  for (int z = 0; z <= count.y; ++z) {
    for (int x = 0; x <= count.x; ++x) {
      const Vec2 place = Vec2(x, z) * spacing_;
      const WaterColumn water = world.waterAt(place.x, place.y);
      nodes_.at(x, z) = {.headroom = water, .height = water.middle(), .wet = water.depth() > 0};
    }
  }

  const Grid<WaterColumn> squares = measureSquares(world, nodes_, spacing_);
  for (int z = 1; z < count.y; ++z) {
    for (int x = 1; x < count.x; ++x) {
      Node& node = nodes_.at(x, z);
      node.headroom = squares.at(x - 1, z - 1).overlap(squares.at(x, z - 1));
      node.headroom = node.headroom.overlap(squares.at(x - 1, z)).overlap(squares.at(x, z));
      node.open = node.headroom.depth() >= 2 * clearance;
      if (!node.open) continue;
      node.height = node.headroom.middle();
      node.room = node.headroom.depth() / 2;
    }
  }
  measureRoom();
}

/// A node has at most a neighbour's room and the distance between them. One pass each way spreads that everywhere.
void NavGrid::measureRoom() {
  const auto limit = [&](Cell spot, int direction) {
    Node& node = nodes_.at(spot.x, spot.y);
    if (!node.open) return;
    for (const Cell step : {Cell(-1, 0), Cell(-1, -1), Cell(0, -1), Cell(1, -1)}) {
      node.room = std::min(node.room, at(spot + step * direction).room + glm::length(Vec2(step) * spacing_));
    }
  };
  const Cell last{nodes_.width - 1, nodes_.height - 1};
  for (const int direction : {1, -1}) {
    for (int z = 0; z <= last.y; ++z) {
      for (int x = 0; x <= last.x; ++x) limit(direction > 0 ? Cell(x, z) : last - Cell(x, z), direction);
    }
  }
}

Vec2 NavGrid::locate(Vec3 point) const {
  const Vec2 place = Vec2(point.x, point.z) / spacing_;
  const auto within = [](float value, int count) {
    return value > 0 ? std::min(value, static_cast<float>(count - 1)) : 0;
  };
  return {within(place.x, nodes_.width), within(place.y, nodes_.height)};
}

/// The squares round the ends, and round the nodes that it passes between, cover the step.
NavGrid::Passability NavGrid::judge(Cell from, Cell step) const {
  const Cell to = from + step;
  if (!contains(to) || !at(to).open) return Passability::Blocked;
  const WaterColumn between = at(from + step / 2).headroom.overlap(at(to - step / 2).headroom);
  const WaterColumn headroom = at(from).headroom.overlap(at(to).headroom).overlap(between);
  if (headroom.depth() < 2 * clearance_) return Passability::Blocked;
  const auto [low, high] = std::minmax(at(from).height, at(to).height);
  return low - headroom.floor >= clearance_ && headroom.ceiling - high >= clearance_ ? Passability::Clear
                                                                                     : Passability::Awkward;
}

std::vector<NavGrid::Cell> NavGrid::largestRegion() const {
  Grid<char> seen(nodes_.width, nodes_.height);
  std::vector<Cell> largest;
  for (int z = 0; z < nodes_.height; ++z) {
    for (int x = 0; x < nodes_.width; ++x) {
      if (!nodes_.at(x, z).open || seen.at(x, z)) continue;
      seen.at(x, z) = 1;
      std::vector<Cell> basin{{x, z}};
      for (std::size_t next = 0; next < basin.size(); ++next) {
        for (const Cell step : std::span(kSteps).first(8)) {
          const Cell to = basin[next] + step;
          if (seen.at(to.x, to.y) || judge(basin[next], step) == Passability::Blocked) continue;
          seen.at(to.x, to.y) = 1;
          basin.push_back(to);
        }
      }
      if (basin.size() > largest.size()) largest = std::move(basin);
    }
  }
  return largest;
}

}  // namespace zygote
