#pragma once

#include <memory>

#include "game/voyage/rules/event.hpp"
#include "game/voyage/rules/neighbours.hpp"

namespace zygote::voyage {

/// One level being played: the rules, with no looks and no sound. A method that throws an Error has changed nothing.
class Simulation {
 public:
  Simulation(std::shared_ptr<const Level> level, Start start);

  void tick(const Input& input, const Rules& rules);

  const Level& level() const { return *level_; }
  const State& state() const { return state_; }
  /// Of the last tick.
  const Events& events() const { return events_; }
  double totalSeconds() const { return start_.earlierSeconds + state_.seconds; }

  Start checkpoint() const;
  /// With the first offer, if none was chosen.
  std::optional<Start> next() const;
  void choose(std::size_t offer);

  // The cheats.
  void teleport(Vec3 position);
  void face(Vec3 direction);
  /// At the nearest place that has room for it.
  void spawn(Species species, Vec3 position);
  void killAll();

 private:
  std::shared_ptr<const Level> level_;
  Start start_;
  State state_;
  Events events_;
  Neighbours neighbours_;
  std::vector<Enemy> newborn_;
};

}  // namespace zygote::voyage
