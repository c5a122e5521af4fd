// Finds the few triangles that a moving sphere might touch. It narrows the search three times: to the portions on the
// path, to their tiles on the path, and to those tiles' cells on the path. It passes over any whose headroom it keeps
// within, so a path through open water looks at no triangle at all.
#pragma once

#include <algorithm>

#include "world/collision.hpp"
#include "world/sweep.hpp"

namespace zygote {

class CaveWalk {
 public:
  /// The walk covers the motion from time 0 to `limit`.
  CaveWalk(const World& world, const Sphere& body, Vec3 motion, double limit)
      : world_(world),
        body_(body),
        motion_(motion),
        reach_(body.radius + kSlack),
        x_(body.centre.x, motion.x, reach_, world.cellSize().x),
        z_(body.centre.z, motion.z, reach_, world.cellSize().y),
        limit_(limit) {}

  double limit() const { return limit_; }
  /// Once something is hit, nothing later matters.
  void shorten(double limit) { limit_ = limit; }

  /// Calls `visit(Triangle)`, on the whole from the start of the path to its end.
  template <typename Visit>
  void run(const Visit& visit) {
    const Square whole{0, 0, std::max(world_.columns(), world_.rows()), {0, limit_}};
    cross<WorldPortion::kCells>(whole, [&](const Square& square) {
      if (!mayTouchPortion(square)) return;
      cross<World::kTileCells>(square, [&](const Square& tile) {
        const WaterColumn headroom = world_.headroom(World::kTileLevel, tile.column, tile.row);
        if (!keepsWithin(headroom, tile.over))
          cross<1>(tile, [&](const Square& cell) { visitCell(cell, headroom, visit); });
      });
    });
  }

 private:
  /// Widens the path by more than a float's rounding anywhere in a cave.
  static constexpr double kSlack = 2e-3;

  struct Span {
    double first = 0;
    double last = 0;
  };

  /// Some cells, and the times at which the body is over them.
  struct Square {
    int column = 0;
    int row = 0;
    int side = 1;
    Span over;
  };

  /// The motion along X or Z, measured in cells.
  struct Axis {
    double start;
    double motion;
    double reach;
    double perMotion;

    Axis(double from, double by, double radius, double cell)
        : start(from / cell), motion(by / cell), reach(radius / cell), perMotion(by == 0 ? 0 : cell / by) {}

    /// Cuts the cells from `low` up to `high` into strips of `Side`, and visits those that the body overlaps
    /// `during` a span, in the order that it meets them, with the part of that span for which it does.
    template <int Side, typename Visit>
    void crossStrips(int low, int high, Span during, const double& limit, const Visit& visit) const {
      const auto stripAt = [&](double place) {
        return static_cast<int>(std::clamp<double>(place, low, high - 1)) / Side;
      };
      const int step = motion < 0 ? -1 : 1;
      const int first = stripAt(start + motion * during.first - reach * step);
      const int last = stripAt(start + motion * during.last + reach * step);
      for (int strip = first; strip != last + step; strip += step) {
        Span over = during;
        if (motion != 0) {
          const double toLow = (strip * Side - reach - start) * perMotion;
          const double toHigh = ((strip + 1) * Side + reach - start) * perMotion;
          over = {std::max(over.first, std::min(toLow, toHigh)), std::min(over.last, std::max(toLow, toHigh))};
        }
        if (over.first > limit) return;
        if (over.first <= over.last) visit(strip * Side, Span{over.first, std::min(over.last, limit)});
      }
    }
  };

  /// Visits the squares of `Side` cells, within a larger one, that the body passes over.
  template <int Side, typename Visit>
  void cross(const Square& outer, const Visit& visit) const {
    const int endRow = std::min(outer.row + outer.side, world_.rows() - 1);
    const int endColumn = std::min(outer.column + outer.side, world_.columns() - 1);
    z_.crossStrips<Side>(outer.row, endRow, outer.over, limit_, [&](int row, Span overRow) {
      x_.crossStrips<Side>(outer.column, endColumn, overRow, limit_, [&](int column, Span over) {
        visit(Square{column, row, Side, over});
      });
    });
  }

  /// The lowest and the highest that the body reaches.
  Span heightsDuring(Span span) const {
    const double first = body_.centre.y + motion_.y * span.first;
    const double last = body_.centre.y + motion_.y * span.last;
    return {std::min(first, last) - reach_, std::max(first, last) + reach_};
  }

  bool keepsWithin(WaterColumn headroom, Span during) const {
    const Span heights = heightsDuring(during);
    return heights.first > headroom.floor && heights.last < headroom.ceiling;
  }

  bool mayTouchPortion(const Square& square) const {
    const WorldPortion& portion = world_.portionGrid().at(square.column / square.side, square.row / square.side);
    const WaterColumn headroom = world_.headroom(WorldPortion::kLevel, square.column, square.row);
    return portion.hasWater && !keepsWithin(headroom, square.over) &&
           sweepSpheres(body_, motion_, portion.bounds, Vec3(0));
  }

  template <typename Visit>
  void visitCell(const Square& cell, WaterColumn headroom, const Visit& visit) const {
    const Span heights = heightsDuring(cell.over);
    if (heights.first <= headroom.floor) visitHalves(Sheet::Floor, cell, heights, visit);
    if (heights.last >= headroom.ceiling) visitHalves(Sheet::Ceiling, cell, heights, visit);
  }

  template <typename Visit>
  void visitHalves(Sheet sheet, const Square& cell, Span heights, const Visit& visit) const {
    const CellHeights corners = world_.cellHeights(sheet, cell.column, cell.row);
    if (heights.first > corners.highest() || heights.last < corners.lowest()) return;
    for (const int half : {0, 1}) {
      if (nearsPlane(sheet, cell, corners.nextColumn, corners.rise(half))) {
        visit(Triangle(world_.triangle(sheet, cell.column, cell.row, half)));
      }
    }
  }

  /// Whether, while it is over the cell, the body reaches the plane with that height at the next column and that rise.
  bool nearsPlane(Sheet sheet, const Square& cell, double height, glm::dvec2 rise) const {
    const double above =
        body_.centre.y - height - rise.x * (x_.start - cell.column - 1) - rise.y * (z_.start - cell.row);
    const double climb = motion_.y - rise.x * x_.motion - rise.y * z_.motion;
    const double waterSide = sheet == Sheet::Floor ? 1 : -1;
    const double gap =
        std::min(waterSide * (above + climb * cell.over.first), waterSide * (above + climb * cell.over.last));
    // A body that touches a slope is further from it, straight up or down, than its radius.
    const Precise reach{rise.x * x_.reach, reach_, rise.y * z_.reach};
    return gap * std::abs(gap) <= glm::dot(reach, reach);
  }

  const World& world_;
  Sphere body_;
  Vec3 motion_;
  double reach_;
  Axis x_;
  Axis z_;
  double limit_;
};

}  // namespace zygote
