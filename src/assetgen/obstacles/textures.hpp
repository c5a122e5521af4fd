// The textures of Obstacles, painted from distance functions.
#pragma once

#include "core/algebra.hpp"
#include "core/image.hpp"

namespace zygote::obstacles {

/// The cells of toys.png, row by row. The first eight are the Paints. A plain one darkens toward its foot, and a
/// shape takes its shade from there; those from Stripes on are patterns, which wrap round a shape.
enum class Swatch {
  // clang-format off
  Red, Orange, Yellow, Green, Teal, Blue, Violet, Pink,
  White, Skin, Blush, Hair, Denim, Ink, Wood, Steel,
  Stripes, Segments, Chequer, Candy, WarmGores, CoolGores, Lifebuoy, Knit,
  // clang-format on
};
inline constexpr int kSwatchColumns = 8;
inline constexpr int kSwatchRows = 3;
/// The share of a cell, across its middle, that shapes use. The rest keeps its neighbours out of their mipmaps.
inline constexpr float kSwatchShare = 0.8F;

Image paintSwatches();
Image paintBlocks();
Image paintCrate();
/// The left half is the slope, uphill at the top, and the right half the sides.
Image paintRamp(bool trap);

}  // namespace zygote::obstacles
