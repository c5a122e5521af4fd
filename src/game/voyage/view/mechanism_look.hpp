#pragma once

#include "game/voyage/rules/event.hpp"
#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// Movers, squeezes, valves, plugs, gates, lamps and glands.
class MechanismLook {
 public:
  MechanismLook() = default;
  MechanismLook(const Level& level, const State& state);

  void watch(const State& state, const Events& events);
  void paint(const SceneBuilder& scene) const;

 private:
  std::vector<float> shudders_;  ///< Of each barrier: 1 when it is hit, dying away.
  std::vector<float> blooms_;    ///< Of each gland: from 0, asleep, to 1, woken by the person.
};

/// Outlines the balls of the movers, and the hole and the rim of each barrier.
void paintMechanismShapes(const SceneBuilder& scene);

}  // namespace zygote::voyage
