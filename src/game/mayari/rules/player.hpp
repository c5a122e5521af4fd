// Mayari's body: a ball that Bullet keeps out of things, and whose velocity is set on every tick.
// Invariant: she gains height only on gentle ground, by being carried or thrown, or by floating at most
// movement::kFloatRise above where she stood.
#pragma once

#include <optional>

#include "game/body.hpp"
#include "game/input.hpp"
#include "game/mayari/rules/event.hpp"
#include "physics/physics_world.hpp"

namespace zygote::mayari {

/// What bends the rules of her movement on one tick.
struct Gait {
  bool swift = false;         ///< Fast, and no longer held to the ground.
  bool endlessFloat = false;  ///< The `god` cheat.
  bool pushing = false;
  bool riding = false;        ///< Her speed is her mount's, until she floats off.
  std::optional<Vec3> drift;  ///< The level velocity of what carries her.
};

class Player {
 public:
  explicit Player(physics::PhysicsWorld& simulation);

  /// Puts her centre there, at rest.
  void place(physics::PhysicsWorld& simulation, Vec3 position, float heading);
  void face(float heading);
  /// Throws her up by this much. A float waits for the top of the flight.
  void bounce(float height);
  /// Before the simulation's step.
  void steer(physics::PhysicsWorld& simulation, const Input& input, const Gait& gait, Events& events);
  /// After it.
  void settle(const physics::PhysicsWorld& simulation, const Gait& gait, Events& events);

  const Body& body() const { return body_; }
  physics::BodyId id() const { return id_; }
  Vec3 position() const { return body_.position(); }
  Vec3 feet() const { return position() - kUp * body_.radius; }
  float heading() const { return heading_; }
  /// Along her heading: what she means to do, whatever is in the way.
  float speed() const { return speed_; }
  /// Her velocity over what she stands on.
  Vec3 ownVelocity() const { return body_.velocity - drift_; }
  bool rising() const { return thrown_; }
  float turnSpeed() const { return turnSpeed_; }
  /// What she stands on, if anything.
  std::optional<physics::BodyId> standingOn() const;
  bool floating() const { return floating_; }
  /// From 0 to 1.
  float gauge() const { return gauge_; }
  int ticksAloft() const { return ticksAloft_; }

  void addTo(StateHash& hash) const;

 private:
  struct Footing {
    physics::BodyId body{};
    Vec3 normal = kUp;
    float gap = 0;   ///< Under her feet.
    float rise = 0;  ///< Its upward speed, kept because the body may be gone by the next tick.
  };

  void workGauge(bool wanted, const Gait& gait, Events& events);
  Vec3 slideAlongWalls(const physics::PhysicsWorld& simulation, Vec3 velocity) const;
  float climbSpeed(Vec3 level, const Gait& gait) const;
  std::optional<Footing> findFooting(const physics::PhysicsWorld& simulation, float maxGap) const;

  physics::BodyId id_;
  Body body_;
  float heading_ = 0;
  float turnSpeed_ = 0;
  float speed_ = 0;
  /// Kept here and never read back, since Bullet would turn a run at a cliff into a climb.
  float climb_ = 0;
  std::optional<Footing> footing_;
  int ticksAloft_ = 0;
  float lastFootingHeight_ = 0;
  bool floating_ = false;
  bool floatHeld_ = false;
  /// Once she has floated, the gauge drains until she lands, so that tapping carries her no farther than holding.
  bool draining_ = false;
  float floatHeight_ = 0;
  float gauge_ = 1;
  bool thrown_ = false;  ///< Until the top of a bounce.
  Vec3 drift_{0};
};

}  // namespace zygote::mayari
