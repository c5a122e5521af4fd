// All that changes in the scene, at one instant. The view keeps the last two ticks' and draws between them.
#pragma once

#include <optional>
#include <vector>

#include "core/algebra.hpp"

namespace zygote::obstacles {

/// How the runner is carrying itself.
struct Gait {
  Vec3 feet{0};
  float yaw = 0;
  float bank = 0;     ///< Into a turn.
  float stride = 0;   ///< Counts whole cycles of two steps.
  float effort = 0;   ///< 0 standing, 1 at running speed, and more when boosted.
  float flight = 0;   ///< 0 on the ground, 1 in the air.
  float stretch = 0;  ///< Positive on taking off, and negative on landing.
  float spin = 0;     ///< Radians turned since a duck threw it.
  float tumble = 0;   ///< Radians rolled, head over heels.
  float stumble = 0;  ///< These are from 0 to 1.
  float cheer = 0;
  float dive = 0;
  float tuck = 0;
  float ride = 0;
};

/// Where the camera has got to in following the runner.
struct Chase {
  Vec3 focus{0};  ///< At the height of the ground.
  float yaw = 0;  ///< These three follow the track: its way, its slope and its bank.
  float pitch = 0;
  float roll = 0;
  float drop = 0;  ///< How far below that it is watching the runner fall.
  float soar = 0;  ///< From 0 to 1, as the runner flies high. It then looks down at the landing.
  float rush = 0;  ///< From 0 to 1, with boost.
  float show = 0;  ///< At 1 it has swung round to see the runner's face.

  Vec3 forward() const { return {-std::sin(yaw), 0, -std::cos(yaw)}; }
};

struct Snapshot {
  static constexpr double kNever = -1e9;

  double seconds = 0;  ///< Since the attempt began.
  Gait gait;
  Chase chase;
  std::vector<Vec3> platformTops;
  std::vector<std::optional<Placement>> crates;
  std::vector<Placement> toys;
  std::vector<double> starsTaken;  ///< When each was, or kNever.
  std::vector<double> ducksHit;
  std::vector<double> gatesPassed;
};

/// `from` at 0 and `to` at 1, and a little beyond either. Both are of the same attempt.
Snapshot between(const Snapshot& from, const Snapshot& to, float amount);

}  // namespace zygote::obstacles
