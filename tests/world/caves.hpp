// Caves to test in, and slow, plain answers about them that share no code with src/world.
#pragma once

#include <optional>

#include "core/random.hpp"
#include "world/world.hpp"

namespace zygote::test {

/// Rough sheets that cross, from 2x2 to a few portions, seldom square, with cells from far smaller than a body to far
/// larger. It always has room for a body of radius 1 somewhere.
World randomCave(Random& random);

/// A cave drawn as text, in squares of `side`: '#' is a wall, and any other letter is water from height 0 to 20.
World drawnCave(const std::vector<std::string>& drawing, float side);

/// A place where the body fits, found by trial.
Vec3 randomRoom(const World& world, float radius, Random& random);

/// The distance from a point to the nearest triangle or wall of the rim.
double bruteDistance(const World& world, Vec3 point);

/// The share of the motion after which a sphere first comes within its radius of the cave.
std::optional<double> bruteSweep(const World& world, const Sphere& body, Vec3 motion);

}  // namespace zygote::test
