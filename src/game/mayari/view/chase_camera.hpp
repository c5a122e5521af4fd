// The camera, locked behind her. The player's drag turns it round her, and it swings back once she walks on.
#pragma once

#include "game/mayari/rules/state.hpp"

namespace zygote::mayari {

class ChaseCamera {
 public:
  ChaseCamera() = default;
  /// At the distance that suits the valley.
  explicit ChaseCamera(const Valley& valley);

  /// Jumps behind her.
  void cut(const State& state);
  /// After each tick.
  void follow(const State& state);
  /// `motion` is in window heights, with y down.
  void drag(Vec2 motion);
  void zoom(float notches);

  /// It is never in the ground or under water.
  Placement placement(const State& state, float blend) const;

 private:
  /// The point that it looks at, and the way that it would look with no drag.
  static Placement wantedBoom(const State& state);
  Quat withDrag(Quat boom) const;
  /// How far back it can go from `focus` before something is in the way.
  float clearLength(const State& state, Vec3 focus, Quat orientation) const;

  Body boom_;
  Quat draggedYaw_{1, 0, 0, 0};
  float draggedPitch_ = 0;
  int ticksSinceDrag_ = 0;
  float wantedLength_ = 7.5F;
  float length_ = 7.5F;
  float previousLength_ = 7.5F;
};

}  // namespace zygote::mayari
