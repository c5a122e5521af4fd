#pragma once

#include "core/image.hpp"
#include "stage/canvas.hpp"

namespace zygote {

/// A picture that needs no window: a Canvas over an Image, one unit to a pixel.
struct Diagram {
  Image background;
  Canvas canvas;
};

}  // namespace zygote
