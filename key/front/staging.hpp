#pragma once

#include "front/editor_state.hpp"
#include "stage/frame.hpp"

namespace zygote {

/// The render scale of a still picture, which smooths its edges.
inline constexpr float kStillScale = 2;

/// A model on its own, evenly lit against a plain background.
void fillStudio(const Viewpoint& viewpoint, const std::shared_ptr<const Model>& model, const JointPoses& poses,
                Frame& frame);

/// The picture in the viewport: the posed model with its selection, its onion skins and the grid.
void fillFrame(const EditorState& state, Frame& frame);

}  // namespace zygote
