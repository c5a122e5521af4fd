// Times are seconds, frequencies hertz, levels decibels, and pitches MIDI numbers: 60 is middle C.
#pragma once

#include <cmath>
#include <cstddef>

namespace zygote::synth {

inline constexpr float kRate = 44100;

/// Added to whatever feeds back. Far below hearing, it keeps a dying signal out of the slow subnormal numbers.
inline constexpr float kBias = 1e-15F;

inline std::size_t samplesIn(double seconds) {
  return static_cast<std::size_t>(std::lround(seconds * kRate));
}

inline float secondsIn(std::size_t samples) {
  return static_cast<float>(samples) / kRate;
}

inline float gainOf(float decibels) {
  return std::pow(10.0F, decibels / 20);
}

inline float decibelsOf(float gain) {
  return 20 * std::log10(gain);
}

inline float frequencyOf(int pitch) {
  return 440 * std::exp2(static_cast<float>(pitch - 69) / 12);
}

}  // namespace zygote::synth
