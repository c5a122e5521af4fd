// An animation as its file and the editor hold it: sparse keys, in degrees, unclamped, by joint name. It need not
// match any model. `Clip` is the playable form. doc/key-files.md has the format.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "scene/model.hpp"

namespace zygote {

inline constexpr int kMaxFrames = 100'000;

/// One joint's angles about x and y, in degrees, by frame.
using Track = std::map<int, Vec2>;

/// Invariants: no track is empty, and every key is at a frame from 0 to `frames - 1`.
struct KeyFile {
  int frames = 1;
  std::map<std::string, Track> tracks;
  std::vector<std::string> comments;  ///< Whole lines, each with its '#'. They are written at the top.

  bool operator==(const KeyFile&) const = default;
};

/// `file` is only for messages. The keys of a joint that the model lacks are kept, with a warning.
KeyFile parseKeys(std::string_view text, const Path& file, const Model& model, const Warn& warn);
KeyFile loadKeys(const Path& file, const Model& model, const Warn& warn);

/// Text that parses back to exactly `keys`. The model only decides the order of the joints.
std::string writeKeys(const KeyFile& keys, const Model& model);

/// A node's name as a line of a KEY file can hold it: with single spaces, and not starting as a comment does.
std::string spellForKeys(std::string_view name);

/// Degrees to four decimals, which hides the error of going through radians.
Vec2 toKeyAngles(Vec2 radians);

}  // namespace zygote
