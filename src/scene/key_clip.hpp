// What a KEY file's keys mean for a model: each is clamped to its joint's range, and the angles run straight from one
// to the next, across the wrap too.
#pragma once

#include "core/error.hpp"
#include "scene/key_file.hpp"

namespace zygote {

inline constexpr float kClipFramesPerSecond = 30;

/// Throws an Error if the keys break their invariants.
Clip makeClip(const KeyFile& keys, const Model& model);

/// Every joint's angles at a frame from 0 up to `keys.frames`.
JointAngles anglesAt(const KeyFile& keys, const Model& model, float frame);
Vec2 anglesAt(const KeyFile& keys, const Joint& joint, float frame);

/// Writes a KEY file with every joint keyed at every frame, a frame at a time, as it may be huge.
void bake(const KeyFile& keys, const Model& model, const std::function<void(std::string_view text)>& write);

}  // namespace zygote
