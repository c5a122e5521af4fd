#include "stage/split_frame.hpp"

#include <algorithm>
#include <cmath>

namespace zygote {
namespace {

/// In a tunnel, what is above and below matters nearly as much as what is beside.
constexpr float kBestPaneAspect = 1.3F;
constexpr int kRowsToAGutterPixel = 180;

}  // namespace

SplitLayout splitWindow(glm::ivec2 pixels, std::size_t views) {
  const int count = static_cast<int>(views);
  pixels = glm::max(pixels, 1);
  const auto misfit = [&](glm::ivec2 grid) {
    const Vec2 pane = Vec2(pixels) / Vec2(grid);
    return std::abs(std::log(pane.x / pane.y / kBestPaneAspect));
  };
  const std::vector<glm::ivec2> grids{{2, (count + 1) / 2}, {count, 1}, {1, count}};
  const glm::ivec2 grid = *std::ranges::min_element(grids, {}, misfit);

  const int gutter = std::max(pixels.y / kRowsToAGutterPixel, 1);
  SplitLayout layout{.paneSize = glm::max((pixels - gutter * (grid - 1)) / grid, 1)};
  for (int pane = 0; pane < grid.x * grid.y; ++pane) {
    const glm::ivec2 cell{pane % grid.x, pane / grid.x};
    layout.corners.push_back((pixels - layout.paneSize) * cell / glm::max(grid - 1, 1));
  }
  return layout;
}

}  // namespace zygote
