#include "scene/key_clip.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace zygote {

Clip makeClip(const KeyFile& keys, const Model& model) {
  if (keys.frames < 1 || keys.frames > kMaxFrames) {
    throw Error(fmt::format("a clip has from 1 to {} frames, not {}", kMaxFrames, keys.frames));
  }
  Clip clip{"clip", keys.frames / double{kClipFramesPerSecond}};
  for (const Joint& joint : model.joints) {
    const auto found = keys.tracks.find(joint.name);
    if (found == keys.tracks.end()) continue;
    const Track& track = found->second;
    if (track.empty() || track.begin()->first < 0 || track.rbegin()->first >= keys.frames) {
      throw Error(fmt::format("the keys of {} are not within the clip", inQuotes(joint.name)));
    }
    Clip::Channel& channel = clip.channels.emplace_back(Clip::Channel{joint.node});
    const auto add = [&](const Track::value_type& key, int shift) {
      channel.angles.push_back(
          {(key.first + shift) / double{kClipFramesPerSecond}, joint.clamp(glm::radians(key.second))});
    };
    add(*track.rbegin(), -keys.frames);
    for (const auto& key : track) add(key, 0);
    add(*track.begin(), keys.frames);
  }
  return clip;
}

JointAngles anglesAt(const KeyFile& keys, const Model& model, float frame) {
  JointAngles angles;
  for (const Joint& joint : model.joints) angles.push_back(anglesAt(keys, joint, frame));
  return angles;
}

Vec2 anglesAt(const KeyFile& keys, const Joint& joint, float frame) {
  const auto found = keys.tracks.find(joint.name);
  if (found == keys.tracks.end()) return joint.initial;
  // With no key on one side, the nearest is at the other end, a loop away.
  const Track& track = found->second;
  const auto later = track.upper_bound(static_cast<int>(frame));
  const auto next = later == track.end() ? track.begin() : later;
  const auto previous = std::prev(later == track.begin() ? track.end() : later);
  const int start = previous->first - (later == track.begin() ? keys.frames : 0);
  const int end = next->first + (later == track.end() ? keys.frames : 0);
  const Vec2 from = joint.clamp(glm::radians(previous->second));
  const Vec2 to = joint.clamp(glm::radians(next->second));
  return from + (to - from) * ((frame - static_cast<float>(start)) / static_cast<float>(end - start));
}

void bake(const KeyFile& keys, const Model& model, const std::function<void(std::string_view text)>& write) {
  for (int frame = 0; frame < keys.frames; ++frame) {
    std::string chunk = fmt::format("key {}\n", frame);
    for (const Joint& joint : model.joints) {
      const Vec2 degrees = toKeyAngles(anglesAt(keys, joint, static_cast<float>(frame)));
      chunk += fmt::format("  {} {} {}\n", joint.name, degrees.x, degrees.y);
    }
    write(chunk);
  }
}

}  // namespace zygote
