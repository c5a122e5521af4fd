#pragma once

#include <array>
#include <cstddef>

#include "audio/signal.hpp"

namespace zygote::audio {

/// Keeps any signal under kCeiling by turning it down smoothly before a peak arrives. It delays the signal by two
/// blocks: while one is played, the peak of the next is known, and the gain can be there in time.
class Limiter {
 public:
  static constexpr float kCeiling = 0.89F;  ///< -1 dB, which leaves room for the system's resampler.
  static constexpr std::size_t kBlock = 96;
  static constexpr std::size_t kDelay = 2 * kBlock;

  Vec2 process(Vec2 input);

 private:
  void planBlock();

  std::array<Vec2, kDelay> delayed_{};
  std::size_t at_ = 0;
  float peak_ = 0;         ///< Of the block that is coming in.
  float earlierPeak_ = 0;  ///< Of the block before it.
  float gain_ = 1;
  float step_ = 0;
};

}  // namespace zygote::audio
