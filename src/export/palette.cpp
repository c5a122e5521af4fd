#include "export/palette.hpp"

#include <algorithm>

#include "core/algebra.hpp"

namespace zygote {
namespace {

/// The colour cube is cut into cells, with this many bits of each channel.
constexpr unsigned kCellBits = 6;
constexpr std::size_t kCells = std::size_t{1} << (3 * kCellBits);

std::size_t cellOf(Pixel pixel) {
  const auto top = [](std::uint8_t channel) { return std::size_t{channel} >> (8 - kCellBits); };
  return (top(pixel.red) << kCellBits | top(pixel.green)) << kCellBits | top(pixel.blue);
}

glm::dvec3 colourOf(Pixel pixel) {
  return {pixel.red, pixel.green, pixel.blue};
}

/// Some pixels, as their sum.
struct ColourSum {
  glm::dvec3 sum{0};
  double count = 0;

  glm::dvec3 mean() const { return sum / count; }
};

/// The occupied cells of one part of the cube.
struct ColourBox {
  explicit ColourBox(std::span<ColourSum> within) : cells(within) {
    glm::dvec3 low = cells.front().mean();
    glm::dvec3 high = low;
    for (const ColourSum& cell : cells) {
      low = glm::min(low, cell.mean());
      high = glm::max(high, cell.mean());
      total = {total.sum + cell.sum, total.count + cell.count};
    }
    const glm::dvec3 size = high - low;
    longest = size.r > std::max(size.g, size.b) ? 0 : size.g > size.b ? 1 : 2;
    // By the root of the count, so that a plain background does not starve a small bright subject.
    need = size[longest] * size[longest] * std::sqrt(total.count);
  }

  std::span<ColourSum> cells;
  ColourSum total;
  int longest = 0;  ///< The channel in which it is widest.
  double need = 0;  ///< How much it would gain from being cut.
};

}  // namespace

Palette::Palette(std::span<const Image> samples) : nearest_(kCells) {
  std::vector<ColourSum> cells(kCells);
  for (const Image& image : samples) {
    for (const Pixel pixel : image.values) {
      ColourSum& cell = cells[cellOf(pixel)];
      cell = {cell.sum + colourOf(pixel), cell.count + 1};
    }
  }
  std::erase_if(cells, [](const ColourSum& cell) { return cell.count == 0; });

  std::vector boxes{ColourBox(cells)};
  while (boxes.size() < kMaxColours) {
    ColourBox& box = *std::ranges::max_element(boxes, {}, &ColourBox::need);
    if (box.need == 0) break;
    const std::span<ColourSum> whole = box.cells;
    std::ranges::sort(whole, {}, [&box](const ColourSum& cell) { return cell.mean()[box.longest]; });
    box = ColourBox(whole.first(whole.size() / 2));
    boxes.emplace_back(whole.subspan(whole.size() / 2));
  }
  for (const ColourBox& box : boxes) {
    const glm::vec<3, std::uint8_t> colour(glm::round(box.total.mean()));
    colours_.push_back({colour.r, colour.g, colour.b});
  }
}

Grid<std::uint8_t> Palette::indexed(const Image& image) {
  Grid<std::uint8_t> indices(image.width, image.height);
  std::ranges::transform(image.values, indices.values.begin(), [this](Pixel pixel) {
    std::optional<std::uint8_t>& nearest = nearest_[cellOf(pixel)];
    if (!nearest) {
      const auto miss = [pixel](Pixel colour) { return glm::distance(colourOf(colour), colourOf(pixel)); };
      nearest = static_cast<std::uint8_t>(std::ranges::min_element(colours_, {}, miss) - colours_.begin());
    }
    return *nearest;
  });
  return indices;
}

}  // namespace zygote
