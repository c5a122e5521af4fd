#include "game/obstacles/rules/dive.hpp"

#include <algorithm>

#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {

void Dive::press() {
  if (lockoutTicks_ == 0) ticksSincePress_ = 0;
  lockoutTicks_ = tuning::kRollLockoutTicks;
}

std::optional<Dive::Phase> Dive::advance(bool grounded, int graceTicks) {
  if (phase_ == Phase::None) {
    if (grounded) gap_ = 0;
    windedTicks_ = std::max(0, windedTicks_ - 1);
    return std::nullopt;
  }
  const Phase next = nextPhase(grounded, graceTicks);
  ++ticks_;
  if (ticksSincePress_) ++*ticksSincePress_;
  lockoutTicks_ = std::max(0, lockoutTicks_ - 1);
  if (next == phase_) return std::nullopt;
  if (next == Phase::None) windedTicks_ = daring() ? 0 : tuning::kWindedTicks;
  if (next == Phase::None) gap_ = 0;
  phase_ = next;
  ticks_ = 0;
  return next;
}

bool Dive::daring() const {
  return gap_ >= tuning::kDaringGap;
}

float Dive::vigour() const {
  return 1 - static_cast<float>(windedTicks_) / tuning::kWindedTicks;
}

float Dive::lunge(float boost) const {
  return vigour() * std::clamp(tuning::kMaxLunge - boost, tuning::kMinLunge, tuning::kMaxLunge);
}

void Dive::addTo(StateHash& hash) const {
  if (phase_ != Phase::None || windedTicks_ > 0)
    hash.add(phase_, ticks_, windedTicks_, ticksSincePress_.value_or(-1), lockoutTicks_, gap_);
}

Dive::Phase Dive::nextPhase(bool grounded, int graceTicks) const {
  const bool timely = ticksSincePress_ && *ticksSincePress_ <= graceTicks + tuning::kRollEarlyTicks;
  switch (phase_) {
    case Phase::Flying: return !grounded ? Phase::Flying : timely ? Phase::Rolling : Phase::Touchdown;
    case Phase::Touchdown: return timely ? Phase::Rolling : ticks_ + 1 < graceTicks ? phase_ : Phase::Sprawled;
    case Phase::Rolling: return ticks_ < tuning::kRollTicks ? phase_ : Phase::None;
    case Phase::Sprawled: return ticks_ < tuning::kSprawlTicks ? phase_ : Phase::None;
    case Phase::None: break;
  }
  return Phase::None;
}

}  // namespace zygote::obstacles
