// A model with skeletal clips. A pose is built in layers: start from the rest pose, blend in clips, and place it.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/model.hpp"

namespace zygote {

/// A node's transform in parts, since parts can be blended and a matrix can't.
struct NodePose {
  Vec3 translation{0};
  Quat rotation{1, 0, 0, 0};
  Vec3 scale{1};

  Mat4 matrix() const;
};

/// One for each of a model's nodes.
using RigPose = std::vector<NodePose>;

/// Invariant: each list of keys is in order of time.
struct RigClip {
  template <typename Value>
  struct Key {
    float seconds = 0;
    Value value{};
  };

  /// How one node moves. A part with no keys is left alone.
  struct Channel {
    std::size_t node = 0;
    std::vector<Key<Vec3>> translations;
    std::vector<Key<Quat>> rotations;
    std::vector<Key<Vec3>> scales;
  };

  std::string name;
  float seconds = 0;
  std::vector<Channel> channels;

  /// Moves each node that the clip keys toward where the clip has it at `time`, by `weight` from 0 to 1. It loops.
  void blendInto(RigPose& pose, double time, float weight = 1) const;
};

class Rig {
 public:
  /// `rest` holds the transform of each of the model's nodes.
  Rig(std::shared_ptr<const Model> model, RigPose rest, std::vector<RigClip> clips);

  const std::shared_ptr<const Model>& model() const { return model_; }
  const RigPose& rest() const { return rest_; }
  const std::vector<RigClip>& clips() const { return clips_; }
  /// The first clip whose name holds `word`, in any letter case, or null.
  const RigClip* findClip(std::string_view word) const;

  /// Fills `placed` with each node's matrix in the model's space, as Model::place does.
  void place(const RigPose& pose, std::span<Mat4> placed) const;
  std::vector<Mat4> placed(const RigPose& pose) const;

 private:
  std::shared_ptr<const Model> model_;
  RigPose rest_;
  std::vector<RigClip> clips_;
  /// A node that no clip keys keeps its own matrix, which may hold a shear that a NodePose would lose.
  std::vector<bool> keyed_;
};

}  // namespace zygote
