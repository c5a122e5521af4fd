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

struct JetFlow {
  Vec3 velocity{0};
  float share = 0;  ///< From 0, outside every jet, to 1 in the core of one.
};
JetFlow jetFlowAt(const Level& level, const State& state, Vec3 point);

/// From 0 to 1: how fully a thing of these phases is there.
float presenceOf(const State& state, Phases phases);

/// The height of a pool's surface now. It is under the floor while the pool is not there.
float surfaceOf(const AcidPool& pool, const State& state);

/// The height of the tide at a distance from the goal, if it has come there.
std::optional<float> tideHeight(const Level& level, const State& state, float remaining);

bool isInTide(const Level& level, const State& state, const Sphere& body);
bool isInAcid(const Level& level, const State& state, const Sphere& body);
bool isInMucus(const Level& level, Vec3 point);

}  // namespace zygote::voyage
