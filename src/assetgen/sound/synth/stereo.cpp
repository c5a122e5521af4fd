#include "assetgen/sound/synth/stereo.hpp"

#include <algorithm>

namespace zygote::synth {

void Stereo::add(const Signal& wave, std::size_t start, Vec2 gain) {
  samples.resize(std::max(samples.size(), start + wave.samples.size()), Vec2(0));
  for (std::size_t at = 0; at < wave.samples.size(); ++at) samples[start + at] += gain * wave.samples[at];
}

void Stereo::add(const Stereo& other, float gain) {
  samples.resize(std::max(samples.size(), other.samples.size()), Vec2(0));
  for (std::size_t at = 0; at < other.samples.size(); ++at) samples[at] += other.samples[at] * gain;
}

void Stereo::amplify(float gain) {
  for (Vec2& sample : samples) sample *= gain;
}

float Stereo::peak() const {
  float highest = 0;
  for (const Vec2 sample : samples) highest = std::max({highest, std::abs(sample.x), std::abs(sample.y)});
  return highest;
}

void Stereo::wrap(std::size_t length) {
  for (std::size_t at = length; at < samples.size(); ++at) samples[at % length] += samples[at];
  samples.resize(length, Vec2(0));
}

void Stereo::trim() {
  constexpr float kInaudibleDecibels = -54;
  constexpr float kFadeSeconds = 0.03F;
  const float inaudible = peak() * gainOf(kInaudibleDecibels);
  while (!samples.empty() && glm::length(samples.back()) <= inaudible) samples.pop_back();
  const std::size_t fade = std::min(samplesIn(kFadeSeconds), samples.size());
  for (std::size_t at = 0; at < fade; ++at) {
    samples[samples.size() - 1 - at] *= static_cast<float>(at) / static_cast<float>(fade);
  }
}

Vec2 panned(float place) {
  const float angle = (place + 1) * kPi / 4;
  return {std::cos(angle), std::sin(angle)};
}

}  // namespace zygote::synth
