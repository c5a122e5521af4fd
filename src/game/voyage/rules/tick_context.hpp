#pragma once

#include "game/voyage/rules/event.hpp"
#include "game/voyage/rules/spatial_hash.hpp"
#include "game/voyage/rules/tuning.hpp"

namespace zygote::voyage {

/// What every rule is handed during one tick.
struct TickContext {
  const Level& level;
  const GameOptions& options;
  State& state;
  Events& events;
  SpatialHash& neighbours;      ///< The awake enemies by their index, each as a sphere round its path in this tick.
  std::vector<Enemy>& newborn;  ///< They join when the tick ends, so that no reference to an enemy is lost in it.

  const World& world() const { return *level.world; }
  const tuning::DifficultyTuning& difficulty() const { return tuning::difficultyTuning(options.difficulty); }
  bool playing() const { return state.outcome == Outcome::Playing; }
  bool has(Mutation mutation) const { return state.player.mutations.has(mutation); }
  bool assists(Assist assist) const { return assist == Assist::Auto ? difficulty().assisted : assist == Assist::On; }

  /// The event that is returned may be added to until the next is told.
  Event& emit(EventKind kind, Vec3 position, Vec3 direction = Vec3(0), float amount = 0) const {
    return events.emplace_back(Event{kind, position, direction, amount});
  }
  Event& emit(EventKind kind, const Enemy& enemy, float amount = 0) const {
    return events.emplace_back(
        Event{kind, enemy.position(), enemy.forward(), amount, 0, enemy.id, enemy.species, enemy.plan});
  }
};

}  // namespace zygote::voyage
