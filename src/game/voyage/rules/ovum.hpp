// The last barrier: her cloud of cells, and then her shell.
#pragma once

#include <optional>

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// If the goal is the ovum, surrounds her with cells, and chooses her thin spots.
void growCloud(const Level& level, State& state);

/// The sphere that holds the ovum and her whole cloud.
Sphere cloudBounds(const Level& level);

struct OvumHit {
  float time = 0;
  Vec3 normal{0};
  std::optional<std::size_t> cell;  ///< Nothing means the shell.
};

/// The first cell, or the shell, that a body runs into. One that it touches and is leaving doesn't count.
std::optional<OvumHit> firstOvumHit(const Level& level, const Ovum& ovum, const Sphere& body, Vec3 motion);

/// The player's enzyme has landed.
void burnOvum(const TickContext& tick, const OvumHit& hit, Vec3 position, float damage);

/// Stops bodies at the cloud and the shell, lets each sperm's head burn what it presses on, and lets the first in.
void tickOvum(const TickContext& tick);

}  // namespace zygote::voyage
