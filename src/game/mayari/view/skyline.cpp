#include "game/mayari/view/skyline.hpp"

#include <algorithm>
#include <limits>

namespace zygote::mayari {
namespace {

/// Across the whole map, they stay less than a third of a chunk apart.
constexpr int kRays = 240;
constexpr float kFirstStride = 1.5F;
constexpr float kStrideGrowth = 1.015F;

}  // namespace

Grid<float> heightsToShow(const Terrain& terrain, Vec3 eye, int chunkCells) {
  const Grid<float>& heights = *terrain.heights();
  const int chunks = Terrain::kCells / chunkCells;
  const Vec2 origin = onMap(eye) + Terrain::kReach;
  const bool onTheMap = glm::all(glm::lessThan(glm::abs(onMap(eye)), Vec2(Terrain::kReach)));
  Grid<float> needed(chunks, chunks, onTheMap ? std::numeric_limits<float>::max() : 0);
  for (int ray = 0; ray < kRays && onTheMap; ++ray) {
    const float bearing = kTau * static_cast<float>(ray) / kRays;
    const Vec2 way(std::cos(bearing), std::sin(bearing));
    float steepest = -Terrain::kReach;  // The slope of the line of sight that grazes the ground so far.
    float range = 0.01F;
    float stride = kFirstStride;
    for (glm::ivec2 cell(origin); cell.x >= 0 && cell.y >= 0 && std::max(cell.x, cell.y) < Terrain::kCells;) {
      const float ground = heights.at(cell.x, cell.y);
      float& min = needed.at(cell.x / chunkCells, cell.y / chunkCells);
      min = std::min(min, eye.y + steepest * range - ground);
      // The lowest corner of the cell is sure to be in the way.
      const float blocking = std::min(
          {ground, heights.at(cell.x + 1, cell.y), heights.at(cell.x, cell.y + 1), heights.at(cell.x + 1, cell.y + 1)});
      steepest = std::max(steepest, (blocking - eye.y) / range);
      range += stride;
      stride *= kStrideGrowth;
      cell = glm::floor(origin + way * range);
    }
  }
  return needed;
}

}  // namespace zygote::mayari
