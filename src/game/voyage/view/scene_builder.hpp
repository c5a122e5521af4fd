#pragma once

#include "game/voyage/view/frame_state.hpp"
#include "game/voyage/view/models.hpp"

namespace zygote::voyage {

/// What everything that adds to the scene needs. The frame already has its camera.
struct SceneBuilder : FrameState {
  SceneBuilder(const FrameState& frameState, const Models& allModels, Frame& target)
      : FrameState(frameState), models(allModels), frame(target) {}

  const Models& models;
  Frame& frame;

  const Placement& eye() const { return frame.camera.placement(); }

  float rangeTo(Vec3 point) const { return glm::distance(point, eye().position); }
  bool isInView(const Sphere& sphere) const;
  /// 1 up to most of `range` from the camera, and 0 from there on.
  float within(float range, Vec3 point) const;

  /// For a thing that plays no clip. The reference is good until the next actor is added.
  Actor& actor(const Figure& figure, const Placement& placement, Vec3 scale = Vec3(1)) const;
  /// For one that has played its clip `cycles` times.
  Actor& animated(const Figure& figure, const Placement& placement, float scale, double cycles) const;
  /// Leaves out a sprite that can't be seen, and thins one that would fill the screen, which is slow to draw.
  void sprite(Sprite sprite) const;
  /// A sprite that must be read from afar: the fog spares it until the far plane.
  void signal(Sprite sprite) const;
  /// One straight piece of a line of light. Pieces laid end to end join up.
  void thread(Vec3 from, Vec3 to, float radius, Colour colour) const;
  /// A circle of light that faces along the placement, and is seen as far as a signal.
  void hoop(const Placement& placement, float radius, float thickness, Colour colour) const;
  /// A bright head and the tail behind it, so that even a still picture shows which way it goes.
  void comet(Vec3 head, Vec3 tail, float radius, Colour colour) const;
  /// Light with a hot centre.
  void glow(Vec3 position, float radius, Colour colour) const;
  /// Light spread evenly, for the water round a body that would hide a glow.
  void haze(Vec3 position, float radius, Colour colour) const;
  /// Darkens the water behind a body, so that its bright rim shows even against a bright wall.
  void shade(const Sphere& body, float opacity) const;
  void light(Vec3 position, Colour colour, float reach) const;

  /// From 0 when the camera touches the sphere to 1 a little way off: the opacity that keeps it from blinding.
  float clearOfLens(const Sphere& sphere) const;
  /// The same for a solid body, which is also thinned while it comes between the camera and the player.
  float clearOfView(const Sphere& body) const;
};

/// A point on a circle that faces along the placement.
Vec3 onHoop(const Placement& hoop, float radius, float angle);

}  // namespace zygote::voyage
