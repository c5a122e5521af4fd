// The cave: a floor and a ceiling over one grid, with one vertex for each pixel of the floor's map.
// Columns run along +X and rows along +Z, from the origin to `extent`. Water is where the ceiling is above the floor,
// and an upright wall closes the rim. Each cell is two triangles, split from (column + 1, row) to (column, row + 1).
// A World is shared, and never changed once made.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/algebra.hpp"
#include "core/image.hpp"

namespace zygote {

enum class Sheet { Floor, Ceiling };

/// The heights of a map's black and of its white.
struct HeightRange {
  float low = 0;
  float high = 1;
};

struct WorldShape {
  Vec2 extent{1};  ///< Along X and Z.
  HeightRange floor;
  HeightRange ceiling;
};

/// A triangle, counter-clockwise seen from the water, which its normal points into.
struct Face {
  std::array<Vec3, 3> corners;
  Vec3 normal;
};

/// The heights between which there is water, above one point. `ceiling <= floor` in a wall.
struct WaterColumn {
  float floor = 0;
  float ceiling = 0;

  float depth() const { return ceiling - floor; }
  float middle() const { return (floor + ceiling) / 2; }
  /// The heights at which both have water. Over all the columns of an area, this gives the area's *headroom*.
  WaterColumn overlap(WaterColumn other) const {
    return {std::max(floor, other.floor), std::min(ceiling, other.ceiling)};
  }
};

/// One sheet's heights at the corners of a cell. The diagonal joins `nextColumn` and `nextRow`.
struct CellHeights {
  float first = 0;
  float nextColumn = 0;
  float nextRow = 0;
  float opposite = 0;

  float lowest() const { return std::min(std::min(first, opposite), std::min(nextColumn, nextRow)); }
  float highest() const { return std::max(std::max(first, opposite), std::max(nextColumn, nextRow)); }
  /// How far one half's plane rises over a cell, along X and along Z.
  Vec2 rise(int half) const {
    return half == 0 ? Vec2(nextColumn, nextRow) - first : opposite - Vec2(nextRow, nextColumn);
  }
};

class World;

/// A square of cells of both sheets, cut short at the far edges. It stores no faces, and derives them when asked.
struct WorldPortion {
  static constexpr int kLevel = 5;
  static constexpr int kCells = 1 << kLevel;

  int column = 0;  ///< Its first cell.
  int row = 0;
  int columns = 0;  ///< In cells.
  int rows = 0;
  Sphere bounds;
  bool hasWater = false;  ///< If not, it lies wholly inside a wall, and can't be seen or touched from the water.

  int faceCount() const { return 2 * columns * rows; }  ///< Of each sheet.
  Face face(const World& world, Sheet sheet, int index) const;
};

class World {
 public:
  /// Headroom is kept for squares of 2^level cells a side, from this level up to one that covers the cave.
  static constexpr int kTileLevel = 2;
  static constexpr int kTileCells = 1 << kTileLevel;

  /// Each map is at least 2x2. A ceiling of another size is stretched over the floor.
  World(HeightMap floor, HeightMap ceiling, const WorldShape& shape);

  int columns() const { return floor_.values.width; }  ///< In vertices.
  int rows() const { return floor_.values.height; }
  const WorldShape& shape() const { return shape_; }
  Vec2 cellSize() const { return cellSize_; }

  /// The map's value, from 0 to 1.
  float value(Sheet sheet, int column, int row) const { return surface(sheet).values.at(column, row); }
  float height(Sheet sheet, int column, int row) const {
    const HeightRange range = sheet == Sheet::Floor ? shape_.floor : shape_.ceiling;
    return range.low + (range.high - range.low) * value(sheet, column, row);
  }
  Vec3 vertex(Sheet sheet, int column, int row) const {
    return {static_cast<float>(column) * cellSize_.x, height(sheet, column, row),
            static_cast<float>(row) * cellSize_.y};
  }
  CellHeights cellHeights(Sheet sheet, int column, int row) const {
    return {height(sheet, column, row), height(sheet, column + 1, row), height(sheet, column, row + 1),
            height(sheet, column + 1, row + 1)};
  }
  /// The normal of a plane of that sheet which rises so far over one cell.
  Vec3 normalOfRise(Sheet sheet, Vec2 rise) const {
    const Vec2 slope = rise / cellSize_;
    return glm::normalize(Vec3(-slope.x, 1, -slope.y)) * (sheet == Sheet::Floor ? 1.0F : -1.0F);
  }
  /// The average of the normals of the faces round a vertex.
  Vec3 normal(Sheet sheet, int column, int row) const;

  /// The corners of a cell's triangle, as in a Face. Half 0 holds (column, row), and half 1 the opposite corner.
  std::array<Vec3, 3> triangle(Sheet sheet, int column, int row, int half) const {
    const Vec3 apex = vertex(sheet, column + half, row + half);
    const Vec3 nextRow = vertex(sheet, column, row + 1);
    const Vec3 nextColumn = vertex(sheet, column + 1, row);
    if ((half == 0) == (sheet == Sheet::Floor)) return {apex, nextRow, nextColumn};
    return {apex, nextColumn, nextRow};
  }

  /// Row after row.
  std::span<const WorldPortion> portions() const { return portions_.values; }
  const Grid<WorldPortion>& portionGrid() const { return portions_; }
  /// The highest floor and the lowest ceiling of the square, at that level, which holds the cell.
  WaterColumn headroom(int level, int column, int row) const {
    return headrooms_[static_cast<std::size_t>(level - kTileLevel)].at(column >> level, row >> level);
  }
  int topLevel() const { return kTileLevel + static_cast<int>(headrooms_.size()) - 1; }

  WaterColumn waterAtVertex(int column, int row) const {
    return {height(Sheet::Floor, column, row), height(Sheet::Ceiling, column, row)};
  }
  /// On the triangles themselves. A point beyond the rim is taken to the rim.
  WaterColumn waterAt(float x, float z) const;
  bool isWithinRim(Vec3 point) const {
    return point.x >= 0 && point.x <= shape_.extent.x && point.z >= 0 && point.z <= shape_.extent.y;
  }
  bool isWater(Vec3 point) const;
  /// Starts to fetch the heights that a short path may need, so that their trips to memory overlap.
  void prefetch(const Sphere& body, Vec3 motion) const;

 private:
  /// A normal scaled so that |x| + |y| + |z| = 1. The sheet gives the sign of y, so x and z are enough.
  struct PackedNormal {
    std::int16_t x = 0;
    std::int16_t z = 0;
  };

  struct Surface {
    HeightMap values;
    Grid<PackedNormal> normals;
  };

  const Surface& surface(Sheet sheet) const { return sheet == Sheet::Floor ? floor_ : ceiling_; }
  Grid<PackedNormal> averageNormals(Sheet sheet) const;
  Grid<WaterColumn> measureTiles() const;
  WorldPortion measurePortion(int column, int row) const;

  WorldShape shape_;
  Vec2 cellSize_{1};
  Surface floor_;
  Surface ceiling_;
  std::vector<Grid<WaterColumn>> headrooms_;
  Grid<WorldPortion> portions_;
};

/// The map at another size, by bilinear sampling. Its corners stay its corners.
HeightMap stretched(const HeightMap& map, int width, int height);

}  // namespace zygote
