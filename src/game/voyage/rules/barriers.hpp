// Valves, plugs and gates. To a body, each is a thick disc with a round hole.
#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// The radius of the hole in Level::barriers[index], `later` seconds from now. It is 0 when that is shut.
float holeOf(const Level& level, const State& state, std::size_t index, float later = 0);

/// From its plane to either face.
float thicknessOf(const Barrier& barrier);

/// Opens gates, regrows plugs, and tells of valves.
void tickBarriers(const TickContext& tick);

bool isInBarrier(const Level& level, const State& state, const Sphere& body);

struct BarrierHit {
  std::size_t index = 0;
  float time = 0;  ///< The share of the motion made before it.
  Vec3 point{0};
  Vec3 normal{0};
  float speed = 0;       ///< Into it.
  bool pinched = false;  ///< Its hole has shut on the body.
};

/// The first that a point meets on its way.
std::optional<BarrierHit> firstBarrierHit(const Level& level, const State& state, Vec3 from, Vec3 motion);

/// A shot or a dash has landed. Only a plug is the worse for it.
void strikeBarrier(const TickContext& tick, const BarrierHit& hit, float damage);

/// Takes back whatever of a body's last motion went into one.
std::optional<BarrierHit> meetBarriers(const TickContext& tick, Swimmer& body, const World* walls);

}  // namespace zygote::voyage
