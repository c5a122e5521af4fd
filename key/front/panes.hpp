#pragma once

#include "document/pane_sizes.hpp"
#include "front/widgets.hpp"

namespace zygote {

struct Layout {
  Area toolbar, joints, viewport, wave, dopeSheet, curves, scrubber, status;
};

/// No pane is squeezed out of use, whatever the sizes.
Layout layOut(Vec2 window, const PaneSizes& sizes, bool hasWave);

/// The seams between the panes. A drag on one resizes them, and a double click undoes that.
void showSplitters(const Layout& layout, bool hasWave, PaneSizes& sizes);

}  // namespace zygote
