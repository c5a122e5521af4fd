#pragma once

#include "game/obstacles/rules/race.hpp"

namespace zygote::obstacles {

/// Plays as a person is taught to: follows the stars, ducks and green ramps, makes for the next platform where there
/// are none, and jumps at edges and at whatever is in the way. It looks only at what is on the screen.
class Autopilot {
 public:
  /// It jumps this many seconds before it would reach an edge.
  explicit Autopilot(float edgeLead = 0.04F) : edgeLead_(edgeLead) {}

  Input decide(const Race& race);

 private:
  float edgeLead_;
  bool jumped_ = false;  ///< The key must come up before it can be pressed again.
};

}  // namespace zygote::obstacles
