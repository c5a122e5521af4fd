// Skeletal animation, whichever file it came from. A pose is built in layers: start from Model::restPose, blend in
// clips, and give it to Model::place.
#pragma once

#include <string>
#include <vector>

#include "scene/interpolation.hpp"

namespace zygote {

/// A node's transform in parts, since parts can be blended and a matrix can't. A joint keeps its own matrix,
/// and its parts are what follows that: `translation` is its slide, `scale` its stretch, and the angles its turn.
struct NodePose {
  Vec3 translation{0};
  Quat rotation{1, 0, 0, 0};
  Vec3 scale{1};
  Vec2 angles{0};   ///< Of a joint, about x and y. `matrix` leaves them out.
  float twist = 0;  ///< The same, about z.

  Mat4 matrix() const;
};

/// One for each of a model's nodes. An empty pose is the rest pose.
using Pose = std::vector<NodePose>;

/// A looping animation. Invariant: each list of keys is in order of time.
struct Clip {
  template <typename Value>
  struct Key {
    double seconds = 0;
    Value value{};
    Value slope{};  ///< Of a smooth curve here, per second. Rotations are never smooth.
    Interpolation interpolation = Interpolation::Linear;  ///< The way to the next key.
  };

  /// How one node moves. A part with no keys is left alone.
  struct Channel {
    std::size_t node = 0;
    std::vector<Key<Vec3>> translations;
    std::vector<Key<Quat>> rotations;
    std::vector<Key<Vec3>> scales;
    std::vector<Key<Vec2>> angles;
    std::vector<Key<float>> twists;
  };

  std::string name;
  double seconds = 0;
  std::vector<Channel> channels;

  /// Moves each node that the clip keys toward where the clip has it at `time`, by `weight` from 0 to 1.
  void blendInto(Pose& pose, double time, float weight = 1) const;
};

}  // namespace zygote
