#pragma once

#include <optional>

#include "core/hash.hpp"

namespace zygote::obstacles {

/// What a dive adds to the speed of a runner who has this boost.
float lungeWith(float boost);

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

  void begin();
  /// Something has thrown her, or she has been put elsewhere.
  void cancel() { *this = {}; }
  /// One press counts, and the next few don't, so hammering the key times nothing.
  void press();
  /// There has been nothing close beneath her.
  void crossGap() { daring_ = true; }
  /// Once a tick. Gives the phase that this tick has begun, if any. `graceTicks` is the leeway of a jump.
  std::optional<Phase> advance(bool grounded, int graceTicks);

  Phase phase() const { return phase_; }
  /// She is stretched out, and a press is for the landing.
  bool committed() const { return phase_ == Phase::Flying || phase_ == Phase::Touchdown; }
  bool daring() const { return daring_; }

  /// It adds nothing between dives, so a run without one hashes as it did before there were any.
  void addTo(StateHash& hash) const;

 private:
  Phase nextPhase(bool grounded, int graceTicks) const;

  Phase phase_ = Phase::None;
  int ticks_ = 0;  ///< In this phase.
  std::optional<int> ticksSincePress_;
  bool daring_ = false;
};

}  // namespace zygote::obstacles
