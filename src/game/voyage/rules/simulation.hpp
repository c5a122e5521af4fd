#pragma once

#include <memory>
#include <span>

#include "game/start_state.hpp"
#include "game/voyage/rules/event.hpp"
#include "game/voyage/rules/spatial_hash.hpp"

namespace zygote::voyage {

/// One level being played: the rules, with no looks and no sound. A method that throws an Error has changed nothing.
class Simulation {
 public:
  Simulation(std::shared_ptr<const Level> level, StartState start, int rules = kRulesVersion);

  /// `others` is what each further player presses, in order. One that is left out presses nothing.
  void tick(const Input& input, const GameOptions& options, std::span<const Input> others = {});

  const Level& level() const { return *level_; }
  const State& state() const { return state_; }
  /// Of the last tick.
  const Events& events() const { return events_; }
  double totalSeconds() const { return start_.earlierSeconds + state_.seconds; }

  StartState checkpoint() const;
  /// With this offer, if none has been chosen.
  std::optional<StartState> next(std::size_t offer = 0) const;
  void choose(std::size_t offer);

  /// Which person the cheats mean.
  void select(std::size_t person) { selected_ = person; }
  std::size_t selected() const { return selected_; }

  // The cheats.
  void teleport(Vec3 position);
  void face(Vec3 direction);
  /// At the nearest place that has room for it.
  void spawn(Species species, Vec3 position);
  void spawn(PickupKind kind, Vec3 position);
  void killAll();
  /// In Endless it is one more rank, and takes a slot as a gift would.
  void give(Mutation mutation);

 private:
  std::shared_ptr<const Level> level_;
  StartState start_;
  State state_;
  std::size_t selected_ = 0;
  Events events_;
  SpatialHash neighbours_;
  std::vector<Enemy> newborn_;
};

}  // namespace zygote::voyage
