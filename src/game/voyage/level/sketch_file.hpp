#pragma once

#include "core/error.hpp"
#include "world/carver/sketch.hpp"

namespace zygote::voyage {

/// Runs a Lua file that calls `cave`, `passage`, `pillar` and `basin`, as doc/maps.md describes.
/// With a `report`, a bad call goes there and is skipped.
Sketch readSketch(const Path& file, const Warn& warn, const Warn& report = {});

}  // namespace zygote::voyage
