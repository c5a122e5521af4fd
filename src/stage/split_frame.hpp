// Several views in one window.
#pragma once

#include <vector>

#include "stage/frame.hpp"

namespace zygote {

/// A window cut into panes of one size, so that their views can share every render target. All is in pixels, from the
/// top left.
struct SplitLayout {
  glm::ivec2 paneSize{1};
  /// Of each pane, in reading order. Three views in a grid of four leave the last one spare.
  std::vector<glm::ivec2> corners;
};

/// Chooses a row, a column or a grid: whichever gives panes of the best shape for a chase camera.
SplitLayout splitWindow(glm::ivec2 pixels, std::size_t views);

struct SplitFrame {
  SplitLayout layout;
  std::vector<Frame> views;  ///< Each in its pane, with a canvas that covers only that.
  Canvas canvas;             ///< Over the whole window.
};

}  // namespace zygote
