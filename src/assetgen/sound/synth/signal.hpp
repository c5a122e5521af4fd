// One channel of sound, and the ways to shape it. Each returns a new Signal, so a recipe reads from source to result:
//   noise(0.3F, random).bandPass({{0, 400}, {0.3F, 1200}}, 2).struck(0.01F).level(-6) + bubble(500).after(0.05F)
#pragma once

#include <initializer_list>
#include <vector>

#include "assetgen/sound/synth/filter.hpp"

namespace zygote::synth {

/// A frequency that glides from point to point at an even musical speed, and holds still outside them.
class Glide {
 public:
  struct Point {
    float seconds;
    float frequency;
  };

  /// Oscillators and filters look at a glide once in this many samples.
  static constexpr std::size_t kStride = 16;

  Glide(float frequency) : points_{{0, frequency}} {}
  Glide(std::initializer_list<Point> points) : points_(points) {}

  float at(float seconds) const;
  float highest() const;

 private:
  std::vector<Point> points_;
};

struct Signal {
  std::vector<float> samples;

  Signal() = default;
  /// Silence.
  explicit Signal(float seconds) : samples(samplesIn(seconds)) {}

  float seconds() const { return secondsIn(samples.size()); }

  Signal lowPass(const Glide& cutoff, float resonance = kFlatResonance) const;
  Signal bandPass(const Glide& centre, float resonance) const;
  Signal highPass(const Glide& cutoff) const;

  /// Rises over `attack`, and dies away to nothing at the end.
  Signal struck(float attack) const;
  /// Fades in and out, at equal power: a fade out laid over a fade in keeps its loudness.
  Signal swell(float attack, float release) const;
  /// A depth of 1 dips to silence.
  Signal tremolo(const Glide& rate, float depth) const;
  /// Rounds off the peaks, which adds the overtones that let small speakers suggest a deep sound.
  Signal driven(float amount) const;

  /// With its peak at this level.
  Signal level(float decibels) const;
  Signal after(float delay) const;
  Signal reversed() const;

  /// Grows to hold the longer of the two.
  Signal& operator+=(const Signal& other);
};

Signal operator+(Signal first, const Signal& second);

}  // namespace zygote::synth
