#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/obstacles/rules/course.hpp"
#include "physics/physics_world.hpp"

namespace zygote::obstacles {

namespace layer {
inline constexpr physics::Layers kGround = 1;
inline constexpr physics::Layers kCrates = 2;
inline constexpr physics::Layers kHazards = 4;
inline constexpr physics::Layers kDucks = 8;  ///< Found by overlap: nothing collides with them.
inline constexpr physics::Layers kRunner = 16;
}  // namespace layer

/// Which part of the course a body is.
struct Piece {
  enum class Kind { Platform, Ramp, Crate, Duck, Pencil, Hub, Ball };

  Kind kind = Kind::Platform;
  std::size_t index = 0;  ///< In the course's list of that kind.
};

/// A course as rigid bodies, for one attempt at it.
class CoursePhysics {
 public:
  explicit CoursePhysics(std::shared_ptr<const Course> course);

  /// One tick of everything in the simulation.
  void step();
  /// Tells a platform that it is being stood on during the coming tick.
  void weighOn(std::size_t platform);

  physics::PhysicsWorld& simulation() { return simulation_; }
  const physics::PhysicsWorld& simulation() const { return simulation_; }
  const Course& course() const { return *course_; }
  /// Of any body but the runner's.
  Piece pieceOf(physics::BodyId body) const { return pieces_.at(static_cast<std::size_t>(body)); }
  double seconds() const;
  /// The middle of its top face, now.
  Vec3 platformTop(std::size_t platform) const;
  /// Nothing once it has been lost in the abyss.
  std::optional<Placement> crate(std::size_t index) const;

 private:
  physics::BodyId add(Piece piece, const physics::BodyDesc& plan);
  void addGround();
  void addToys();
  Placement platformPlacement(std::size_t platform) const;

  std::shared_ptr<const Course> course_;
  physics::PhysicsWorld simulation_;
  std::vector<Piece> pieces_;  ///< By body.
  std::vector<physics::BodyId> platforms_;
  std::vector<physics::BodyId> pencils_;
  std::vector<physics::BodyId> balls_;
  std::vector<std::optional<physics::BodyId>> crates_;
  std::vector<float> sunk_;  ///< By platform.
  float lostBelow_;
  std::int64_t ticks_ = 0;
};

}  // namespace zygote::obstacles
