// What the timeline does to keys. Each function keeps KeyFile's invariants, and leaves the other tracks shared.
#pragma once

#include "document/key_set.hpp"

namespace zygote {

/// Keys that have been taken out of a clip, by joint.
using CopiedKeys = std::map<std::string, Track>;

enum class Retiming { KeepFrames, Rescale };

void removeKeys(KeyFile& keys, const KeySet& places);
CopiedKeys copyKeys(const KeyFile& keys, const KeySet& places);

/// Writes the keys `offset` frames later, wrapping round, over any keys there. Returns where they went.
KeySet placeKeys(KeyFile& keys, const CopiedKeys& copied, int offset);

/// As `placeKeys`, but the originals go.
KeySet moveKeys(KeyFile& keys, const KeySet& places, int offset);

/// Lets `change` alter each of a joint's keys that is selected. It is also given the selected axes.
void changeKeys(KeyFile& keys, const std::string& joint, const KeySet::Frames& frames,
                const std::function<void(JointKey& key, JointAxes axes)>& change);

/// KeepFrames cuts off the keys beyond the new end. Of the keys that Rescale lands on one frame, the nearest stays.
void setLength(KeyFile& keys, int frames, Retiming retiming);

}  // namespace zygote
