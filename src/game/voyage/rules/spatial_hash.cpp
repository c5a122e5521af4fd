#include "game/voyage/rules/spatial_hash.hpp"

#include <algorithm>
#include <bit>

namespace zygote::voyage {

void SpatialHash::reset(std::size_t count) {
  heads_.assign(std::bit_ceil(4 * count + 1), kEnd);
  entries_.clear();
  large_.clear();
  widest_ = 0;
}

void SpatialHash::add(std::size_t item, const Sphere& sphere) {
  const Cell cell = cellOf(sphere.centre);
  if (sphere.radius > kLargeRadius) {
    large_.push_back({sphere, cell, item, kEnd});
    return;
  }
  widest_ = std::max(widest_, sphere.radius);
  std::size_t& head = heads_[bucketOf(cell)];
  entries_.push_back({sphere, cell, item, head});
  head = entries_.size() - 1;
}

}  // namespace zygote::voyage
