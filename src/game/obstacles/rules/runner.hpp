#pragma once

#include <optional>

#include "game/body.hpp"
#include "game/obstacles/rules/course_physics.hpp"
#include "game/obstacles/rules/dive.hpp"

namespace zygote::obstacles {

/// What the runner means to do in one tick.
struct Intent {
  float pace = 1;     ///< The share of full speed.
  float steer = 0;    ///< From -1, left, to 1.
  bool jump = false;  ///< Pressed just now.
  bool dive = false;  ///< Likewise.
  int graceTicks = 0;
  std::optional<float> stumbleBoost;  ///< What a knock does to the speed. With none, it does nothing.
};

/// What the feet are on.
struct Footing {
  Piece piece;
  Vec3 normal = kUp;
  Vec3 velocity{0};
  float gap = 0;  ///< From the soles down to it. Negative where the legs are bent.
};

/// The child: a dynamic body that runs by forces and jumps by impulses. It belongs to the CoursePhysics that it is made
/// in, which every call must be given.
class Runner {
 public:
  /// With her feet at a place in course space.
  Runner(CoursePhysics& physics, Vec3 place);

  /// Before the physics' step.
  void act(CoursePhysics& physics, const Intent& intent, Events& events);
  /// After it: answers to what the body has met.
  void react(CoursePhysics& physics, const Intent& intent, Events& events);

  void gainStar();
  void stop(CoursePhysics& physics);
  void moveTo(CoursePhysics& physics, Vec3 position);
  /// Along the level part of the direction.
  void face(const CoursePhysics& physics, Vec3 direction);

  /// Its position is the capsule's centre.
  const Body& body() const { return body_; }
  Vec3 feet() const;
  /// Her feet, in course space.
  Vec3 place() const { return place_; }
  /// The level way that she runs, which turns with the track.
  Vec3 heading() const { return heading_; }
  Vec3 right() const { return glm::cross(heading_, kUp); }
  const Dive& dive() const { return dive_; }
  /// She stands still on a skateboard.
  bool riding() const { return riding_; }
  const std::optional<Footing>& footing() const { return footing_; }
  float boost() const { return boost_; }
  bool stumbling() const { return stumbleTicks_ > 0; }
  /// From meeting a duck until the next landing.
  bool thrown() const { return thrown_; }

  void addTo(StateHash& hash) const;

 private:
  std::optional<Footing> findFooting(const CoursePhysics& physics) const;
  void updateFooting(CoursePhysics& physics, Events& events);
  void fadeBoost(const CoursePhysics& physics);
  void followTrack(const Track& track);
  void jump(CoursePhysics& physics, Events& events);
  void run(CoursePhysics& physics, const Intent& intent) const;
  /// Over the ground that she is on.
  float wantedSpeed(const CoursePhysics& physics) const;
  /// How fast bends, banks and wind carry her to the right.
  float drift(const CoursePhysics& physics) const;
  void stand(physics::PhysicsWorld& simulation, const Footing& footing) const;
  void leap(physics::PhysicsWorld& simulation, float speed);
  void takeKnocks(CoursePhysics& physics, const Intent& intent, Events& events);
  void meetDucks(CoursePhysics& physics, Events& events);

  // These are in runner_moves.cpp.
  void beginDive(physics::PhysicsWorld& simulation, Events& events);
  void continueDive(const CoursePhysics& physics, const Intent& intent, Events& events);
  /// Gravity is lighter in a dive, and a fan lifts.
  void fly(CoursePhysics& physics);
  /// Answers to the toy that she is on.
  void play(CoursePhysics& physics, Events& events);
  /// Keeps the speed of a toy that she has left.
  void stepOff(const Footing& left);
  /// Leaps at one speed, and goes forward at once with this boost.
  void fling(physics::PhysicsWorld& simulation, float speed, float boost);

  physics::BodyId id_;
  Body body_;
  Vec3 place_;
  Vec3 facing_ = kForward;  ///< In course space. Only a cheat turns it.
  Vec3 heading_ = kForward;
  Dive dive_;
  std::optional<Footing> footing_;
  std::optional<int> ticksOffGround_ = 0;  ///< Nothing after a leap, which uses up the grace.
  std::optional<int> ticksSincePress_;     ///< Of a jump that has not been made yet.
  float boost_ = 0;
  int stumbleTicks_ = 0;
  bool thrown_ = false;
  bool riding_ = false;
};

}  // namespace zygote::obstacles
