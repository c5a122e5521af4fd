// What the water is like at a point.
#pragma once

#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

/// From 0 to 1: the strength of the contraction that follows each heartbeat.
float contraction(const Heart& heart);

/// From 0 at a wall to 1 in mid-passage: how much of the current runs at a point.
float openness(const World& world, Vec3 point);

/// The water's own velocity: the surge toward the goal, and the current away from it.
/// `ride` is the share of the surge that counts: it carries only a body that swims with it.
Vec3 flowAt(const Level& level, const Heart& heart, Vec3 point, float ride = 1);

bool isInAcid(const Level& level, const Sphere& body);
bool isInMucus(const Level& level, Vec3 point);

}  // namespace zygote::voyage
