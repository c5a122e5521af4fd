#include "document/key_set.hpp"

#include <algorithm>

namespace zygote {

KeySet::KeySet(std::initializer_list<KeyPlace> places) {
  for (const KeyPlace& place : places) add(place.joint, {{place.frame, place.axes}});
}

KeySet::Frames KeySet::of(const std::string& joint) const {
  const auto found = joints_.find(joint);
  return found == joints_.end() ? Frames() : found->second;
}

bool KeySet::includes(const KeySet& other) const {
  return std::ranges::all_of(other, [this](const auto& joint) {
    const Frames own = of(joint.first);
    return std::ranges::all_of(joint.second, [&own](const Frames::value_type& key) {
      const JointAxes* const axes = own.find(key.first);
      return axes && (key.second & ~*axes).none();
    });
  });
}

void KeySet::add(const std::string& joint, const Frames& frames) {
  if (frames.empty()) return;
  const Frames before = of(joint);
  Frames& after = joints_[joint] = before.overlaidBy(frames);
  for (const auto& [frame, axes] : before) after.set(frame, axes | *after.find(frame));
}

void KeySet::add(const KeySet& other) {
  for (const auto& [joint, frames] : other) add(joint, frames);
}

void KeySet::remove(const KeySet& other) {
  for (auto& [joint, frames] : joints_) {
    const Frames unwanted = other.of(joint);
    std::vector<Frames::value_type> kept;
    for (auto [frame, axes] : frames) {
      if (const JointAxes* dropped = unwanted.find(frame)) axes &= ~*dropped;
      if (axes.any()) kept.emplace_back(frame, axes);
    }
    frames = Frames(std::move(kept));
  }
  std::erase_if(joints_, [](const auto& joint) { return joint.second.empty(); });
}

KeySet::Frames framesBetween(const Track& track, int first, int last) {
  std::vector<KeySet::Frames::value_type> frames;
  for (const auto* key = track.from(first); key != track.end() && key->first <= last; ++key)
    frames.emplace_back(key->first, kAllAxes);
  return KeySet::Frames(std::move(frames));
}

}  // namespace zygote
