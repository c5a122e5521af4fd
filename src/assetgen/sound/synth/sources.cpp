#include "assetgen/sound/synth/sources.hpp"

#include <algorithm>
#include <array>
#include <complex>

namespace zygote::synth {
namespace {

constexpr float kMaxPartial = 11000;
constexpr int kMaxHarmonics = 64;
constexpr std::size_t kCycleSamples = 1024;
constexpr float kVibratoOnset = 0.5F;

/// One cycle, with its first sample again at the end for interpolation.
std::vector<float> cycleOf(Timbre timbre, float frequency) {
  std::vector<float> cycle(kCycleSamples + 1);
  for (int harmonic = 1; harmonic <= kMaxHarmonics; ++harmonic) {
    const auto multiple = static_cast<float>(harmonic);
    const float strength = timbre(harmonic, frequency * multiple);
    if (strength == 0 || frequency * multiple > kMaxPartial) continue;
    for (std::size_t at = 0; at < cycle.size(); ++at) {
      cycle[at] += strength * std::sin(kTau * multiple * static_cast<float>(at) / kCycleSamples);
    }
  }
  return cycle;
}

}  // namespace

float sine(int harmonic, float /*frequency*/) {
  return harmonic == 1 ? 1 : 0;
}

float bright(int harmonic, float /*frequency*/) {
  return 1 / static_cast<float>(harmonic);
}

float hollow(int harmonic, float frequency) {
  return harmonic % 2 == 1 ? bright(harmonic, frequency) : 0;
}

float vowel(int harmonic, float frequency) {
  struct Formant {
    float centre;
    float width;
    float strength;
  };
  constexpr std::array<Formant, 4> kFormants{{{280, 160, 0.6F}, {620, 130, 1}, {1020, 130, 0.5F}, {2750, 220, 0.14F}}};
  float sum = 0;
  for (const Formant& formant : kFormants) {
    const float away = (frequency - formant.centre) / formant.width;
    sum += formant.strength / (1 + away * away);
  }
  return sum / std::sqrt(static_cast<float>(harmonic));
}

Signal tone(float seconds, const Glide& frequency, Timbre timbre, Vibrato vibrato, float phase) {
  const std::vector<float> cycle = cycleOf(timbre, frequency.highest());
  Signal wave(seconds);
  double cursor = phase * kCycleSamples;
  double step = 0;
  for (std::size_t at = 0; at < wave.samples.size(); ++at) {
    if (at % Glide::kStride == 0) {
      const float time = secondsIn(at);
      const float depth = vibrato.semitones * std::min(1.0F, time / kVibratoOnset);
      const float bend = std::exp2(depth * std::sin(kTau * (vibrato.rate * time + phase)) / 12);
      step = frequency.at(time) * bend * kCycleSamples / kRate;
    }
    const int whole = static_cast<int>(cursor);
    const auto index = static_cast<std::size_t>(whole);
    wave.samples[at] = glm::mix(cycle[index], cycle[index + 1], static_cast<float>(cursor - whole));
    cursor += step;
    if (cursor >= kCycleSamples) cursor -= kCycleSamples;
  }
  return wave;
}

Signal ensemble(float seconds, float frequency, Timbre timbre, float spreadSemitones, Random& random) {
  Signal sum;
  for (const float side : {-1.0F, 0.0F, 1.0F}) {
    const float detune = std::exp2(side * spreadSemitones * random.between(0.6F, 1.2F) / 12);
    const Vibrato vibrato{random.between(4.2F, 5.8F), spreadSemitones};
    // The middle player leads, or three equal ones would now and then cancel out.
    sum += tone(seconds, frequency * detune, timbre, vibrato, random.unit()).level(side == 0 ? 0 : -8);
  }
  return sum;
}

Signal noise(float seconds, Random& random) {
  Signal wave(seconds);
  for (float& sample : wave.samples) sample = random.between(-1, 1);
  return wave;
}

Signal ring(float frequency, const std::vector<Mode>& modes, float attack) {
  constexpr float kSilentDecibels = -60;
  Signal wave(std::ranges::max(modes, {}, &Mode::seconds).seconds);
  for (const Mode& mode : modes) {
    if (frequency * mode.ratio > kMaxPartial) continue;
    // A point that spirals in to the origin: its height is a dying sine, at one multiplication a sample.
    const std::size_t count = samplesIn(mode.seconds);
    const std::complex<double> turn =
        std::polar<double>(gainOf(kSilentDecibels / static_cast<float>(count)), kTau * frequency * mode.ratio / kRate);
    std::complex<double> point = gainOf(mode.decibels);
    for (std::size_t at = 0; at < count; ++at, point *= turn) wave.samples[at] += static_cast<float>(point.imag());
  }
  return wave.swell(attack, wave.seconds() / 10);
}

Signal bubble(float frequency) {
  const float seconds = 2.6F / std::sqrt(frequency);
  return tone(seconds, {{0, frequency}, {seconds, frequency * 1.9F}}).struck(0.003F);
}

Signal bubbles(float seconds, int count, const Glide& frequency, Random& random) {
  Signal sum;
  for (int index = 0; index < count; ++index) {
    const float share = std::pow((static_cast<float>(index) + random.unit()) / static_cast<float>(count), 1.5F);
    const float pitch = frequency.at(share * seconds) * std::exp2(random.between(-0.6F, 0.6F));
    sum += bubble(pitch).level(random.between(-8, 0) - 10 * share).after(share * seconds);
  }
  return sum;
}

Signal thump(float seconds, float frequency) {
  return tone(seconds, {{0, frequency * 2.4F}, {0.045F, frequency * 1.15F}, {seconds, frequency * 0.85F}})
      .struck(0.003F);
}

}  // namespace zygote::synth
