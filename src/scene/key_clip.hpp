// What a KEY file's keys mean for a model: each is clamped to its joint's range, and the joint goes from one to the
// next in the way that the first says, across the wrap too.
#pragma once

#include "core/error.hpp"
#include "scene/key_file.hpp"

namespace zygote {

inline constexpr float kClipFramesPerSecond = 30;

/// Throws an Error if the keys break their invariants.
Clip makeClip(const KeyFile& keys, const Model& model);

/// Every joint's pose at a frame from 0 up to `keys.frames`.
JointPoses posesAt(const KeyFile& keys, const Model& model, float frame);
JointPose poseAt(const KeyFile& keys, const Joint& joint, float frame);

/// Where a key puts its joint.
JointPose poseOfKey(const JointKey& key, const Joint& joint);

/// Writes a KEY file with every joint keyed at every frame, a frame at a time, as it may be huge.
void bake(const KeyFile& keys, const Model& model, const std::function<void(std::string_view text)>& write);

}  // namespace zygote
