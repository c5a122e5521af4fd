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

using KeyList = std::vector<Track::value_type>;

/// `offset` frames later, round a loop of `frames`. The entries are in order, and span less than the loop.
template <typename Entry>
std::vector<Entry> shifted(std::vector<Entry> entries, int offset, int frames) {
  for (Entry& entry : entries) entry.first = ((entry.first + offset) % frames + frames) % frames;
  std::rotate(entries.begin(), std::ranges::is_sorted_until(entries, {}, &Entry::first), entries.end());
  return entries;
}

/// The keys of a track that are at these frames.
KeyList keysAt(const Track& track, const KeySet::Frames& frames) {
  KeyList found;
  found.reserve(frames.size());
  const auto* key = track.begin();
  for (const auto& wanted : frames) {
    if (key != track.end() && key->first < wanted.first) ++key;
    if (key != track.end() && key->first < wanted.first) key = track.from(wanted.first);
    if (key != track.end() && key->first == wanted.first) found.push_back(*key);
  }
  return found;
}

/// A track without its keys at some frames, and with others put over what is left. It takes one pass.
Track replaced(const Track& track, const KeySet::Frames& removed, const KeyList& added) {
  KeyList result;
  result.reserve(track.size() + added.size());
  auto nextAdded = added.begin();
  const auto* nextRemoved = removed.begin();
  for (const Track::value_type& key : track) {
    while (nextAdded != added.end() && nextAdded->first <= key.first) result.push_back(*nextAdded++);
    while (nextRemoved != removed.end() && nextRemoved->first < key.first) ++nextRemoved;
    const bool isRemoved = nextRemoved != removed.end() && nextRemoved->first == key.first;
    if (!isRemoved && (result.empty() || result.back().first != key.first)) result.push_back(key);
  }
  result.insert(result.end(), nextAdded, added.end());
  return Track(std::move(result));
}

}  // namespace

void removeKeys(KeyFile& keys, const KeySet& places) {
  for (const auto& [joint, frames] : places) keys.tracks[joint] = replaced(keys.trackOf(joint), frames, {});
  dropEmptyTracks(keys);
}

CopiedKeys copyKeys(const KeyFile& keys, const KeySet& places) {
  CopiedKeys copied;
  for (const auto& [joint, frames] : places) {
    const Track track(keysAt(keys.trackOf(joint), frames));
    if (!track.empty()) copied[joint] = track;
  }
  return copied;
}

KeySet placeKeys(KeyFile& keys, const CopiedKeys& copied, int offset) {
  KeySet places;
  for (const auto& [joint, track] : copied) {
    if (track.empty()) continue;
    // Of more than a loop's worth, the last would land on the rest.
    const int first = std::prev(track.end())->first - keys.frames + 1;
    const Track placed(shifted(KeyList(track.from(first), track.end()), offset, keys.frames));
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
    KeyList moving = shifted(keysAt(track, frames), offset, keys.frames);
    keys.tracks[joint] = moving.size() == track.size() ? Track(std::move(moving)) : replaced(track, frames, moving);
    // The selection may be of a longer clip than this has become.
    moved.add(joint,
              KeySet::Frames(shifted(std::vector(frames.begin(), frames.from(keys.frames)), offset, keys.frames)));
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
