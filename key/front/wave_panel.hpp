#pragma once

#include "front/editor_state.hpp"
#include "front/widgets.hpp"

namespace zygote {

/// The settings of the wave that is being previewed. There must be one.
void showWavePanel(EditorState& state, const Area& area);

}  // namespace zygote
