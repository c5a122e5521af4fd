// Swept tests, so that nothing tunnels at any speed.
#pragma once

#include <optional>

#include "world/world.hpp"

namespace zygote {

struct Contact {
  float time = 0;  ///< The share of the motion made before touching, from 0 to 1.
  Vec3 point{0};   ///< On the wall.
  Vec3 normal{0};  ///< From the wall into the water.
};

/// The share of their motions after which two moving spheres first touch; 0 if they already do.
std::optional<float> sweepSpheres(const Sphere& first, Vec3 firstMotion, const Sphere& second, Vec3 secondMotion);

/// Where a point that starts in the water first meets the cave. One that starts in a wall meets it at once.
std::optional<Contact> castRay(const World& world, Vec3 from, Vec3 motion);

/// Where a body that starts in the water first meets the cave. One that touches a wall may still move away from it.
std::optional<Contact> sweepSphere(const World& world, const Sphere& body, Vec3 motion);

bool inSight(const World& world, Vec3 from, Vec3 to);

/// The point of the cave that is nearest to the centre of a sphere in the water, if the sphere reaches any.
std::optional<Contact> nearestWall(const World& world, const Sphere& reach);

/// Whether the body is wholly in the water.
bool fits(const World& world, const Sphere& body);

enum class WallResponse { Stop, Slide };

struct Moved {
  Vec3 position{0};
  std::optional<Contact> contact;  ///< The first, if there was any.
};

/// Moves a body as far as the cave allows, and leaves it in the water a hair's breadth clear of any wall.
/// A body whose centre starts in a wall is put in the nearest room instead.
Moved moveBody(const World& world, const Sphere& body, Vec3 motion, WallResponse response);

/// The nearest place where the body fits in the water: its own if it already does. Nothing if it fits nowhere.
std::optional<Vec3> nearestRoom(const World& world, const Sphere& body);

}  // namespace zygote
