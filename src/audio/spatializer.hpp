// How a sound's place changes what reaches each ear.
#pragma once

#include "stage/soundscape.hpp"

namespace zygote::audio {

inline constexpr float kFullVolumeDistance = 12;
inline constexpr float kEarshot = 160;

struct Spatializer {
  Vec2 gain{1};       ///< Left and right.
  float clarity = 1;  ///< The coefficient of a one-pole low-pass filter: 1 leaves the sound as it is.

  float loudness() const { return glm::length(gain); }
};

/// Far sounds are quiet and dull, and those behind a little duller than those ahead.
Spatializer hear(const Sound& sound, const Placement& listener);

}  // namespace zygote::audio
