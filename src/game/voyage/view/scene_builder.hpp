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

  /// For a thing that plays no clip. The reference is good until the next actor is added.
  Actor& actor(const Figure& figure, const Placement& placement, Vec3 scale = Vec3(1)) const;
  /// Leaves out a sprite that can't be seen, and thins one that would fill the screen, which is slow to draw.
  void sprite(Sprite sprite) const;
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

}  // namespace zygote::voyage
