#pragma once

#include "game/voyage/rules/event.hpp"
#include "game/voyage/rules/neighbours.hpp"
#include "game/voyage/rules/tuning.hpp"

namespace zygote::voyage {

/// What every rule is handed during one tick.
struct Step {
  const Level& level;
  const Rules& rules;
  State& state;
  Events& events;
  Neighbours& neighbours;       ///< The awake enemies by their index, each as a sphere round its path in this tick.
  std::vector<Enemy>& newborn;  ///< They join when the tick ends, so that no reference to an enemy is lost in it.

  const World& world() const { return *level.world; }
  const tuning::Challenge& challenge() const { return tuning::challengeOf(rules.difficulty); }
  bool playing() const { return state.outcome == Outcome::Playing; }
  bool has(Mutation mutation) const { return state.player.mutations.has(mutation); }
  bool assists(Assist assist) const { return assist == Assist::Auto ? challenge().assisted : assist == Assist::On; }

  /// The event that is returned may be added to until the next is told.
  Event& tell(Happening what, Vec3 position, Vec3 direction = Vec3(0), float amount = 0) const {
    return events.emplace_back(Event{what, position, direction, amount});
  }
  Event& tell(Happening what, const Enemy& enemy, float amount = 0) const {
    return events.emplace_back(Event{what, enemy.position(), enemy.forward(), amount, 0, enemy.id, enemy.species});
  }
};

}  // namespace zygote::voyage
