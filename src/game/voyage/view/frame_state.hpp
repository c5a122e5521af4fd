#pragma once

#include "game/view_params.hpp"
#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

/// Below this, the player is warned.
inline constexpr float kLowMembrane = 30;

/// The instant that a frame shows, which lies between the last two ticks.
struct FrameState {
  FrameState(const Level& shownLevel, const State& shownState, const ViewParams& how);

  const Level& level;
  const State& state;
  const ViewParams& viewParams;
  float lag;           ///< Seconds before the last tick.
  float seconds;       ///< Since tick 0.
  float sceneSeconds;  ///< Since the level was won or lost, or 0.
  double heartbeats;
  Placement player;
  float farPlane;  ///< The viewer's, as this level and its last scene stretch it.

  /// From 1 on a heartbeat down to nearly 0 before the next.
  float pulse() const;
  /// Swings between 0 and 1, `rate` times a second.
  float wave(float rate, float offset = 0) const { return 0.5F + 0.5F * std::sin(kTau * (seconds * rate + offset)); }
  /// Whether any of it can lie inside the far plane of a camera that follows the player.
  bool isNear(const Sphere& sphere) const;
};

/// Some sperm has entered the ovum, which ends the voyage one way or the other.
bool isOvumTaken(const Level& level, const State& state);

/// Falls from 1 to 0 as the fusion begins, which has the stage to itself.
float presenceBesideFusion(const FrameState& frameState);

/// The seconds since the level was won or lost, at the last tick.
float sceneSecondsOf(const State& state);

/// True on the one tick at which the last scene comes to this many seconds.
bool reaches(const State& state, float sceneSeconds);

/// From 0 at rest to 1 at a swimmer's top speed, and above that in a leap.
float paceOf(const Body& body);

}  // namespace zygote::voyage
