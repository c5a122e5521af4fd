// Solid things that move, and squeezes. Where each is follows from the time alone, so it can be asked of any moment.
#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

struct MechanismPose {
  Placement placement;
  float scale = 0;   ///< 0 while it is not there.
  double cycle = 0;  ///< Times through its clip.

  Sphere ball(const Colliders& colliders, std::size_t index) const {
    const Sphere local = colliders.at(index, cycle);
    return {placement.position + placement.orientation * (local.centre * scale), local.radius * scale};
  }
};

/// How many times the heart will have beaten, `later` seconds from now.
double heartbeatsAt(const Level& level, const State& state, float later = 0);

/// Of Level::movers[index], `later` seconds from now.
MechanismPose poseOfMover(const Level& level, const State& state, std::size_t index, float later = 0);

/// From 0, at its widest, to 1.
float contractionOf(const Mechanism& ring, double cycle);

/// Sets off those that a person has come near to.
void triggerMovers(const TickContext& tick);

/// A mover over the last tick.
struct MoverSweep {
  std::size_t index = 0;
  const Colliders* colliders = nullptr;
  MechanismPose before;
  MechanismPose now;

  bool mayTouch(const Sphere& body, float motion) const;
  bool overlaps(const Sphere& body) const;
};

/// Of those that are there.
std::vector<MoverSweep> sweepMovers(const Level& level, const State& state);

struct MoverHit {
  Vec3 normal{0};
  float speed = 0;  ///< At which the two closed.
};

/// Puts a body back outside each ball that it has met in the last tick, and gives the hardest meeting.
std::optional<MoverHit> meetMover(const MoverSweep& mover, Swimmer& body, const World* walls);

/// Fires the player onward, if it has just gone through this squeeze.
void passSqueeze(const TickContext& tick, const MoverSweep& squeeze);

}  // namespace zygote::voyage
