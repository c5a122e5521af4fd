#include "game/voyage/endless/pilot_habits.hpp"

#include <algorithm>

#include "game/voyage/endless/fork.hpp"
#include "game/voyage/rules/tuning.hpp"

namespace zygote::voyage::endless {

const FlowField* routeToExit(const Situation& now, const Style& style) {
  constexpr float kNearlyWhole = 85;
  if (!isAtFork(now.level, now.player)) return nullptr;
  const bool dares = style.bold || now.player.membrane > kNearlyWhole;
  return now.level.fork->exits.at(dares ? kDaringExit : kCalmExit).route.get();
}

bool isWorthWhirling(const Situation& now) {
  constexpr float kClosingRoom = 10;  // That an enemy covers while the roll gathers.
  const Player& player = now.player;
  if (!now.state.run || !player.mutations.has(Mutation::Whirl) || player.sinceWhirl < tuning::mutated::kWhirlRest)
    return false;
  const float reach = tuning::mutated::kWhirlRadius * potencyOf(*now.state.run, Mutation::Whirl) + kClosingRoom;
  return std::ranges::any_of(now.state.enemies, [&](const Enemy& enemy) {
    return !enemy.isDormant() && !isBoss(enemy.species) && now.distanceTo(enemy.position()) < reach;
  });
}

}  // namespace zygote::voyage::endless
