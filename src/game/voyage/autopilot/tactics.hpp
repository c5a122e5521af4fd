#pragma once

#include <optional>

#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

/// What a pilot means to do, before any key is pressed.
struct Intent {
  Vec3 heading{kForward};
  bool swim = true;
  bool fire = false;
  bool roll = false;
};

/// The autopilot's judgement: where to go, what to fight, what to eat and what to dodge. It reads the state, no more.
class Tactics {
 public:
  /// `wallGap` is how near to a wall it dares to swim against a current.
  explicit Tactics(float wallGap) : wallGap_(wallGap) {}

  /// Call it once a tick.
  Intent decide(const Level& level, const State& state);

 private:
  Intent choose(const Level& level, const State& state);
  Intent travel(const Level& level, const FlowField& route, const Player& player) const;
  std::optional<Intent> detour(const Level& level, const State& state, Vec3 way);
  Intent besiege(const Level& level, const State& state, const Enemy& macrophage);

  float wallGap_;
  float distraction_ = 0;  ///< Seconds lately spent off the way.
  float resolve_ = 0;      ///< Seconds for which it will let nothing distract it.
  std::optional<FlowField> toGuard_;
};

}  // namespace zygote::voyage
