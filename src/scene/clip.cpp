#include "scene/clip.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMaxSamples = 30'000'000;

void validate(const KeyFile& keys) {
  if (keys.frames < 1 || keys.frames > kMaxFrames) {
    throw Error(fmt::format("a clip has from 1 to {} frames, not {}", kMaxFrames, keys.frames));
  }
  for (const auto& [name, track] : keys.tracks) {
    if (track.empty() || track.begin()->first < 0 || track.rbegin()->first >= keys.frames) {
      throw Error(fmt::format("the keys of {} are not within the clip", inQuotes(name)));
    }
  }
}

void checkSize(std::size_t joints, int frames) {
  if (joints * static_cast<std::size_t>(frames) <= kMaxSamples) return;
  throw Error(fmt::format("{} joints over {} frames is more than the limit of {} poses of a joint", joints, frames,
                          kMaxSamples));
}

Vec2 interpolate(const Track& track, const Joint& joint, int frames, float frame) {
  // With no key on one side, the nearest is at the other end, a loop away.
  const auto later = track.upper_bound(static_cast<int>(frame));
  const auto next = later == track.end() ? track.begin() : later;
  const auto previous = std::prev(later == track.begin() ? track.end() : later);
  const int start = previous->first - (later == track.begin() ? frames : 0);
  const int end = next->first + (later == track.end() ? frames : 0);
  const Vec2 from = joint.clamp(glm::radians(previous->second));
  const Vec2 to = joint.clamp(glm::radians(next->second));
  return from + (to - from) * ((frame - static_cast<float>(start)) / static_cast<float>(end - start));
}

}  // namespace

Clip::Clip(const KeyFile& keys, const Model& model) : frames_(keys.frames) {
  validate(keys);
  std::size_t movingJoints = 0;
  for (const Joint& joint : model.joints) {
    const auto track = keys.tracks.find(joint.name);
    if (track == keys.tracks.end() || track->second.size() == 1) {
      angles_.push_back({anglesAt(keys, joint, 0)});
      continue;
    }
    checkSize(++movingJoints, frames_);
    std::vector<Vec2>& angles = angles_.emplace_back(frames_);
    for (std::size_t frame = 0; frame < angles.size(); ++frame) {
      angles[frame] = interpolate(track->second, joint, frames_, static_cast<float>(frame));
    }
  }
}

void Clip::sample(float frame, Pose& pose) const {
  const double whole = std::isfinite(frame) ? std::floor(frame) : 0;
  const float fraction = std::isfinite(frame) ? glm::fract(frame) : 0;
  const auto first = static_cast<std::size_t>(std::fmod(whole, frames_) + frames_);
  pose.resize(angles_.size());
  for (std::size_t joint = 0; joint < pose.size(); ++joint) {
    const std::vector<Vec2>& angles = angles_[joint];
    pose[joint] = glm::mix(angles[first % angles.size()], angles[(first + 1) % angles.size()], fraction);
  }
}

Clip loadClip(const Path& file, const Model& model, const Warn& warn) {
  const KeyFile keys = loadKeys(file, model, warn);
  try {
    return {keys, model};
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

Vec2 anglesAt(const KeyFile& keys, const Joint& joint, float frame) {
  const auto track = keys.tracks.find(joint.name);
  return track == keys.tracks.end() ? joint.initial : interpolate(track->second, joint, keys.frames, frame);
}

void bake(const Clip& clip, const Model& model, const std::function<void(std::string_view text)>& write) {
  Pose pose;
  for (int frame = 0; frame < clip.frames(); ++frame) {
    clip.sample(static_cast<float>(frame), pose);
    std::string chunk = fmt::format("key {}\n", frame);
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
      const Vec2 degrees = toKeyAngles(pose[joint]);
      chunk += fmt::format("  {} {} {}\n", model.joints[joint].name, degrees.x, degrees.y);
    }
    write(chunk);
  }
}

}  // namespace zygote
