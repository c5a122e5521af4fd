#pragma once

#include "game/obstacles/rules/race.hpp"
#include "game/obstacles/view/snapshot.hpp"
#include "game/view_params.hpp"
#include "scene/cam.hpp"

namespace zygote::obstacles {

/// Follows from behind and above. It rides with the ground rather than with each jump, so that gaps hold still.
class ChaseCamera {
 public:
  /// Starts afresh on the runner. With `greet`, from in front, to swing round behind.
  Chase cut(const Race& race, bool greet);
  Chase follow(Chase chase, const Race& race);

  /// `motion` is in window heights, with y down.
  void orbit(Vec2 motion);
  void zoom(float notches);

  Cam camera(const Snapshot& snapshot, const ViewParams& viewParams) const;

 private:
  float ground_ = 0;  ///< The height that the runner last stood at.
  Vec3 place_{0};     ///< Chase::focus. Both are in course space.
  float yaw_ = 0;
  float pitch_ = 0.28F;
  float distance_ = 8.4F;
};

}  // namespace zygote::obstacles
