#include "document/key_edits.hpp"

#include <algorithm>

namespace zygote {
namespace {

void dropEmptyTracks(KeyFile& keys) {
  std::erase_if(keys.tracks, [](const auto& track) { return track.second.empty(); });
}

Track rescaled(const Track& track, double ratio, int frames) {
  Track result;
  std::map<int, double> misses;
  for (const auto& [frame, angles] : track) {
    const int landing = std::min(static_cast<int>(std::lround(frame * ratio)), frames - 1);
    const double miss = std::abs(frame * ratio - landing);
    if (misses.contains(landing) && misses[landing] <= miss) continue;
    misses[landing] = miss;
    result[landing] = angles;
  }
  return result;
}

}  // namespace

bool hasKey(const KeyFile& keys, const KeyPlace& place) {
  const auto track = keys.tracks.find(place.joint);
  return track != keys.tracks.end() && track->second.contains(place.frame);
}

void removeKeys(KeyFile& keys, const KeySet& places) {
  for (const KeyPlace& place : places) keys.tracks[place.joint].erase(place.frame);
  dropEmptyTracks(keys);
}

KeyValues copyKeys(const KeyFile& keys, const KeySet& places) {
  KeyValues values;
  for (const KeyPlace& place : places) {
    if (hasKey(keys, place)) values[place] = keys.tracks.at(place.joint).at(place.frame);
  }
  return values;
}

KeySet placeKeys(KeyFile& keys, const KeyValues& values, int offset) {
  KeySet places;
  for (const auto& [place, angles] : values) {
    const int frame = ((place.frame + offset) % keys.frames + keys.frames) % keys.frames;
    keys.tracks[place.joint][frame] = angles;
    places.insert({place.joint, frame});
  }
  return places;
}

KeySet moveKeys(KeyFile& keys, const KeySet& places, int offset) {
  const KeyValues values = copyKeys(keys, places);
  for (const auto& value : values) offset = std::clamp(offset, -value.first.frame, keys.frames - 1 - value.first.frame);
  removeKeys(keys, places);
  return placeKeys(keys, values, offset);
}

void setLength(KeyFile& keys, int frames, Retiming retiming) {
  frames = std::clamp(frames, 1, kMaxFrames);
  for (auto& [name, track] : keys.tracks) {
    if (retiming == Retiming::Rescale) track = rescaled(track, static_cast<double>(frames) / keys.frames, frames);
    track.erase(track.lower_bound(frames), track.end());
  }
  keys.frames = frames;
  dropEmptyTracks(keys);
}

}  // namespace zygote
