#pragma once

#include "game/voyage/view/camera_room.hpp"
#include "game/voyage/view/frame_state.hpp"

namespace zygote::voyage {

/// Rides on a boom behind and above the player. The boom's length is fixed and only its turning is eased, so speed
/// never carries the player away. Against a wall it dips or rises, and failing that shortens and steps aside: it never
/// enters a wall, a mover or the player's head.
class ChaseCamera {
 public:
  static constexpr float kDistance = 10.5F;
  static constexpr float kLift = 3.6F;
  static constexpr float kMinDistance = 2.5F;  ///< From the head, wherever there is that much room.

  /// Goes at once to where `follow` would settle.
  void cut(const CameraRoom& room, const Player& player);
  /// One tick of the chase.
  void follow(const CameraRoom& room, const Player& player);
  /// One tick of a last scene: glides round the subject until it is seen, whole, from `standpoint`.
  void regard(const CameraRoom& room, const Sphere& subject, Vec3 standpoint);
  /// Adds shake, which is at its greatest at 1 and dies away.
  void jolt(float amount);

  void buildFrame(Frame& frame, const FrameState& frameState) const;
  const Placement& placement() const { return placement_; }

 private:
  void beginTick();
  /// `seconds` is how long the eased values have had to settle.
  void chase(const CameraRoom& room, const Player& player, float seconds);
  Vec3 boomWith(float lift) const { return heading_ * Vec3(0, lift, kDistance); }
  float roomiestLift(const CameraRoom& room, Vec3 pivot) const;
  /// Where to be instead of at the `end` of a boom that is too short.
  Vec3 stepAside(const CameraRoom& room, Vec3 pivot, Vec3 end, float seconds);
  float fieldOfView() const;

  Placement placement_;
  Placement previous_;
  float fieldOfView_ = 1;
  float previousFieldOfView_ = 1;
  Quat heading_{1, 0, 0, 0};  ///< The player's orientation, eased.
  float lift_ = kLift;
  float reach_ = 1;  ///< The share of the boom that is out.
  float asideAngle_ = 0;
  float kick_ = 0;  ///< From 0 to 1: how much a dash has widened the view.
  float bank_ = 0;
  float shake_ = 0;
};

/// Where a point falls on the frame's canvas, which may be off its edges. Nothing if it is behind the camera.
std::optional<Vec2> onCanvas(const Frame& frame, Vec3 point);

}  // namespace zygote::voyage
