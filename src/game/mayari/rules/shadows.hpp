// Shadows that are solid. Each is the wedge of air that its stone keeps from a low light: a ramp, and from the side a
// wall. Invariant: as with a fixture, none turns solid round her or a boulder.
#pragma once

#include "game/mayari/level/valley.hpp"
#include "game/mayari/rules/player.hpp"

namespace zygote::mayari {

/// The ways that shadows fall on the map: the sun stands in the east, and the moon in the north.
inline constexpr Vec2 kFromSun{-1, 0};
inline constexpr Vec2 kFromMoon{0, 1};

/// The shape of one shadow. It is level from the middle of its stone to the edge, and then slopes to the sea.
struct Wedge {
  Vec3 top{0};
  Vec2 way{0};     ///< A unit vector.
  float lead = 0;  ///< The length of its level part.

  float length() const;
  /// On its middle line, this far along.
  Vec3 surfaceAt(float along) const;
  Vec3 side() const { return {-way.y, 0, way.x}; }
  bool operator==(const Wedge&) const = default;
};

/// The shadow that a stone has at an hour, if any. `calledFrom` is where she called the night.
std::optional<Wedge> shadowOf(const Caster& caster, bool night, Vec2 calledFrom);

class CasterState {
 public:
  CasterState(const Caster& caster, physics::PhysicsWorld& simulation);

  /// Before the simulation's step.
  void tick(physics::PhysicsWorld& simulation, const Player& player, bool night, Vec2 calledFrom);

  const Caster& plan() const { return *plan_; }
  /// Its shadow, while that is solid.
  const std::optional<Wedge>& shadow() const { return shadow_; }

 private:
  const Caster* plan_;
  std::optional<Wedge> shadow_;
  physics::BodyId shadowBody_{};
};

}  // namespace zygote::mayari
