#include "scene/key_clip.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace zygote {
namespace {

/// A joint's keys, repeated for ever both ways: key -1 is the last one, a loop earlier.
class LoopedTrack {
 public:
  struct Key {
    int frame = 0;
    JointPose pose;
    Interpolation interpolation = Interpolation::Linear;
  };

  LoopedTrack(const Track& track, const Joint& joint, int frames) : track_(track), joint_(joint), frames_(frames) {}

  int size() const { return static_cast<int>(track_.size()); }
  /// Of the last key at or before a frame of the clip.
  int indexAt(int frame) const { return static_cast<int>(track_.from(frame + 1) - track_.begin()) - 1; }

  Key operator[](int index) const {
    const int within = (index % size() + size()) % size();
    const auto& [frame, key] = track_.begin()[within];
    return {frame + (index - within) / size() * frames_, poseOfKey(key, joint_), key.interpolation};
  }

  /// Of a smooth curve at that key: how much each axis changes in a frame.
  JointPose slopeAt(int index) const {
    const Key previous = (*this)[index - 1];
    const Key key = (*this)[index];
    const Key next = (*this)[index + 1];
    JointPose slope;
    for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
      const auto segment = [axis](const Key& from, const Key& to) {
        return Segment{static_cast<float>(to.frame - from.frame), to.pose[axis] - from.pose[axis], from.interpolation};
      };
      slope[axis] = smoothSlope(segment(previous, key), segment(key, next));
    }
    return slope;
  }

 private:
  const Track& track_;
  const Joint& joint_;
  int frames_;
};

Clip::Channel makeChannel(const LoopedTrack& track, const Joint& joint) {
  Clip::Channel channel{joint.node};
  for (int index = -1; index <= track.size(); ++index) {
    const LoopedTrack::Key key = track[index];
    const JointPose slope = track.slopeAt(index);
    const auto add = [&](auto& keys, JointAxes axes, auto value, auto perFrame) {
      if ((joint.axes & axes).none()) return;
      keys.push_back(
          {key.frame / double{kClipFramesPerSecond}, value, perFrame * kClipFramesPerSecond, key.interpolation});
    };
    add(channel.angles, kBasicAxes, Vec2(key.pose.angles), Vec2(slope.angles));
    add(channel.twists, JointAxes().set(kAxisZ), key.pose.angles.z, slope.angles.z);
    add(channel.scales, axesOf(JointMotion::Stretch), key.pose.stretch, slope.stretch);
    add(channel.translations, axesOf(JointMotion::Slide), key.pose.slide, slope.slide);
  }
  return channel;
}

}  // namespace

Clip makeClip(const KeyFile& keys, const Model& model) {
  if (keys.frames < 1 || keys.frames > kMaxFrames) {
    throw Error(fmt::format("a clip has from 1 to {} frames, not {}", kMaxFrames, keys.frames));
  }
  Clip clip{"clip", keys.frames / double{kClipFramesPerSecond}};
  for (const Joint& joint : model.joints) {
    const auto found = keys.tracks.find(joint.name);
    if (found == keys.tracks.end()) continue;
    const Track& track = found->second;
    if (track.empty() || track.begin()->first < 0 || track.from(keys.frames) != track.end()) {
      throw Error(fmt::format("the keys of {} are not within the clip", inQuotes(joint.name)));
    }
    clip.channels.push_back(makeChannel({track, joint, keys.frames}, joint));
  }
  return clip;
}

JointPoses posesAt(const KeyFile& keys, const Model& model, float frame) {
  JointPoses poses;
  for (const Joint& joint : model.joints) poses.push_back(poseAt(keys, joint, frame));
  return poses;
}

JointPose poseAt(const KeyFile& keys, const Joint& joint, float frame) {
  const auto found = keys.tracks.find(joint.name);
  if (found == keys.tracks.end()) return joint.initial;
  const LoopedTrack track(found->second, joint, keys.frames);
  const int index = track.indexAt(static_cast<int>(frame));
  const LoopedTrack::Key from = track[index];
  if (from.interpolation == Interpolation::Step) return from.pose;

  const LoopedTrack::Key to = track[index + 1];
  const auto duration = static_cast<float>(to.frame - from.frame);
  const float amount = (frame - static_cast<float>(from.frame)) / duration;
  JointPose pose = from.pose;
  if (from.interpolation == Interpolation::Linear) {
    for (std::size_t axis = 0; axis < kAxisCount; ++axis) pose[axis] += (to.pose[axis] - from.pose[axis]) * amount;
    return pose;
  }
  const JointPose leaving = track.slopeAt(index);
  const JointPose arriving = track.slopeAt(index + 1);
  for (std::size_t axis = 0; axis < kAxisCount; ++axis)
    pose[axis] = hermite(from.pose[axis], leaving[axis] * duration, to.pose[axis], arriving[axis] * duration, amount);
  return pose;
}

JointPose poseOfKey(const JointKey& key, const Joint& joint) {
  JointPose pose = fromKeyUnits(key.values);
  for (std::size_t axis = kAxisZ; axis < kAxisCount; ++axis) {
    if (!key.axes[axis]) pose[axis] = joint.initial[axis];
  }
  return joint.clamp(pose);
}

void bake(const KeyFile& keys, const Model& model, const std::function<void(std::string_view text)>& write) {
  std::vector<JointAxes> axes;
  for (const Joint& joint : model.joints) axes.push_back(keyedAxes(keys.trackOf(joint.name)) & joint.axes);
  for (int frame = 0; frame < keys.frames; ++frame) {
    std::string chunk = fmt::format("key {}\n", frame);
    for (std::size_t index = 0; index < model.joints.size(); ++index) {
      const Joint& joint = model.joints[index];
      chunk += writeKey(joint.name, {toKeyUnits(poseAt(keys, joint, static_cast<float>(frame))), axes[index]});
    }
    write(chunk);
  }
}

}  // namespace zygote
