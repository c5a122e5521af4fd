#pragma once

#include "assetgen/sound/synth/units.hpp"
#include "core/algebra.hpp"

namespace zygote::synth {

inline constexpr float kFlatResonance = 0.7071F;

/// A two-pole state-variable filter with trapezoidal integrators, which stays stable however fast it is retuned.
class Filter {
 public:
  /// The three add up to the input.
  struct Bands {
    float low;
    float band;
    float high;
  };

  Filter(float cutoff, float resonance) : damping_(1 / resonance) { tune(cutoff); }

  void tune(float cutoff) {
    slope_ = std::tan(kPi * std::fmin(cutoff / kRate, 0.45F));
    scale_ = 1 / (1 + slope_ * (slope_ + damping_));
  }

  Bands process(float input) {
    const float high = (input + kBias - (slope_ + damping_) * bandState_ - lowState_) * scale_;
    const float band = slope_ * high + bandState_;
    const float low = slope_ * band + lowState_;
    bandState_ = slope_ * high + band + kBias;
    lowState_ = slope_ * band + low;
    return {low, band * damping_, high};
  }

 private:
  float damping_;
  float slope_ = 0;
  float scale_ = 0;
  float bandState_ = 0;
  float lowState_ = 0;
};

}  // namespace zygote::synth
