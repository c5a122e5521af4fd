#include "audio/limiter.hpp"

#include <utility>

namespace zygote::audio {
namespace {

/// The gain recovers by this factor each block: about 40 dB a second.
constexpr float kRecovery = 1.01F;

}  // namespace

Vec2 Limiter::process(Vec2 input) {
  peak_ = std::max({peak_, std::abs(input.x), std::abs(input.y)});
  const Vec2 output = std::exchange(delayed_[at_], input) * gain_;
  gain_ += step_;
  at_ = (at_ + 1) % kDelay;
  if (at_ % kBlock == 0) planBlock();
  return output;
}

// The gain already suits the block about to be played. It heads for one that suits both that block and the next, so
// every value on the way is safe.
void Limiter::planBlock() {
  const float safe = kCeiling / std::max({kCeiling, peak_, earlierPeak_});
  step_ = (std::min(safe, gain_ * kRecovery) - gain_) / kBlock;
  earlierPeak_ = std::exchange(peak_, 0.0F);
}

}  // namespace zygote::audio
