#pragma once

#include "scene/key_clip.hpp"

namespace zygote {

/// What `--describe` prints: one JSON object with the clip's length, the joints, and where each shape is at a frame.
std::string describe(const Model& model, const KeyFile& keys, int frame);

}  // namespace zygote
