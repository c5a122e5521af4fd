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
  Player& player;  ///< The one that the rule is about: who acts, or whom an enemy is after.
  Events& events;
  SpatialHash& neighbours;      ///< The active enemies by their index, each as a sphere round its path in this tick.
  std::vector<Enemy>& newborn;  ///< They join when the tick ends, so that no reference to an enemy is lost in it.

  /// The same tick, about another player.
  TickContext with(Player& other) const { return {level, options, state, other, events, neighbours, newborn}; }
  TickContext with(std::size_t index) const { return with(state.players[index]); }
  std::size_t playerIndex() const { return static_cast<std::size_t>(&player - state.players.data()); }
  bool isPerson() const { return !player.rival; }
  /// A person who plays alone, and with whom the level is won or lost.
  bool isSoloist() const { return isPerson() && !state.isParty(); }

  const tuning::EnemyTuning& enemyTuning() const { return tuning::enemyTuning(state.rules); }
  const World& world() const { return *level.world; }
  const tuning::DifficultyTuning& difficulty() const { return tuning::difficultyTuning(options.difficulty); }
  bool playing() const { return state.outcome == Outcome::Playing; }
  bool has(Mutation mutation) const { return player.mutations.has(mutation); }
  /// Multiplies what a mutation does. It is 1 except in Endless, where mutations have ranks.
  float potency(Mutation mutation) const { return state.run ? endless::potencyOf(*state.run, mutation) : 1; }
  bool assists(Assist assist) const { return assist == Assist::Auto ? difficulty().assisted : assist == Assist::On; }

  /// The event that is returned may be added to until the next is told.
  Event& emit(EventKind kind, Vec3 position, Vec3 direction = Vec3(0), float amount = 0) const {
    return events.emplace_back(
        Event{.kind = kind, .position = position, .direction = direction, .amount = amount, .player = playerIndex()});
  }
  Event& emit(EventKind kind, const Enemy& enemy, float amount = 0) const {
    return events.emplace_back(
        Event{kind, enemy.position(), enemy.forward(), amount, 0, enemy.id, enemy.species, enemy.plan, playerIndex()});
  }
};

}  // namespace zygote::voyage
