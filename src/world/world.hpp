// The cave: a floor and a ceiling over one grid, with one vertex for each pixel of the floor's map.
// Columns run along +X and rows along +Z, from the origin to `extent`. Water is where the ceiling is above the floor,
// and an upright wall closes the rim. Each cell is two triangles, split from (column + 1, row) to (column, row + 1).
// A World is shared, and never changed once made.
#pragma once

#include <span>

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
};

class World;

/// A square of cells of both sheets, cut short at the far edges. It stores no faces, and derives them when asked.
struct WorldPortion {
  static constexpr int kCells = 32;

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
  /// A ceiling of another size is stretched over the floor.
  World(HeightMap floor, HeightMap ceiling, const WorldShape& shape);

  int columns() const;  ///< In vertices.
  int rows() const;
  const WorldShape& shape() const;
  Vec2 cellSize() const;

  /// The map's value, from 0 to 1.
  float value(Sheet sheet, int column, int row) const;
  Vec3 vertex(Sheet sheet, int column, int row) const;
  /// The average of the normals of the faces round a vertex.
  Vec3 normal(Sheet sheet, int column, int row) const;

  /// Row after row.
  std::span<const WorldPortion> portions() const;

  /// On the triangles themselves. A point beyond the rim is taken to the rim.
  WaterColumn waterAt(float x, float z) const;
  bool isWater(Vec3 point) const;
};

}  // namespace zygote
