// Rigid bodies, on Bullet. The same calls in the same order give the same state, bit for bit, and simulations share
// nothing. A query changes no state.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/hash.hpp"
#include "physics/body.hpp"

namespace zygote::physics {

struct Hit {
  BodyId body{};
  Vec3 point{0};
  Vec3 normal = kUp;  ///< Out of the body that was hit.
  float share = 0;    ///< Of the way from the cast's start to its end.
};

struct Contact {
  BodyId other{};
  Vec3 point{0};
  Vec3 normal = kUp;  ///< Out of the other body.
  float impulse = 0;  ///< How hard the last step pushed the two apart.
};

struct Wire {
  Vec3 from{0};
  Vec3 to{0};
  Vec3 colour{1};
};

/// A BodyId that is passed in must be of a body that is there.
class PhysicsWorld {
 public:
  explicit PhysicsWorld(Vec3 gravity);
  PhysicsWorld(PhysicsWorld&& other) noexcept;
  PhysicsWorld& operator=(PhysicsWorld&& other) noexcept;
  ~PhysicsWorld();

  BodyId add(const BodyDesc& plan);
  /// What was resting on it wakes up.
  void remove(BodyId body);

  /// A body has one joint at most. While it has one, it never falls asleep.
  void join(BodyId body, const JointDesc& joint);
  void unjoin(BodyId body);
  /// Drives a joined body along its travel at `speed`, with no more than this force or torque. 0 lets it coast.
  void setMotor(BodyId body, float speed, float strength);

  /// One step of exactly this length. Forces last for one step.
  void step(float seconds);

  Placement placement(BodyId body) const;
  Vec3 velocity(BodyId body) const;
  /// An axis times radians a second.
  Vec3 spin(BodyId body) const;

  /// Puts a body somewhere at rest, with no path from where it was.
  void place(BodyId body, const Placement& placement);
  /// Where a driven body is to be after the next step.
  void drive(BodyId body, const Placement& placement);
  void setVelocity(BodyId body, Vec3 velocity);
  void setSpin(BodyId body, Vec3 spin);
  void applyForce(BodyId body, Vec3 force);
  /// `offset` is from the body's centre to where it is struck, along the world's axes.
  void applyImpulse(BodyId body, Vec3 impulse, Vec3 offset = Vec3(0));

  /// What the body touched in the last step.
  std::vector<Contact> contacts(BodyId body) const;
  /// The first body in the way. One that holds `from` is not seen.
  std::optional<Hit> castRay(Vec3 from, Vec3 to, Layers layers = kAllLayers) const;
  /// The same for a sphere whose centre moves to `to`.
  std::optional<Hit> sweep(const Sphere& sphere, Vec3 to, Layers layers = kAllLayers) const;
  /// The bodies that a shape would cut into if it were put there, in order of their numbers.
  std::vector<BodyId> overlaps(const Shape& shape, const Placement& placement, Layers layers = kAllLayers) const;

  /// Bullet's own debug drawing: each line that comes within the sphere.
  std::vector<Wire> wireframe(const Sphere& within) const;
  /// Adds where every body is and how it moves.
  void addTo(StateHash& hash) const;

 private:
  struct Engine;

  std::unique_ptr<Engine> engine_;
};

/// Bullet rounds as its own build and the C library do. Two runs can be expected to agree only where this does.
std::uint64_t buildFingerprint();

}  // namespace zygote::physics
