#pragma once

#include <optional>
#include <vector>

#include "game/obstacles/rules/course.hpp"
#include "game/view_params.hpp"

namespace zygote::obstacles {

/// The runner's first passing of a gate.
struct Split {
  std::size_t index = 0;
  float distance = 0;
  double seconds = 0;
};

/// Where splits are taken: at each gate, or on a course with none at each third of the way.
std::vector<float> splitDistances(const Course& course);

/// When the ghost first came so far, other than in a fall. Nothing if there is no ghost, or it never did.
std::optional<double> ghostSecondsAt(const Course& course, float distance, const ViewParams& viewParams);

}  // namespace zygote::obstacles
