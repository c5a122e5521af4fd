// What the timeline does to keys. Each function keeps KeyFile's invariants.
#pragma once

#include <set>
#include <tuple>

#include "scene/key_file.hpp"

namespace zygote {

struct KeyPlace {
  std::string joint;
  int frame = 0;

  bool operator<(const KeyPlace& other) const { return std::tie(joint, frame) < std::tie(other.joint, other.frame); }
};

using KeySet = std::set<KeyPlace>;
using KeyValues = std::map<KeyPlace, Vec2>;

enum class Retiming { KeepFrames, Rescale };

bool hasKey(const KeyFile& keys, const KeyPlace& place);
void removeKeys(KeyFile& keys, const KeySet& places);
KeyValues copyKeys(const KeyFile& keys, const KeySet& places);

/// Writes the values `offset` frames later, wrapping round, over any keys there. Returns where they went.
KeySet placeKeys(KeyFile& keys, const KeyValues& values, int offset);

/// As `placeKeys`, but the originals go, and the keys stop at the clip's ends.
KeySet moveKeys(KeyFile& keys, const KeySet& places, int offset);

/// KeepFrames cuts off the keys beyond the new end. Of the keys that Rescale lands on one frame, the nearest stays.
void setLength(KeyFile& keys, int frames, Retiming retiming);

}  // namespace zygote
