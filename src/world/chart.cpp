#include "world/chart.hpp"

#include <algorithm>
#include <span>

namespace zygote {
namespace {

constexpr float kMostSquares = 384;  ///< Along the longer side.

/// The headroom of each square between the nodes: over its corners, and over all of the cave's vertices within it.
Grid<WaterColumn> measureSquares(const World& world, const Grid<Chart::Node>& nodes, Vec2 spacing) {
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
      squares.at(x, z) = headroom;
    }
  }
  return squares;
}

}  // namespace

// clang-format off
const std::array<Chart::Spot, 16> Chart::kSteps{{
    {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1},
    {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}};
// clang-format on

/// Nodes are at least `clearance` apart, so the four squares round one hold all that lies within that distance.
Chart::Chart(const World& world, float clearance) : clearance_(clearance) {
  const Vec2 extent = world.shape().extent;
  const float leastSpacing = std::max(clearance, std::max(extent.x, extent.y) / kMostSquares);
  const glm::ivec2 count = glm::max(glm::ivec2(extent / leastSpacing), 1);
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
void Chart::measureRoom() {
  const auto limit = [&](Spot spot, int direction) {
    Node& node = nodes_.at(spot.x, spot.y);
    if (!node.open) return;
    for (const Spot step : {Spot(-1, 0), Spot(-1, -1), Spot(0, -1), Spot(1, -1)}) {
      node.room = std::min(node.room, at(spot + step * direction).room + glm::length(Vec2(step) * spacing_));
    }
  };
  const Spot last{nodes_.width - 1, nodes_.height - 1};
  for (const int direction : {1, -1}) {
    for (int z = 0; z <= last.y; ++z) {
      for (int x = 0; x <= last.x; ++x) limit(direction > 0 ? Spot(x, z) : last - Spot(x, z), direction);
    }
  }
}

Vec2 Chart::locate(Vec3 point) const {
  const Vec2 place = Vec2(point.x, point.z) / spacing_;
  const auto within = [](float value, int count) {
    return value > 0 ? std::min(value, static_cast<float>(count - 1)) : 0;
  };
  return {within(place.x, nodes_.width), within(place.y, nodes_.height)};
}

/// The squares round the two ends cover the step, so it is clear at any height that is clear at both.
bool Chart::canStep(Spot from, Spot step) const {
  const Spot to = from + step;
  return contains(to) && at(to).open && at(from).headroom.overlap(at(to).headroom).depth() >= 2 * clearance_ &&
         at(from + step / 2).open && at(to - step / 2).open;
}

std::vector<Chart::Spot> Chart::largestBasin() const {
  Grid<char> seen(nodes_.width, nodes_.height);
  std::vector<Spot> largest;
  for (int z = 0; z < nodes_.height; ++z) {
    for (int x = 0; x < nodes_.width; ++x) {
      if (!nodes_.at(x, z).open || seen.at(x, z)) continue;
      seen.at(x, z) = 1;
      std::vector<Spot> basin{{x, z}};
      for (std::size_t next = 0; next < basin.size(); ++next) {
        for (const Spot step : std::span(kSteps).first(8)) {
          const Spot to = basin[next] + step;
          if (seen.at(to.x, to.y) || !canStep(basin[next], step)) continue;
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
