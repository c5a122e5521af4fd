// Which way to go, in a level that may have shortcuts, jets and glands.
#pragma once

#include "game/voyage/level/level.hpp"

namespace zygote::voyage {

/// A set of glands: bit N for Level::glands[N].
using GlandSet = unsigned;

inline GlandSet allGlandsOf(const Level& level) {
  return (1U << level.glands.size()) - 1;
}

/// Makes the routes again, now that the level has its mechanisms. `route` gives the grid and the goal.
void planRoutes(Level& level);

bool isInShortcut(const Level& level, Vec3 point);

/// To the goal. One who is in a shortcut goes on through it, `bold` or not.
const FlowField& routeFrom(const Level& level, Vec3 point, bool bold = false);

/// The same, to a gland.
const FlowField& routeTo(const Gland& gland, const Level& level, Vec3 point, bool bold = false);

/// How far it is to the goal, if there is a way. A shortcut counts as the stretch of the long way that it cuts off, so
/// that this falls steadily by either.
std::optional<float> distanceToGoal(const Level& level, Vec3 point);

struct Tour {
  float length = 0;
  std::optional<std::size_t> first;  ///< Nothing if every gland is woken.
};

/// The shortest way to the goal that calls at each gland that is not yet `woken`. Nothing if there is no way.
std::optional<Tour> tourFrom(const Level& level, Vec3 point, GlandSet woken);

}  // namespace zygote::voyage
