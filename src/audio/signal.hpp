// What the parts of the mixer share. An instant of sound is a Vec2 of left and right, with full scale at 1.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/algebra.hpp"

namespace zygote::audio {

inline constexpr int kMixRate = 44100;
inline constexpr float kPcmFullScale = 32768;

/// An instant as the device takes it and as effects are kept.
struct Pcm {
  std::int16_t left = 0;
  std::int16_t right = 0;

  Vec2 value() const { return Vec2(left, right) / kPcmFullScale; }
};

/// A decoded effect, never empty.
using Recording = std::vector<Pcm>;

/// A looping effect ends with this many instants of its own beginning again, and the player fades across them. Butted
/// together, the two ends of a lossy file would tick.
inline constexpr std::size_t kLoopSeam = 1024;

constexpr float secondsOf(std::size_t instants) {
  return static_cast<float>(instants) / kMixRate;
}

/// A gain that moves in a straight line, so that it never clicks, and arrives exactly, so that 0 is true silence.
class Fader {
 public:
  explicit Fader(float value = 0) : value_(value), target_(value) {}

  /// `seconds` is how long the whole way from 0 to 1 would take.
  void moveTo(float target, float seconds) {
    target_ = target;
    step_ = 1 / (seconds * kMixRate);
  }

  /// Advances by one instant.
  float next() { return value_ = std::clamp(target_, value_ - step_, value_ + step_); }

  float value() const { return value_; }
  float target() const { return target_; }
  bool silent() const { return value_ == 0 && target_ == 0; }

 private:
  float value_;
  float target_;
  float step_ = 0;
};

}  // namespace zygote::audio
