#pragma once

#include "game/obstacles/rules/route.hpp"

namespace zygote::obstacles {

struct PilotStyle {
  Line line = Line::Risky;
  float edgeLead = 0.04F;  ///< It jumps this many seconds before it would reach an edge.
  /// It dives wherever that is safe, even on the flat. Otherwise it does so on a fork, and where a jump falls short.
  bool showsOff = false;
};

/// Plays as a person is taught to: follows the stars, ducks and green ramps of its line, makes for the next platform
/// where there are none, and jumps at edges and at whatever is in the way. It looks only at what is on the screen.
class Autopilot {
 public:
  explicit Autopilot(const Course& course, PilotStyle style = {}) : style_(style), route_(course, style.line) {}

  Input decide(const Race& race);

 private:
  bool wantsToJump(const Race& race) const;
  bool wantsToDive(const Race& race) const;

  PilotStyle style_;
  Route route_;
  Input last_;  ///< A key must come up before it can be pressed again.
};

}  // namespace zygote::obstacles
