#pragma once

#include "render/canvas/fonts.hpp"
#include "stage/diagram.hpp"

namespace zygote {

/// Paints a diagram with no OpenGL, so with no display. It knows boxes, discs, whole rings, strokes and text.
Image paintInSoftware(const Diagram& diagram, const Fonts& fonts);

}  // namespace zygote
