#include "document/key_edits.hpp"

#include <algorithm>

namespace zygote {
namespace {

void dropEmptyTracks(KeyFile& keys) {
  std::erase_if(keys.tracks, [](const auto& track) { return track.second.empty(); });
}

Track rescaled(const Track& track, double ratio, int frames) {
  Track result;
  double nearestMiss = 0;
  for (const auto& [frame, key] : track) {
    const int landing = std::min(static_cast<int>(std::lround(frame * ratio)), frames - 1);
    const double miss = std::abs(frame * ratio - landing);
    if (result.contains(landing) && nearestMiss <= miss) continue;
    nearestMiss = miss;
    result.set(landing, key);
  }
  return result;
}

/// `offset` frames later, round a loop of `frames`. If the map is longer than the loop, its later entries win.
template <typename Value>
FrameMap<Value> shifted(const FrameMap<Value>& map, int offset, int frames) {
  FrameMap<Value> result;
  for (const auto* entry = map.begin(); entry != map.end();) {
    // One run of entries, up to where it wraps.
    const int shift = ((entry->first + offset) % frames + frames) % frames - entry->first;
    const auto* const end = map.from(frames - shift);
    std::vector run(entry, end);
    for (auto& moved : run) moved.first += shift;
    result = result.overlaidBy(FrameMap<Value>(std::move(run)));
    entry = end;
  }
  return result;
}

/// The keys of a track that are at these frames, or else those that are not.
Track filtered(const Track& track, const KeySet::Frames& frames, bool at) {
  std::vector<Track::value_type> kept;
  kept.reserve(at ? frames.size() : track.size());
  const auto* next = frames.begin();
  for (const Track::value_type& key : track) {
    while (next != frames.end() && next->first < key.first) ++next;
    if ((next != frames.end() && next->first == key.first) == at) kept.push_back(key);
  }
  return Track(std::move(kept));
}

}  // namespace

void removeKeys(KeyFile& keys, const KeySet& places) {
  for (const auto& [joint, frames] : places) keys.tracks[joint] = filtered(keys.trackOf(joint), frames, false);
  dropEmptyTracks(keys);
}

CopiedKeys copyKeys(const KeyFile& keys, const KeySet& places) {
  CopiedKeys copied;
  for (const auto& [joint, frames] : places) {
    const Track track = filtered(keys.trackOf(joint), frames, true);
    if (!track.empty()) copied[joint] = track;
  }
  return copied;
}

KeySet placeKeys(KeyFile& keys, const CopiedKeys& copied, int offset) {
  KeySet places;
  for (const auto& [joint, track] : copied) {
    const Track placed = shifted(track, offset, keys.frames);
    keys.tracks[joint] = keys.trackOf(joint).overlaidBy(placed);
    places.add(joint, framesBetween(placed, 0, keys.frames));
  }
  return places;
}

KeySet moveKeys(KeyFile& keys, const KeySet& places, int offset) {
  if (offset % keys.frames == 0) return places;
  KeySet moved;
  for (const auto& [joint, frames] : places) {
    const Track track = keys.trackOf(joint);
    keys.tracks[joint] =
        filtered(track, frames, false).overlaidBy(shifted(filtered(track, frames, true), offset, keys.frames));
    moved.add(joint, shifted(frames, offset, keys.frames));
  }
  dropEmptyTracks(keys);
  return moved;
}

void changeKeys(KeyFile& keys, const std::string& joint, const KeySet::Frames& frames,
                const std::function<void(JointKey& key, JointAxes axes)>& change) {
  const auto track = keys.tracks.find(joint);
  if (track == keys.tracks.end()) return;
  for (const auto& [frame, axes] : frames) {
    const JointKey* const old = track->second.find(frame);
    if (!old) continue;
    JointKey key = *old;
    change(key, axes);
    track->second.set(frame, key);
  }
}

void setLength(KeyFile& keys, int frames, Retiming retiming) {
  frames = std::clamp(frames, 1, kMaxFrames);
  if (frames == keys.frames) return;
  for (auto& [name, track] : keys.tracks) {
    if (retiming == Retiming::Rescale) track = rescaled(track, static_cast<double>(frames) / keys.frames, frames);
    track = Track(std::vector(track.begin(), track.from(frames)));
  }
  keys.frames = frames;
  dropEmptyTracks(keys);
}

}  // namespace zygote
