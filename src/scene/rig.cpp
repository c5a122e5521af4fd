#include "scene/rig.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace zygote {
namespace {

Vec3 between(Vec3 from, Vec3 to, float amount) {
  return glm::mix(from, to, amount);
}

Quat between(Quat from, Quat to, float amount) {
  return glm::normalize(glm::slerp(from, to, amount));
}

/// Before the first key and after the last, the value holds.
template <typename Value>
Value sample(const std::vector<RigClip::Key<Value>>& keys, float seconds) {
  const auto next = std::upper_bound(keys.begin(), keys.end(), seconds,
                                     [](float time, const RigClip::Key<Value>& key) { return time < key.seconds; });
  if (next == keys.begin()) return keys.front().value;
  if (next == keys.end()) return keys.back().value;
  const auto last = std::prev(next);
  return between(last->value, next->value, (seconds - last->seconds) / (next->seconds - last->seconds));
}

template <typename Value>
void blendPart(Value& part, const std::vector<RigClip::Key<Value>>& keys, float seconds, float weight) {
  if (!keys.empty()) part = between(part, sample(keys, seconds), weight);
}

}  // namespace

Mat4 NodePose::matrix() const {
  Mat4 result = Placement{translation, rotation}.matrix();
  for (int axis = 0; axis < 3; ++axis) result[axis] *= scale[axis];
  return result;
}

void RigClip::blendInto(RigPose& pose, double time, float weight) const {
  if (weight <= 0) return;
  const auto within = static_cast<float>(seconds > 0 ? time - seconds * std::floor(time / seconds) : 0);
  for (const Channel& channel : channels) {
    NodePose& node = pose[channel.node];
    blendPart(node.translation, channel.translations, within, weight);
    blendPart(node.rotation, channel.rotations, within, weight);
    blendPart(node.scale, channel.scales, within, weight);
  }
}

Rig::Rig(std::shared_ptr<const Model> model, RigPose rest, std::vector<RigClip> clips)
    : model_(std::move(model)), rest_(std::move(rest)), clips_(std::move(clips)), keyed_(rest_.size()) {
  for (const RigClip& clip : clips_) {
    for (const RigClip::Channel& channel : clip.channels) keyed_[channel.node] = true;
  }
}

const RigClip* Rig::findClip(std::string_view word) const {
  for (const RigClip& clip : clips_) {
    if (lowercase(clip.name).find(lowercase(word)) != std::string::npos) return &clip;
  }
  return nullptr;
}

void Rig::place(const RigPose& pose, std::span<Mat4> placed) const {
  for (std::size_t i = 0; i < model_->nodes.size(); ++i) {
    const SceneNode& node = model_->nodes[i];
    const Mat4 local = keyed_[i] ? pose[i].matrix() : node.transform;
    placed[i] = node.parent ? placed[*node.parent] * local : local;
  }
}

std::vector<Mat4> Rig::placed(const RigPose& pose) const {
  std::vector<Mat4> result(model_->nodes.size());
  place(pose, result);
  return result;
}

}  // namespace zygote
