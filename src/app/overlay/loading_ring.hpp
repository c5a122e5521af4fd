#pragma once

#include "stage/canvas.hpp"

namespace zygote {

/// Covers the canvas with a ring that fills as far as `done`, from 0 to 1. A mote circles it, so that a step which
/// reports nothing for a while doesn't look like a hang.
void paintLoadingRing(Canvas& canvas, float done, float seconds);

}  // namespace zygote
