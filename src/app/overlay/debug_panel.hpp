#pragma once

#include "app/overlay/frame_times.hpp"
#include "render/renderer.hpp"
#include "session/runtime.hpp"

namespace zygote {

/// What `debug on` shows, or else what `showfps on` does.
void paintDebugPanel(Canvas& canvas, const Frame& frame, const Runtime& runtime, const RenderStats& stats,
                     const FrameTimes& times);

}  // namespace zygote
