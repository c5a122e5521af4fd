#include "scene/clip.hpp"

#include <algorithm>
#include <cassert>

namespace zygote {
namespace {

/// A time that was meant to be a key's may have been rounded to just before it, where a step has not yet happened.
constexpr double kStepTolerance = 1e-6;

template <typename Vector>
Vector between(Vector from, Vector to, float amount) {
  return glm::mix(from, to, amount);
}

Quat between(Quat from, Quat to, float amount) {
  return glm::normalize(glm::slerp(from, to, amount));
}

/// Before the first key and after the last, the value holds.
template <typename Value>
Value sample(const std::vector<Clip::Key<Value>>& keys, double seconds) {
  const auto next = std::ranges::upper_bound(keys, seconds, {}, &Clip::Key<Value>::seconds);
  if (next == keys.begin()) return keys.front().value;
  if (next == keys.end()) return keys.back().value;
  const auto last = std::prev(next);
  if (last->interpolation == Interpolation::Step)
    return next->seconds - seconds < kStepTolerance ? next->value : last->value;
  const double duration = next->seconds - last->seconds;
  const auto amount = static_cast<float>((seconds - last->seconds) / duration);
  if constexpr (!std::is_same_v<Value, Quat>) {
    const auto span = static_cast<float>(duration);
    if (last->interpolation == Interpolation::Smooth)
      return hermite(last->value, last->slope * span, next->value, next->slope * span, amount);
  }
  return between(last->value, next->value, amount);
}

}  // namespace

Mat4 NodePose::matrix() const {
  Mat4 result = Placement{translation, rotation}.matrix();
  for (int axis = 0; axis < 3; ++axis) result[axis] *= scale[axis];
  return result;
}

void Clip::blendInto(Pose& pose, double time, float weight) const {
  if (weight <= 0) return;
  const double within = seconds > 0 && std::isfinite(time) ? time - seconds * std::floor(time / seconds) : 0;
  const auto blendPart = [&](auto& part, const auto& keys) {
    if (!keys.empty()) part = between(part, sample(keys, within), weight);
  };
  for (const Channel& channel : channels) {
    assert(channel.node < pose.size());
    NodePose& node = pose[channel.node];
    blendPart(node.translation, channel.translations);
    blendPart(node.rotation, channel.rotations);
    blendPart(node.scale, channel.scales);
    blendPart(node.angles, channel.angles);
    blendPart(node.twist, channel.twists);
  }
}

}  // namespace zygote
