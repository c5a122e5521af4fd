#pragma once

#include <vector>

#include "game/voyage/autopilot/autopilot.hpp"

namespace zygote::voyage {

/// Steers the rivals. Each is an autopilot with a habit, and reaches the rules as an Input, just as a person does.
class Rivals {
 public:
  /// A rival eases off when it is far ahead and tries harder when far behind, but never by more than this in a level.
  static constexpr float kCatchUpSeconds = 5;

  Rivals() = default;
  Rivals(const State& state, std::uint64_t seed, float catchUpSeconds = kCatchUpSeconds);

  /// What each presses on the coming tick.
  const std::vector<Input>& play(const Level& level, const State& state, Difficulty difficulty);

 private:
  struct Jockey {
    Autopilot pilot;
    float form = 1;      ///< Its pace today.
    float caughtUp = 0;  ///< Seconds gained by trying harder, less those lost by easing off.
    float sinceDash = 0;
  };

  float catchUp(const Situation& now, Jockey& jockey, float pace) const;

  std::vector<Jockey> jockeys_;
  std::vector<Input> inputs_;
  float catchUpSeconds_ = 0;
};

}  // namespace zygote::voyage
