#pragma once

#include "front/editor_state.hpp"
#include "front/widgets.hpp"

namespace zygote {

/// The angles of the selected joints against time.
void showCurves(EditorState& state, const Area& area);

}  // namespace zygote
