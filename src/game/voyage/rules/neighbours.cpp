#include "game/voyage/rules/neighbours.hpp"

#include <bit>

namespace zygote::voyage {

void Neighbours::reset(std::size_t count) {
  heads_.assign(std::bit_ceil(2 * count + 1), kEnd);
  entries_.clear();
  large_.clear();
}

void Neighbours::add(std::size_t item, const Sphere& sphere) {
  const Cell cell = cellOf(sphere.centre);
  if (sphere.radius > kLargeRadius) {
    large_.push_back({sphere, cell, item, kEnd});
    return;
  }
  std::size_t& head = heads_[bucketOf(cell)];
  entries_.push_back({sphere, cell, item, head});
  head = entries_.size() - 1;
}

}  // namespace zygote::voyage
