// A feedback delay network (Jot and Chaigne): eight delays, each fed back into all of them with no loss but its own.
#include <array>

#include "assetgen/sound/synth/stereo.hpp"

namespace zygote::synth {
namespace {

/// In samples. They are primes, so that echoes don't pile up on one another.
constexpr std::array<std::size_t, 8> kLineLengths{1117, 1447, 1693, 2053, 2381, 2803, 3221, 3701};
constexpr std::array<std::size_t, 4> kDiffuserLengths{149, 211, 379, 557};
constexpr float kDiffusion = 0.62F;
/// Below this frequency echoes only muddy the sound.
constexpr float kLowestEcho = 160;

class Delay {
 public:
  explicit Delay(std::size_t length) : samples_(length) {}

  float oldest() const { return samples_[at_]; }
  void push(float sample) {
    samples_[at_] = sample;
    if (++at_ == samples_.size()) at_ = 0;
  }

 private:
  std::vector<float> samples_;
  std::size_t at_ = 0;
};

/// All-pass filters, which smear a click into a wash before it enters the network.
class Diffuser {
 public:
  explicit Diffuser(std::size_t extraLength) {
    for (const std::size_t length : kDiffuserLengths) stages_.emplace_back(length + extraLength);
  }

  float process(float input) {
    float sample = lowCut_.process(input).high + kBias;
    for (Delay& stage : stages_) {
      const float stored = sample + kDiffusion * stage.oldest();
      sample = stage.oldest() - kDiffusion * stored;
      stage.push(stored);
    }
    return sample;
  }

 private:
  Filter lowCut_{kLowestEcho, kFlatResonance};
  std::vector<Delay> stages_;
};

using Taps = std::array<float, kLineLengths.size()>;

/// Multiplies by a Hadamard matrix, which makes it longer by the square root of its size.
void scatter(Taps& taps) {
  for (std::size_t span = 1; span < taps.size(); span *= 2) {
    for (std::size_t low = 0; low < taps.size(); ++low) {
      if ((low & span) != 0) continue;
      const float difference = taps[low] - taps[low + span];
      taps[low] += taps[low + span];
      taps[low + span] = difference;
    }
  }
}

}  // namespace

Stereo reverberate(const Stereo& dry, Room room) {
  std::vector<Delay> lines;
  Taps feedback{};
  for (std::size_t line = 0; line < kLineLengths.size(); ++line) {
    lines.emplace_back(kLineLengths[line]);
    feedback[line] = gainOf(-60 * secondsIn(kLineLengths[line]) / room.seconds) / std::sqrt(float{kLineLengths.size()});
  }
  const float smoothing = easing(kTau * room.damping, 1 / kRate);
  const float outputGain = 0.45F / std::sqrt(room.seconds);
  std::array<Diffuser, 2> diffusers{Diffuser(0), Diffuser(18)};
  Taps damped{};

  Stereo wet = dry;
  wet.samples.resize(dry.samples.size() + samplesIn(room.seconds), Vec2(0));
  for (Vec2& sample : wet.samples) {
    const std::array<float, 2> input{diffusers[0].process(sample.x), diffusers[1].process(sample.y)};
    Taps taps{};
    for (std::size_t line = 0; line < taps.size(); ++line) {
      damped[line] += (lines[line].oldest() - damped[line]) * smoothing;
      taps[line] = damped[line] * feedback[line];
    }
    scatter(taps);
    for (std::size_t line = 0; line < taps.size(); ++line) lines[line].push(taps[line] + input[line % 2]);
    sample = Vec2(damped[0] - damped[2] + damped[4] - damped[6], damped[1] - damped[3] + damped[5] - damped[7]);
    sample *= outputGain;
  }
  return wet;
}

}  // namespace zygote::synth
