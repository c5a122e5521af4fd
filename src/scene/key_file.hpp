// An animation as its file and the editor hold it: sparse keys, in degrees, unclamped, by joint name. It need not
// match any model. `Clip` is the playable form. doc/key-files.md has the format.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "scene/frame_map.hpp"
#include "scene/model.hpp"

namespace zygote {

inline constexpr int kMaxFrames = 100'000;

/// One line of a KEY file.
struct JointKey {
  JointKey(float x, float y, Interpolation way = Interpolation::Linear) : values{{x, y, 0}}, interpolation(way) {}
  /// Takes x, y and the `given` axes of a pose in degrees.
  JointKey(const JointPose& pose, JointAxes given, Interpolation way = Interpolation::Linear);

  JointPose values;             ///< Neutral on the axes that it leaves out.
  Interpolation interpolation;  ///< The way to the next key.
  JointAxes axes = kBasicAxes;  ///< On the others, the joint is at its initial value.

  void set(std::size_t axis, float value) {
    values[axis] = value;
    axes.set(axis);
  }
  bool operator==(const JointKey&) const = default;
};

/// One joint's keys.
using Track = FrameMap<JointKey>;

/// The axes that any of its keys gives.
JointAxes keyedAxes(const Track& track);

/// Invariants: no track is empty, and every key is at a frame from 0 to `frames - 1`.
struct KeyFile {
  int frames = 1;
  std::map<std::string, Track> tracks;
  std::vector<std::string> comments;  ///< Whole lines, each with its '#'. They are written at the top.

  /// Empty if the joint has no keys.
  Track trackOf(const std::string& joint) const;
  bool operator==(const KeyFile&) const = default;
};

/// `file` is only for messages. The keys of a joint that the model lacks are kept, with a warning.
KeyFile parseKeys(std::string_view text, const Path& file, const Model& model, const Warn& warn);
KeyFile loadKeys(const Path& file, const Model& model, const Warn& warn);

/// Text that parses back to exactly `keys`. The model only decides the order of the joints.
std::string writeKeys(const KeyFile& keys, const Model& model);
/// One line of it.
std::string writeKey(std::string_view joint, const JointKey& key);

/// A node's name as a line of a KEY file can hold it: with single spaces, and not starting as a comment does.
std::string spellForKeys(std::string_view name);

/// With its angles in degrees, and all to four decimals, which hides the error of going through radians.
JointPose toKeyUnits(const JointPose& pose);
JointPose fromKeyUnits(JointPose values);

}  // namespace zygote
