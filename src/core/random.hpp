#pragma once

#include <cassert>
#include <cstdint>

#include "core/algebra.hpp"

namespace zygote {

/// A seeded generator (SplitMix64). Its whole state is one number, so it can be copied and hashed with the rules,
/// and unlike the standard distributions it gives the same values with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed = 1) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  /// In [0, 1).
  float unit() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }
  float between(float low, float high) { return low + (high - low) * unit(); }
  /// In [0, count), for a count above zero.
  std::size_t below(std::size_t count) {
    assert(count > 0);
    return next() % count;
  }
  bool chance(float probability) { return unit() < probability; }

  /// A unit vector, uniform over the sphere.
  Vec3 direction() {
    const float height = between(-1, 1);
    const float angle = between(0, kTau);
    const float ring = std::sqrt(1 - height * height);
    return {ring * strict::cos(angle), height, ring * strict::sin(angle)};
  }

  /// A point uniform within the unit ball.
  Vec3 inBall() {
    const float radius = strict::cbrt(unit());
    return direction() * radius;
  }

  std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_;
};

}  // namespace zygote
