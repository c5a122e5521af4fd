// Draws what the level has put in the valley: trees, fixtures, shadows, carriers, boulders, lanterns, shards and the
// portal.
#pragma once

#include "game/mayari/rules/state.hpp"
#include "game/mayari/view/props.hpp"

namespace zygote::mayari {

/// One picture in the making.
struct SceneBuilder {
  Frame& frame;
  const Props& props;
  const State& state;
  float blend = 1;
  float darkness = 0;

  /// The frame's time, wrapped so that a float holds it well.
  float seconds() const { return static_cast<float>(std::fmod(frame.seconds, 3600)); }
  bool isNear(Vec3 at, float range) const { return glm::distance(frame.camera.placement().position, at) < range; }
  /// A star that comes and goes, each place in its own time.
  void twinkle(Vec3 at, float radius, Colour colour) const;
  /// A dark disc on the dry ground straight below, which shows where a thing stands or would land, even with no
  /// shadows.
  void addSpot(Vec3 above, float radius) const;
};

/// `presence` runs from 0 to 1 as it appears. What is absent is hinted at.
void addFixture(const SceneBuilder& scene, const FixtureState& fixture, float presence);

/// `presence` runs from 0 to 1 as its shadow appears. The other hour's is hinted at.
void addCaster(const SceneBuilder& scene, const CasterState& caster, float presence);

/// With the way that it will go.
void addCarrier(const SceneBuilder& scene, const CarrierState& carrier);
/// `transform` places the middle of its back.
void addCreature(const SceneBuilder& scene, Carrier::Kind kind, const Mat4& transform, bool awake);

/// Everything but the fixtures and the casters.
void addSetPieces(const SceneBuilder& scene);

}  // namespace zygote::mayari
