#include "document/wave_reach.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zygote {

bool swingsAny(const Wave& wave, const Model& model, const JointSet& joints) {
  return std::ranges::any_of(joints, [&](std::size_t joint) { return swings(wave, model.joints[joint]); });
}

std::optional<Wave> inReachOf(Wave wave, const Model& model, const JointSet& joints) {
  for (const float plane : {wave.plane, 0.0F, 90.0F}) {
    wave.plane = plane;
    if (swingsAny(wave, model, joints)) return wave;
  }
  return std::nullopt;
}

std::string describeSkipped(const Wave& wave, const Model& model, const JointSet& joints) {
  JointSet skipped = joints;
  std::erase_if(skipped, [&](std::size_t joint) { return swings(wave, model.joints[joint]); });
  if (skipped.empty()) return "";
  const std::optional<Wave> better = inReachOf(wave, model, skipped);
  return fmt::format("Wave skips {}{}, which can't turn {}.", model.joints[*skipped.begin()].name,
                     skipped.size() > 1 ? fmt::format(" and {} more", skipped.size() - 1) : "",
                     better ? fmt::format("in this plane: try a plane of {}", better->plane) : "about x or y");
}

}  // namespace zygote
