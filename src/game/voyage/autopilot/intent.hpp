// What a pilot sees, and what it means to do before any key is pressed.
#pragma once

#include <optional>

#include "game/voyage/rules/state.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {

struct Intent {
  Vec3 heading{kForward};
  float pace = 1;  ///< The share of its usual stroke rate. With 0 it coasts.
  bool fire = false;
  bool roll = false;
  bool dash = false;
  float dodge = 0;  ///< 1 is to the left, and -1 to the right.
};

/// How a pilot likes to play.
struct Style {
  float wallGap = 2.8F;  ///< How near to a wall it dares to swim against a current.
  Vec3 lane{0};
  bool bold = false;   ///< It takes the shortcuts.
  bool creeps = true;  ///< Past sleepers.
  bool usesEnergy = true;
};

/// The level as one player finds it.
struct Situation {
  const Level& level;
  const State& state;
  const Player& player;

  std::size_t index() const { return static_cast<std::size_t>(&player - state.players.data()); }
  Vec3 bearingOf(Vec3 point) const { return directionOr(point - player.position(), player.forward()); }
  float distanceTo(Vec3 point) const { return glm::distance(point, player.position()); }
  bool sees(Vec3 point) const { return inSight(*level.world, player.position(), point); }
  bool hasClearWay(Vec3 point) const { return !sweepSphere(*level.world, player.sphere(), point - player.position()); }
};

}  // namespace zygote::voyage
