#pragma once

#include "game/obstacles/rules/course.hpp"
#include "game/obstacles/rules/event.hpp"
#include "physics/physics_world.hpp"

namespace zygote::obstacles {

/// A toy's moving part as it is at first, and the joint that holds it.
struct ToyRig {
  physics::BodyDesc body;
  physics::JointDesc joint;
};

/// In the world's space.
ToyRig rigOf(const Toy& toy, const Track& track);

/// One of a course's toys in a simulation, which every call must be given. Nothing here places it: joints, motors and
/// impulses do.
class ToyBody {
 public:
  /// `body` has been made from the toy's rig. The course must outlive this.
  ToyBody(physics::PhysicsWorld& simulation, const Course& course, std::size_t index, physics::BodyId body);

  /// Before each step, with the runner's distance along the course.
  void update(physics::PhysicsWorld& simulation, float runnerDistance, Events& events);
  /// The runner stands on it during the coming step.
  void bear(physics::PhysicsWorld& simulation, Vec3 feet, Events& events);
  /// The runner leaps from it, with this much more upward speed.
  void kick(physics::PhysicsWorld& simulation, Vec3 feet, float speed) const;

  physics::BodyId body() const { return body_; }
  bool started() const { return started_; }
  /// A skateboard that has reached its buffer, or a tower that has come down.
  bool stopped() const { return stopped_; }
  Vec3 velocityAt(const physics::PhysicsWorld& simulation, Vec3 point) const;
  /// Whether this is a seesaw, and the point is on a far end that is still up.
  bool flingsFrom(const physics::PhysicsWorld& simulation, Vec3 point) const;
  /// In course space. It is as strong as the rotor is fast.
  Vec3 windAt(const physics::PhysicsWorld& simulation, Vec3 place) const;

 private:
  void start(physics::PhysicsWorld& simulation, Events& events);
  bool hasArrived(const physics::PhysicsWorld& simulation) const;

  const Toy* toy_;
  std::size_t index_;
  physics::BodyId body_;
  ToyRig rig_;
  Vec3 way_;  ///< The toy's, in the world.
  float lostBelow_;
  bool started_ = false;
  bool stopped_ = false;
};

}  // namespace zygote::obstacles
