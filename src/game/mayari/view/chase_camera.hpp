// The camera, locked behind her. The player's drag turns it round her, and it swings back once she walks on.
#pragma once

#include "game/mayari/rules/dream.hpp"

namespace zygote::mayari {

class ChaseCamera {
 public:
  /// Jumps behind her.
  void cut(const Dream& dream);
  /// After each tick.
  void follow(const Dream& dream);
  /// `motion` is in window heights, with y down.
  void drag(Vec2 motion);
  void zoom(float notches);

  /// It is never in the ground or under water.
  Placement placement(const Dream& dream, float blend) const;

 private:
  /// The point that it looks at, and the way that it would look with no drag.
  static Placement wantedBoom(const Dream& dream);
  Quat withDrag(Quat boom) const;
  /// How far back it can go from `focus` before something is in the way.
  float clearLength(const Dream& dream, Vec3 focus, Quat orientation) const;

  Entity boom_;
  Quat draggedYaw_{1, 0, 0, 0};
  float draggedPitch_ = 0;
  int ticksSinceDrag_ = 0;
  float wantedLength_ = 7.5F;
  float length_ = 7.5F;
  float previousLength_ = 7.5F;
};

}  // namespace zygote::mayari
