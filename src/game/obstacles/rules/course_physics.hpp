#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "game/obstacles/rules/course.hpp"
#include "game/obstacles/rules/layers.hpp"
#include "game/obstacles/rules/toy_body.hpp"

namespace zygote::obstacles {

/// Which part of the course a body is.
struct Piece {
  enum class Kind { Platform, Ramp, Crate, Duck, Pencil, Hub, Ball, Toy };

  Kind kind = Kind::Platform;
  std::size_t index = 0;  ///< In the course's list of that kind.
};

/// A course as rigid bodies, for one attempt at it.
class CoursePhysics {
 public:
  explicit CoursePhysics(std::shared_ptr<const Course> course);

  /// One tick of everything in the simulation, with the runner this far along the course.
  void step(float runnerDistance, Events& events);
  /// Tells a piece that it is being stood on during the coming tick.
  void weighOn(Piece piece, Vec3 feet, Events& events);

  physics::PhysicsWorld& simulation() { return simulation_; }
  const physics::PhysicsWorld& simulation() const { return simulation_; }
  const Course& course() const { return *course_; }
  /// Of any body but the runner's.
  Piece pieceOf(physics::BodyId body) const { return pieces_.at(static_cast<std::size_t>(body)); }
  double seconds() const;
  /// The middle of its top face, now, in course space.
  Vec3 platformTop(std::size_t platform) const;
  /// Nothing once it has been lost in the abyss.
  std::optional<Placement> crate(std::size_t index) const;
  const ToyBody& toy(std::size_t index) const { return toys_[index]; }
  /// The toy that a piece is, if it is one of this kind.
  const ToyBody* toyOf(Piece piece, Toy::Kind kind) const;
  /// Of all the fans together, in course space.
  Vec3 windAt(Vec3 place) const;

 private:
  physics::BodyId add(Piece piece, const physics::BodyDesc& plan);
  void addGround();
  void addWindingPlatform(std::size_t index);
  void addObstacles();
  void blowCrates();
  Placement platformPlacement(std::size_t platform) const;

  std::shared_ptr<const Course> course_;
  physics::PhysicsWorld simulation_;
  std::vector<Piece> pieces_;  ///< By body.
  std::vector<std::pair<std::size_t, physics::BodyId>> movingPlatforms_;
  std::vector<ToyBody> toys_;
  std::vector<physics::BodyId> pencils_;
  std::vector<physics::BodyId> balls_;
  std::vector<std::optional<physics::BodyId>> crates_;
  std::vector<float> sunk_;  ///< By platform.
  float lostBelow_;
  std::int64_t ticks_ = 0;
};

}  // namespace zygote::obstacles
