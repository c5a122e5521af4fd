#pragma once

#include "front/editor_state.hpp"
#include "front/widgets.hpp"

namespace zygote {

/// The joints as a tree, with their selection and their poses to type.
void showJointTree(EditorState& state, const Area& area);

/// Takes the last widget for a joint's name. A click selects that joint, with Ctrl toggles it, with Shift extends the
/// selection to it, and when doubled selects its chain. A right click opens the menu.
void clickJointName(EditorState& state, std::size_t joint);

}  // namespace zygote
