// Seeded patterns on the plane, with features about one unit apart.
#pragma once

#include <cstdint>

#include "core/algebra.hpp"

namespace zygote {

/// Smooth gradient noise, from about -1 to 1.
float smoothNoise(Vec2 point, std::uint64_t seed);

/// Rounded cushions packed edge to edge: 1 on top of each, and about 0 in the grooves between.
float cushionNoise(Vec2 point, std::uint64_t seed);

/// Lone, steep, round-topped bumps of differing heights up to 1, on a ground of 0.
float polypNoise(Vec2 point, std::uint64_t seed);

}  // namespace zygote
