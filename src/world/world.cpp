#include "world/world.hpp"

#include <future>
#include <limits>
#include <utility>

namespace zygote {
namespace {

constexpr float kPackedOne = 32767;
constexpr float kInfinity = std::numeric_limits<float>::infinity();

/// How many squares of `side` cells cover a line of vertices.
int squaresOver(int vertices, int side) {
  return (vertices - 2) / side + 1;
}

Vec3 normalOf(const std::array<Vec3, 3>& corners) {
  return glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
}

/// A place along a line of vertices, as a cell and the share of the way across it.
struct CellOffset {
  int cell = 0;
  float share = 0;
};

inline CellOffset locate(float place, int vertices) {
  const float inside = place > 0 ? std::min(place, static_cast<float>(vertices - 1)) : 0;
  const int cell = std::min(static_cast<int>(inside), vertices - 2);
  return {cell, inside - static_cast<float>(cell)};
}

/// A point of the plan, placed in its cell.
struct Spot {
  const World& world;
  CellOffset across;
  CellOffset down;

  Spot(const World& cave, float x, float z)
      : world(cave),
        across(locate(x / cave.cellSize().x, cave.columns())),
        down(locate(z / cave.cellSize().y, cave.rows())) {}

  /// Each half of a cell is a plane through the diagonal, and through the apex: the corner that is not on it.
  float heightOf(Sheet sheet) const {
    const int half = across.share + down.share > 1 ? 1 : 0;
    const float apex = world.height(sheet, across.cell + half, down.cell + half);
    return apex + (world.height(sheet, across.cell + 1, down.cell) - apex) * std::min(across.share, 1 - down.share) +
           (world.height(sheet, across.cell, down.cell + 1) - apex) * std::min(down.share, 1 - across.share);
  }
};

/// The headroom of squares twice as wide.
Grid<WaterColumn> halved(const Grid<WaterColumn>& fine) {
  Grid<WaterColumn> coarse((fine.width + 1) / 2, (fine.height + 1) / 2, {-kInfinity, kInfinity});
  for (int row = 0; row < fine.height; ++row) {
    for (int column = 0; column < fine.width; ++column) {
      WaterColumn& headroom = coarse.at(column / 2, row / 2);
      headroom = headroom.overlap(fine.at(column, row));
    }
  }
  return coarse;
}

}  // namespace

HeightMap stretched(const HeightMap& map, int width, int height) {
  const auto source = [](int index, int count, int sourceCount) {
    return locate(static_cast<float>(static_cast<double>(index) * (sourceCount - 1) / (count - 1)), sourceCount);
  };
  std::vector<CellOffset> columns(static_cast<std::size_t>(width));
  for (int column = 0; CellOffset & x : columns) x = source(column++, width, map.width);

  HeightMap result(width, height);
  for (int row = 0; row < height; ++row) {
    const CellOffset z = source(row, height, map.height);
    for (int column = 0; const CellOffset x : columns) {
      const auto along = [&](int line) { return glm::mix(map.at(x.cell, line), map.at(x.cell + 1, line), x.share); };
      result.at(column++, row) = glm::mix(along(z.cell), along(z.cell + 1), z.share);
    }
  }
  return result;
}

Face WorldPortion::face(const World& world, Sheet sheet, int index) const {
  const int cell = index / 2;
  const auto corners = world.triangle(sheet, column + cell % columns, row + cell / columns, index % 2);
  return {corners, normalOf(corners)};
}

World::World(HeightMap floor, HeightMap ceiling, const WorldShape& shape)
    : shape_(shape), cellSize_(shape.extent / Vec2(floor.width - 1, floor.height - 1)) {
  const bool sameSize = ceiling.width == floor.width && ceiling.height == floor.height;
  ceiling_.values = sameSize ? std::move(ceiling) : stretched(ceiling, floor.width, floor.height);
  floor_.values = std::move(floor);

  auto ceilingNormals = std::async([this] { return averageNormals(Sheet::Ceiling); });
  floor_.normals = averageNormals(Sheet::Floor);
  headrooms_.push_back(measureTiles());
  while (headrooms_.back().values.size() > 1 || topLevel() < WorldPortion::kLevel) {
    headrooms_.push_back(halved(headrooms_.back()));
  }
  portions_ = {squaresOver(columns(), WorldPortion::kCells), squaresOver(rows(), WorldPortion::kCells)};
  for (int row = 0; row < portions_.height; ++row) {
    for (int column = 0; column < portions_.width; ++column) {
      portions_.at(column, row) = measurePortion(column * WorldPortion::kCells, row * WorldPortion::kCells);
    }
  }
  ceiling_.normals = ceilingNormals.get();
}

/// Each row of cells adds its faces to the two rows of vertices that it joins, so only two rows of sums are kept.
Grid<World::PackedNormal> World::averageNormals(Sheet sheet) const {
  Grid<PackedNormal> normals(columns(), rows());
  Grid<Vec3> sums(columns(), 2, Vec3(0));
  for (int row = 0; row < rows(); ++row) {
    const int near = row % 2;
    const int far = 1 - near;
    for (int column = 0; row + 1 < rows() && column + 1 < columns(); ++column) {
      const CellHeights corners = cellHeights(sheet, column, row);
      const Vec3 first = normalOfRise(sheet, corners.rise(0));
      const Vec3 second = normalOfRise(sheet, corners.rise(1));
      sums.at(column, near) += first;
      sums.at(column + 1, near) += first + second;
      sums.at(column, far) += first + second;
      sums.at(column + 1, far) += second;
    }
    for (int column = 0; column < columns(); ++column) {
      const Vec3 sum = std::exchange(sums.at(column, near), Vec3(0));
      const float scale = kPackedOne / (std::abs(sum.x) + std::abs(sum.y) + std::abs(sum.z));
      normals.at(column, row) = {static_cast<std::int16_t>(sum.x * scale), static_cast<std::int16_t>(sum.z * scale)};
    }
  }
  return normals;
}

Vec3 World::normal(Sheet sheet, int column, int row) const {
  const PackedNormal packed = surface(sheet).normals.at(column, row);
  const float y = kPackedOne - static_cast<float>(std::abs(packed.x) + std::abs(packed.z));
  return glm::normalize(Vec3(packed.x, sheet == Sheet::Floor ? y : -y, packed.z));
}

Grid<WaterColumn> World::measureTiles() const {
  Grid<WaterColumn> tiles(squaresOver(columns(), kTileCells), squaresOver(rows(), kTileCells));
  for (int tileRow = 0; tileRow < tiles.height; ++tileRow) {
    const int lastRow = std::min((tileRow + 1) * kTileCells, rows() - 1);
    for (int tileColumn = 0; tileColumn < tiles.width; ++tileColumn) {
      const int lastColumn = std::min((tileColumn + 1) * kTileCells, columns() - 1);
      WaterColumn headroom{-kInfinity, kInfinity};
      for (int row = tileRow * kTileCells; row <= lastRow; ++row) {
        for (int column = tileColumn * kTileCells; column <= lastColumn; ++column) {
          headroom = headroom.overlap(waterAtVertex(column, row));
        }
      }
      tiles.at(tileColumn, tileRow) = headroom;
    }
  }
  return tiles;
}

WorldPortion World::measurePortion(int column, int row) const {
  WorldPortion portion{.column = column,
                       .row = row,
                       .columns = std::min(WorldPortion::kCells, columns() - 1 - column),
                       .rows = std::min(WorldPortion::kCells, rows() - 1 - row)};
  Vec3 low = vertex(Sheet::Floor, column, row);
  Vec3 high = vertex(Sheet::Floor, column + portion.columns, row + portion.rows);
  for (int z = row; z <= row + portion.rows; ++z) {
    for (int x = column; x <= column + portion.columns; ++x) {
      const WaterColumn water = waterAtVertex(x, z);
      // Depth is linear over each triangle, so if there is water anywhere, there is some at a vertex.
      portion.hasWater |= water.depth() > 0;
      low.y = std::min(low.y, std::min(water.floor, water.ceiling));
      high.y = std::max(high.y, std::max(water.floor, water.ceiling));
    }
  }
  constexpr float kRounding = 1e-3F;
  portion.bounds = {(low + high) / 2.0F, glm::distance(low, high) / 2 + kRounding};
  return portion;
}

WaterColumn World::waterAt(float x, float z) const {
  const Spot spot(*this, x, z);
  return {spot.heightOf(Sheet::Floor), spot.heightOf(Sheet::Ceiling)};
}

/// On a large map the cost is in fetching heights from memory, so a sheet is read only if the point is near it.
bool World::isWater(Vec3 point) const {
  if (!isWithinRim(point)) return false;
  const Spot spot(*this, point.x, point.z);
  const WaterColumn clear = headroom(WorldPortion::kLevel, spot.across.cell, spot.down.cell);
  return (point.y > clear.floor || point.y > spot.heightOf(Sheet::Floor)) &&
         (point.y < clear.ceiling || point.y < spot.heightOf(Sheet::Ceiling));
}

void World::prefetch(const Sphere& body, Vec3 motion) const {
  constexpr int kMaxRows = 8;
  const Vec3 low = glm::min(body.centre, body.centre + motion) - body.radius;
  const Vec3 high = glm::max(body.centre, body.centre + motion) + body.radius;
  const Spot first(*this, low.x, low.z);
  const Spot last(*this, high.x, high.z);
  if (last.down.cell - first.down.cell > kMaxRows) return;
  const WaterColumn clear = headroom(WorldPortion::kLevel, first.across.cell, first.down.cell);
  const bool floorIsNearer = low.y - clear.floor < clear.ceiling - high.y;
  const HeightMap& map = floorIsNearer ? floor_.values : ceiling_.values;
  for (int row = first.down.cell; row <= last.down.cell + 1; ++row) {
    __builtin_prefetch(&map.at(first.across.cell, row));
    __builtin_prefetch(&map.at(last.across.cell + 1, row));
  }
}

}  // namespace zygote
