#pragma once

#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

/// Where a camera may be: in the water, outside everything solid, and on the player's side of whatever is shut.
class CameraRoom {
 public:
  CameraRoom(const Level& level, const State& state) : level_(level), state_(state) {}

  /// The share of a boom that the walls leave. A pivot inside one, where only a cheat can be, is not held back.
  float beforeWalls(Vec3 pivot, Vec3 boom) const;
  /// The share of it that is short of every barrier that will be shut `later` seconds from now.
  float beforeBarriers(Vec3 pivot, Vec3 boom, float later = 0) const;
  /// Where a step ends, sliding along the walls.
  Vec3 slid(Vec3 from, Vec3 step) const;
  /// The place itself, or a near one that is outside the movers, the solid ornaments and the ovum.
  Vec3 outsideSolids(Vec3 pivot, Vec3 place) const;

 private:
  /// Those that come within `reach`, each swollen by the camera's own size.
  std::vector<Sphere> solidsNear(const Sphere& reach) const;
  /// For a camera that is wedged among solids: the clear place round the pivot that is nearest to the one wanted.
  Vec3 nearestRefuge(const std::vector<Sphere>& solids, Vec3 pivot, Vec3 wanted) const;

  const Level& level_;
  const State& state_;
};

}  // namespace zygote::voyage
