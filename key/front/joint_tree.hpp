#pragma once

#include "front/editor_state.hpp"
#include "front/widgets.hpp"

namespace zygote {

/// The joints as a tree, with their selection and their angles to type.
void showJointTree(EditorState& state, const Area& area);

/// What a click on a joint's name does: it selects that joint, with Ctrl toggles it, with Shift extends the selection
/// to it, and when doubled selects its chain.
void clickJointName(Animator& animator, std::size_t joint);

}  // namespace zygote
