// How the animator looks at the model. The camera stands still and looks along -Z; it is the model that moves and
// turns before it, scaled to a radius of about one. A "point" is on the screen: x right and y up from the middle of
// the picture, in halves of its height.
#pragma once

#include "document/joint_picker.hpp"
#include "scene/cam.hpp"

namespace zygote {

class Viewpoint {
 public:
  /// Frames the model so that it fits in all of the poses, of which there is at least one. With no `orientation`, it
  /// picks one that suits the model's shape.
  Viewpoint(const Model& model, std::span<const JointPoses> poses, std::optional<Quat> orientation = {});

  void setAspect(float aspect) { aspect_ = aspect; }
  Cam camera() const;
  /// From the model's space to the camera's world.
  Mat4 modelTransform() const;

  /// The model follows the pointer.
  void slide(Vec2 points);
  /// In z. Positive is nearer, and each 1 shortens the distance by the same share.
  void approach(float amount);
  void turn(Vec2 fromPoint, Vec2 toPoint);
  /// In points.
  float trackballRadius() const;
  Quat orientation() const { return orientation_; }
  void setOrientation(Quat orientation) { orientation_ = orientation; }
  void resetPosition();
  void resetOrientation() { orientation_ = home_; }

  /// In the model's space.
  Ray rayThrough(Vec2 point) const;
  /// Nothing if the position, in the model's space, is behind the camera.
  std::optional<Vec2> pointOf(Vec3 position) const;
  /// Holds the poses that were framed, in the model's space.
  const Sphere& bounds() const { return bounds_; }
  /// The y of a floor just below them.
  float floor() const { return floor_; }

 private:
  float distance() const;

  Quat home_{1, 0, 0, 0};
  Sphere bounds_;
  float floor_ = 0;
  Vec3 halfSize_{1};  ///< Of the box round the framed poses, as the camera first sees it.
  float aspect_ = 1;
  Quat orientation_{1, 0, 0, 0};
  Vec2 offset_{0};
  float nearness_ = 0;
};

}  // namespace zygote
