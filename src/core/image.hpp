// Pictures and displacement maps, and the PNG files that hold them. Row 0 is the top one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/load_progress.hpp"

namespace zygote {

/// A larger PNG is refused from its header.
inline constexpr int kMaxImageSide = 8193;

template <typename Value>
struct Grid {
  int width = 0;
  int height = 0;
  std::vector<Value> values;  ///< Row after row.

  Grid() = default;
  Grid(int columns, int rows, Value fill = {}) : width(columns), height(rows), values(indexOf(0, rows), fill) {}

  std::size_t indexOf(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(width) + static_cast<std::size_t>(column);
  }
  Value& at(int column, int row) { return values[indexOf(column, row)]; }
  const Value& at(int column, int row) const { return values[indexOf(column, row)]; }
  bool contains(int column, int row) const { return column >= 0 && column < width && row >= 0 && row < height; }
  bool operator==(const Grid&) const = default;
};

struct Pixel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  bool operator==(const Pixel&) const = default;
};

using Image = Grid<Pixel>;

/// Values from 0 to 1.
using HeightMap = Grid<float>;

/// An Error unless the file starts as a PNG of a size that loads.
void checkPng(const Path& file);

Image loadImage(const Path& file);

/// Each value is the stored sample over its maximum: heights are data, so alpha, gamma and colour profiles are
/// ignored. Colour is read as luminance, with a warning. The map is at least 2x2.
HeightMap loadHeightMap(const Path& file, const Warn& warn, const LoadProgress& loadProgress = {});

/// The bytes of an 8-bit PNG, which has an alpha channel only if some pixel needs it.
std::string encodePng(const Image& image);
/// The bytes of a 16-bit grey PNG.
std::string encodePng(const HeightMap& map);

}  // namespace zygote
