#include <algorithm>
#include <numeric>

#include "assetgen/sound/synth/stereo.hpp"

namespace zygote::synth {
namespace {

constexpr float kHopSeconds = 0.1F;

/// The standard's model of a listener: deaf to rumble, and 4 dB keener above about 1.7 kHz.
class Ear {
 public:
  float hear(float sample) {
    const Filter::Bands bands = head_.process(sample);
    return rumble_.process(bands.low + 1.2587F * bands.band + 1.5849F * bands.high).high * 1.005F;
  }

 private:
  Filter head_{1682, kFlatResonance};
  Filter rumble_{38.1F, 0.5F};
};

/// The mean power of each window of so many hops. A new window starts at every hop.
std::vector<double> windowPowers(const Stereo& track, std::size_t hops) {
  const std::size_t hop = samplesIn(kHopSeconds);
  std::vector<double> powers(track.samples.size() / hop + hops);
  Ear left;
  Ear right;
  for (std::size_t at = 0; at < track.samples.size(); ++at) {
    const glm::dvec2 heard(left.hear(track.samples[at].x), right.hear(track.samples[at].y));
    powers[at / hop] += glm::dot(heard, heard);
  }
  for (std::size_t first = 0; first + hops <= powers.size(); ++first) {
    for (std::size_t later = 1; later < hops; ++later) powers[first] += powers[first + later];
    powers[first] /= static_cast<double>(hops * hop);
  }
  powers.resize(std::max(powers.size(), 2 * hops) - 2 * hops + 1);
  return powers;
}

double meanAbove(std::vector<double> powers, double gate) {
  std::erase_if(powers, [&](double power) { return power <= gate; });
  return powers.empty() ? 0 : std::accumulate(powers.begin(), powers.end(), 0.0) / static_cast<double>(powers.size());
}

float lufsOf(double power) {
  return static_cast<float>(10 * std::log10(power) - 0.691);
}

}  // namespace

float loudness(const Stereo& track) {
  constexpr double kSilence = 1.17e-7;  // -70 LUFS
  const std::vector<double> powers = windowPowers(track, 4);
  return lufsOf(meanAbove(powers, std::max(kSilence, meanAbove(powers, kSilence) / 10)));
}

float loudestMoment(const Stereo& track) {
  return lufsOf(std::ranges::max(windowPowers(track, 2)));
}

}  // namespace zygote::synth
