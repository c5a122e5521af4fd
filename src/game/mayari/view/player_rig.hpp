// Mayari as she is drawn: a rig whose idle, walk and float clips blend, with the tail's clip over them all.
#pragma once

#include "game/common/entity.hpp"
#include "game/mayari/rules/state.hpp"

namespace zygote::mayari {

class PlayerRig {
 public:
  /// A rig that is not `own` is scaled to her height, and turned round, since glTF's models face +Z. Where it lacks
  /// a clip of her names, its first plays instead.
  PlayerRig(Model rig, bool own);

  /// After each tick.
  void follow(const State& state);
  /// Whether a foot came down on the last tick.
  bool stepped() const { return stepped_; }

  /// Her, posed, with the model's origin at her feet.
  Entity entity(const Body& body, double seconds, float blend) const;
  /// The same for a ghost, of which only the place is known.
  Entity drifting(const Placement& where, double seconds) const;
  /// She glows with the `darkness`.
  static Actor& addTo(Frame& frame, const Entity& entity, float darkness);

 private:
  const Clip* clipOrFirst(std::string_view name) const;

  Mat4 fit_;
  std::shared_ptr<const Model> model_;
  float walking_ = 0;
  float floating_ = 0;
  float lean_ = 0;
  float squash_ = 0;
  double strideSeconds_ = 0;  ///< The walk clip's time, which runs with her speed.
  float strideRate_ = 0;
  bool stepped_ = false;
  bool wasAloft_ = false;
};

}  // namespace zygote::mayari
