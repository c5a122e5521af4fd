#pragma once

#include <optional>
#include <span>

#include "core/image.hpp"

namespace zygote {

/// The few colours that best stand for some pictures, by Heckbert's median cut. giflib has one too, but only some
/// systems' builds of it offer that.
class Palette {
 public:
  static constexpr int kMaxColours = 256;

  /// There is at least one pixel.
  explicit Palette(std::span<const Image> samples);

  const std::vector<Pixel>& colours() const { return colours_; }
  /// For each pixel, the index of the nearest colour.
  Grid<std::uint8_t> indexed(const Image& image);

 private:
  std::vector<Pixel> colours_;
  std::vector<std::optional<std::uint8_t>> nearest_;  ///< For each cell of the colour cube, once it has been needed.
};

}  // namespace zygote
