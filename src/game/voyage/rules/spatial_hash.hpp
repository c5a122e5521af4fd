#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/algebra.hpp"

namespace zygote::voyage {

/// Finds the spheres near a place, at a cost that depends on how many are near and not on how many there are.
/// It is a hashed grid of cubes, so it needs no bounds, and once grown it allocates nothing.
class SpatialHash {
 public:
  /// Forgets everything, and makes room for about `count` spheres.
  void reset(std::size_t count);
  void add(std::size_t item, const Sphere& sphere);

  /// Calls `visit(item)` once for each sphere that overlaps `region`, until it returns false.
  template <typename Visit>
  void forEachNear(const Sphere& region, Visit visit) const {
    for (const Entry& entry : large_) {
      if (overlap(entry.sphere, region) && !visit(entry.item)) return;
    }
    const Cell low = cellOf(region.centre - (region.radius + widest_));
    const Cell high = cellOf(region.centre + (region.radius + widest_));
    for (Cell cell = low; cell.x <= high.x; ++cell.x) {
      for (cell.y = low.y; cell.y <= high.y; ++cell.y) {
        for (cell.z = low.z; cell.z <= high.z; ++cell.z) {
          for (std::size_t index = heads_[bucketOf(cell)]; index != kEnd; index = entries_[index].next) {
            const Entry& entry = entries_[index];
            if (entry.cell == cell && overlap(entry.sphere, region) && !visit(entry.item)) return;
          }
        }
      }
    }
  }

 private:
  using Cell = glm::ivec3;

  struct Entry {
    Sphere sphere;
    Cell cell;
    std::size_t item;
    std::size_t next;
  };

  static constexpr float kCellSize = 5;
  static constexpr float kLargeRadius = 3;  ///< The few larger spheres are kept apart, so as not to widen every query.
  static constexpr std::size_t kEnd = SIZE_MAX;

  static Cell cellOf(Vec3 point) { return {glm::floor(point / kCellSize)}; }
  static bool overlap(const Sphere& first, const Sphere& second) {
    const Vec3 gap = first.centre - second.centre;
    const float reach = first.radius + second.radius;
    return glm::dot(gap, gap) <= reach * reach;
  }
  std::size_t bucketOf(Cell cell) const {
    const glm::uvec3 mixed = glm::uvec3(cell) * glm::uvec3(0x8da6b343U, 0xd8163841U, 0xcb1ab31fU);
    return ((mixed.x + mixed.y + mixed.z) >> 8U) & (heads_.size() - 1);
  }

  std::vector<std::size_t> heads_{kEnd};  ///< A power of two of them.
  std::vector<Entry> entries_;
  std::vector<Entry> large_;
  float widest_ = 0;  ///< The largest radius among the entries.
};

}  // namespace zygote::voyage
