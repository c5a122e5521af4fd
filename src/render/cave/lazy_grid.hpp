#pragma once

#include <cstdint>
#include <unordered_map>

#include "core/algebra.hpp"

namespace zygote {

/// Squares of a cave's derived data, each made when first needed, in bounded memory.
template <typename Square, std::size_t kMany>
class LazyGrid {
 public:
  /// The reference is good until `beginFrame`.
  template <typename Make>
  const Square& at(glm::ivec2 place, int layer, const Make& make) {
    const auto bits = [](int value, unsigned shift) { return static_cast<std::uint64_t>(value) << shift; };
    const std::uint64_t key = bits(place.x, 0) | bits(place.y, 28) | bits(layer, 56);
    auto found = entries_.find(key);
    if (found == entries_.end()) found = entries_.emplace(key, Entry{make()}).first;
    found->second.lastUsed = frame_;
    return found->second.square;
  }

  /// Once there are more than `kMany`, it forgets those that the last few frames had no use for.
  void beginFrame() {
    if (entries_.size() > kMany)
      std::erase_if(entries_, [&](const auto& entry) { return frame_ - entry.second.lastUsed >= kFramesKept; });
    ++frame_;
  }

 private:
  /// Each view of a split screen is a frame here, and none must evict what another needs.
  static constexpr std::uint64_t kFramesKept = 4;

  struct Entry {
    Square square;
    std::uint64_t lastUsed = 0;
  };

  std::unordered_map<std::uint64_t, Entry> entries_;
  std::uint64_t frame_ = 0;
};

}  // namespace zygote
