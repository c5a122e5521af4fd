#pragma once

#include "scene/model.hpp"

namespace zygote {

/// The joint across the plane x = 0 from each joint: by name ("left arm" and "right arm", "fin_l" and "fin_r"), or
/// failing that by position. A joint with no opposite is its own.
std::vector<std::size_t> oppositeJoints(const Model& model);

/// The pose as a mirror in that plane shows it, measured from the initial pose.
JointPoses mirrored(const Model& model, const JointPoses& pose);

}  // namespace zygote
