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

CellOffset locate(float place, int vertices) {
  const float inside = place > 0 ? std::min(place, static_cast<float>(vertices - 1)) : 0;
  const int cell = std::min(static_cast<int>(inside), vertices - 2);
  return {cell, inside - static_cast<float>(cell)};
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
  measureTiles();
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
  const float side = sheet == Sheet::Floor ? 1 : -1;
  // The plane that rises by `alongX` and `alongZ` over one cell has this normal.
  const auto slope = [&, perCell = 1.0F / cellSize_](float alongX, float alongZ) {
    return glm::normalize(Vec3(-alongX * perCell.x, 1, -alongZ * perCell.y)) * side;
  };
  for (int row = 0; row < rows(); ++row) {
    const int near = row % 2;
    const int far = 1 - near;
    for (int column = 0; row + 1 < rows() && column + 1 < columns(); ++column) {
      const float nextColumn = height(sheet, column + 1, row);
      const float nextRow = height(sheet, column, row + 1);
      const float firstApex = height(sheet, column, row);
      const float secondApex = height(sheet, column + 1, row + 1);
      const Vec3 first = slope(nextColumn - firstApex, nextRow - firstApex);
      const Vec3 second = slope(secondApex - nextRow, secondApex - nextColumn);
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

void World::measureTiles() {
  tiles_ = {squaresOver(columns(), kTileCells), squaresOver(rows(), kTileCells)};
  for (int tileRow = 0; tileRow < tiles_.height; ++tileRow) {
    const int lastRow = std::min((tileRow + 1) * kTileCells, rows() - 1);
    for (int tileColumn = 0; tileColumn < tiles_.width; ++tileColumn) {
      const int lastColumn = std::min((tileColumn + 1) * kTileCells, columns() - 1);
      WaterColumn headroom{-kInfinity, kInfinity};
      for (int row = tileRow * kTileCells; row <= lastRow; ++row) {
        for (int column = tileColumn * kTileCells; column <= lastColumn; ++column) {
          headroom = headroom.overlap(waterAtVertex(column, row));
        }
      }
      tiles_.at(tileColumn, tileRow) = headroom;
    }
  }
}

WorldPortion World::measurePortion(int column, int row) const {
  WorldPortion portion{.column = column,
                       .row = row,
                       .columns = std::min(WorldPortion::kCells, columns() - 1 - column),
                       .rows = std::min(WorldPortion::kCells, rows() - 1 - row),
                       .headroom = {-kInfinity, kInfinity}};
  Vec3 low = vertex(Sheet::Floor, column, row);
  Vec3 high = vertex(Sheet::Floor, column + portion.columns, row + portion.rows);
  for (int z = row; z <= row + portion.rows; ++z) {
    for (int x = column; x <= column + portion.columns; ++x) {
      const WaterColumn water = waterAtVertex(x, z);
      portion.headroom = portion.headroom.overlap(water);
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
  const CellOffset across = locate(x / cellSize_.x, columns());
  const CellOffset down = locate(z / cellSize_.y, rows());
  // Barycentric weights. The apex is the corner of this half of the cell that is not on the diagonal.
  const int half = across.share + down.share > 1 ? 1 : 0;
  const float towardNextColumn = half == 0 ? across.share : 1 - down.share;
  const float towardNextRow = half == 0 ? down.share : 1 - across.share;
  const auto heightOf = [&](Sheet sheet) {
    const float apex = height(sheet, across.cell + half, down.cell + half);
    return apex + (height(sheet, across.cell + 1, down.cell) - apex) * towardNextColumn +
           (height(sheet, across.cell, down.cell + 1) - apex) * towardNextRow;
  };
  return {heightOf(Sheet::Floor), heightOf(Sheet::Ceiling)};
}

bool World::isWater(Vec3 point) const {
  const bool withinRim = point.x >= 0 && point.x <= shape_.extent.x && point.z >= 0 && point.z <= shape_.extent.y;
  if (!withinRim) return false;
  const WaterColumn water = waterAt(point.x, point.z);
  return point.y > water.floor && point.y < water.ceiling;
}

}  // namespace zygote
