// What comes and goes with the day and the night.
// Invariant: nothing turns solid round her or a boulder, or sinks onto her. It waits until the place is clear.
#pragma once

#include "game/mayari/level/valley.hpp"
#include "game/mayari/rules/player.hpp"

namespace zygote::mayari {

/// Midway between a fixture's ends, facing from `at` to `to`.
Placement middleOf(const Fixture& fixture);

class FixtureState {
 public:
  explicit FixtureState(const Fixture& fixture);

  /// Before the simulation's step. `unlocked` matters only to a door.
  void tick(physics::PhysicsWorld& simulation, const Player& player, bool night, bool unlocked);

  /// Puts a sunflower's head at that height at once.
  void restore(physics::PhysicsWorld& simulation, float height);

  const Fixture& plan() const { return *plan_; }
  bool solid() const { return !bodies_.empty(); }
  /// Where a platform's top is now, and how far it rose in the last tick.
  Vec3 top() const { return top_; }
  float lastRise() const { return lastRise_; }

 private:
  void appear(physics::PhysicsWorld& simulation, const Player& player);
  void grow(physics::PhysicsWorld& simulation, const Player& player, bool night);

  const Fixture* plan_;
  std::vector<physics::BodyId> bodies_;
  Vec3 top_;
  float lastRise_ = 0;
};

}  // namespace zygote::mayari
