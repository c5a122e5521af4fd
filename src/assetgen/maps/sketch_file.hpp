#pragma once

#include "core/error.hpp"
#include "world/carver/sketch.hpp"

namespace zygote {

/// Runs a Lua file that calls `cave`, `passage`, `pillar` and `basin`, as doc/maps.md describes.
Sketch readSketch(const Path& file, const Warn& warn);

}  // namespace zygote
