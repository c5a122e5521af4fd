#pragma once

#include <map>
#include <string>

#include "scene/key_file.hpp"

namespace zygote {

struct KeyPlace {
  std::string joint;
  int frame = 0;
  JointAxes axes = kAllAxes;
};

/// A selection of keys, and for each, the axes whose points on the curves are selected. It may name keys that are gone.
class KeySet {
 public:
  using Frames = FrameMap<JointAxes>;

  KeySet() = default;
  KeySet(std::initializer_list<KeyPlace> places);

  /// Pairs of a joint's name and its frames, of which it has at least one.
  auto begin() const { return joints_.begin(); }
  auto end() const { return joints_.end(); }
  bool empty() const { return joints_.empty(); }
  Frames of(const std::string& joint) const;
  bool includes(const KeySet& other) const;

  void add(const std::string& joint, const Frames& frames);
  void add(const KeySet& other);
  void remove(const KeySet& other);

  bool operator==(const KeySet&) const = default;

 private:
  std::map<std::string, Frames> joints_;
};

/// The keys of a track from one frame to another, both included.
KeySet::Frames framesBetween(const Track& track, int first, int last);

}  // namespace zygote
