#include "assetgen/sound/synth/signal.hpp"

#include <algorithm>

namespace zygote::synth {
namespace {

/// How far a struck sound has fallen when its last fade takes it to zero.
constexpr float kStruckDecibels = -45;

Signal filtered(Signal wave, const Glide& cutoff, float resonance, float Filter::Bands::*band) {
  Filter filter(cutoff.at(0), resonance);
  for (std::size_t at = 0; at < wave.samples.size(); ++at) {
    if (at % Glide::kStride == 0) filter.tune(cutoff.at(secondsIn(at)));
    wave.samples[at] = filter.process(wave.samples[at]).*band;
  }
  return wave;
}

template <typename Iterator>
void fadeIn(Iterator sample, std::size_t count) {
  for (std::size_t at = 0; at < count; ++at) {
    *sample++ *= std::sin(kPi / 2 * static_cast<float>(at) / static_cast<float>(count));
  }
}

}  // namespace

float Glide::at(float seconds) const {
  const auto next = std::ranges::find_if(points_, [&](Point point) { return point.seconds > seconds; });
  if (next == points_.begin()) return next->frequency;
  const Point last = *std::prev(next);
  if (next == points_.end()) return last.frequency;
  const float share = (seconds - last.seconds) / (next->seconds - last.seconds);
  return last.frequency * std::pow(next->frequency / last.frequency, share);
}

float Glide::highest() const {
  return std::ranges::max(points_, {}, &Point::frequency).frequency;
}

Signal Signal::lowPass(const Glide& cutoff, float resonance) const {
  return filtered(*this, cutoff, resonance, &Filter::Bands::low);
}

Signal Signal::bandPass(const Glide& centre, float resonance) const {
  return filtered(*this, centre, resonance, &Filter::Bands::band);
}

Signal Signal::highPass(const Glide& cutoff) const {
  return filtered(*this, cutoff, kFlatResonance, &Filter::Bands::high);
}

Signal Signal::struck(float attack) const {
  Signal result = swell(attack, seconds() / 5);
  const std::size_t top = std::min(samplesIn(attack), samples.size());
  const float decay = gainOf(kStruckDecibels / static_cast<float>(samples.size() - top + 1));
  float gain = 1;
  for (std::size_t at = top; at < samples.size(); ++at) result.samples[at] *= gain *= decay;
  return result;
}

Signal Signal::swell(float attack, float release) const {
  Signal result = *this;
  fadeIn(result.samples.begin(), std::min(samplesIn(attack), samples.size()));
  fadeIn(result.samples.rbegin(), std::min(samplesIn(release), samples.size()));
  return result;
}

Signal Signal::tremolo(const Glide& rate, float depth) const {
  Signal result = *this;
  double turns = 0;
  for (std::size_t at = 0; at < samples.size(); ++at) {
    result.samples[at] *= 1 - depth * (1 - std::cos(kTau * static_cast<float>(turns))) / 2;
    turns += rate.at(secondsIn(at)) / kRate;
  }
  return result;
}

Signal Signal::driven(float amount) const {
  Signal result = level(0);
  for (float& sample : result.samples) sample = std::tanh(sample * amount);
  return result;
}

Signal Signal::level(float decibels) const {
  float peak = kBias;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  const float gain = gainOf(decibels) / peak;
  Signal result = *this;
  for (float& sample : result.samples) sample *= gain;
  return result;
}

Signal Signal::after(float delay) const {
  Signal result(delay);
  result.samples.insert(result.samples.end(), samples.begin(), samples.end());
  return result;
}

Signal Signal::reversed() const {
  Signal result = *this;
  std::ranges::reverse(result.samples);
  return result;
}

Signal& Signal::operator+=(const Signal& other) {
  samples.resize(std::max(samples.size(), other.samples.size()));
  for (std::size_t at = 0; at < other.samples.size(); ++at) samples[at] += other.samples[at];
  return *this;
}

Signal operator+(Signal first, const Signal& second) {
  first += second;
  return first;
}

}  // namespace zygote::synth
