#pragma once

#include <optional>

#include "core/hash.hpp"

namespace zygote::obstacles {

/// The timing of a dive, from the lunge until the runner is up again. A press near the touchdown makes a roll of it,
/// and anything else a belly flop.
class Dive {
 public:
  enum class Phase {
    None,
    Flying,
    Touchdown,  ///< She is down, and a late press still counts.
    Rolling,
    Sprawled,
  };

  Dive() = default;

  void begin() { *this = {Phase::Flying, windedTicks_, gap_}; }
  /// Something has thrown her, or she has been put elsewhere.
  void cancel() { *this = {}; }
  /// It counts only if no other came shortly before it, so hammering the key times nothing.
  void press();
  /// She has flown so much further with nothing close beneath her, in a dive or in the leap before one.
  void crossGap(float length) { gap_ += length; }
  /// Once a tick. Gives the phase that this tick has begun, if any. `graceTicks` is the leeway of a jump.
  std::optional<Phase> advance(bool grounded, int graceTicks);

  Phase phase() const { return phase_; }
  /// She is stretched out, and a press is for the landing.
  bool committed() const { return phase_ == Phase::Flying || phase_ == Phase::Touchdown; }
  /// It has crossed a gap that was too wide for a plain jump.
  bool daring() const;
  /// From 0 to 1. A dive that is not daring leaves her winded for a while, so a string of them is no way to run.
  float vigour() const;
  /// What a dive adds to the speed of a runner who has this boost.
  float lunge(float boost) const;

  /// It adds nothing at rest, so a run without one hashes as it did before there were any.
  void addTo(StateHash& hash) const;

 private:
  Dive(Phase phase, int windedTicks, float gap) : phase_(phase), windedTicks_(windedTicks), gap_(gap) {}
  Phase nextPhase(bool grounded, int graceTicks) const;

  Phase phase_ = Phase::None;
  int ticks_ = 0;  ///< In this phase.
  int windedTicks_ = 0;
  std::optional<int> ticksSincePress_;  ///< Of the last that counted.
  int lockoutTicks_ = 0;                ///< Until another can. Every press starts it again.
  float gap_ = 0;
};

}  // namespace zygote::obstacles
