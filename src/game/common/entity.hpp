#pragma once

#include "game/body.hpp"
#include "stage/frame.hpp"

namespace zygote {

/// A character as one frame shows it: the body that the rules move, a model, and the clips that it plays.
struct Entity {
  /// `blend` of the way through the body's last tick, in the model's rest pose.
  Entity(const Body& body, std::shared_ptr<const Model> shown, float blend);

  std::shared_ptr<const Model> model;
  Placement placement;
  Vec3 velocity;
  Mat4 offset{1};  ///< From the model's space to the body's: a squash, a lean, a change of size.
  Pose pose;

  /// Blends a clip over those played so far. A null clip changes nothing.
  void play(const Clip* clip, double seconds, float weight = 1);
  /// The model's first clip, if it has one, `cycles` times through.
  void playCycles(float cycles);

  /// The reference is good until the next actor is added.
  Actor& addTo(Frame& frame) const;
};

}  // namespace zygote
