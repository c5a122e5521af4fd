#pragma once

#include "front/editor_state.hpp"
#include "stage/frame.hpp"

namespace zygote {

/// The render scale of a still picture, which smooths its edges.
inline constexpr float kStillScale = 2;

/// The picture in the viewport: the posed model with its selection, its onion skins and the grid.
void fillFrame(const EditorState& state, Frame& frame);

}  // namespace zygote
