// The textures of Obstacles, painted from distance functions.
#pragma once

#include "core/image.hpp"
#include "game/obstacles/view/toy_plans.hpp"

namespace zygote::obstacles {

/// The share of a cell, across its middle, that shapes use. The rest keeps its neighbours out of their mipmaps.
inline constexpr float kSwatchShare = 0.8F;

Image paintSwatches();
Image paintBlocks();
Image paintCrate();
/// The left half is the slope, uphill at the top, and the right half the sides.
Image paintRamp(bool trap);

}  // namespace zygote::obstacles
