// Which of some joints a wave can move, and how to tell the animator of the rest.
#pragma once

#include "document/animator.hpp"

namespace zygote {

bool swingsAny(const Wave& wave, const Model& model, const JointSet& joints);

/// The wave as it is if it swings any of them, or else in a plane where it does. Nothing if they can't turn at all.
std::optional<Wave> inReachOf(Wave wave, const Model& model, const JointSet& joints);

/// Names those that the wave leaves alone, and says why. Empty if there are none.
std::string describeSkipped(const Wave& wave, const Model& model, const JointSet& joints);

}  // namespace zygote
