#include "assetgen/sound/music/performance.hpp"

#include <map>
#include <tuple>

namespace zygote::synth {
namespace {

// No player is exact.
constexpr float kLatenessSeconds = 0.006F;
constexpr float kForceSpread = 0.1F;

/// How far a note an octave above a part's centre sits to the right of it, as on a keyboard.
constexpr float kPanPerOctave = 0.2F;
constexpr double kEchoBeats = 0.75;
constexpr float kEchoPan = 0.7F;
constexpr float kRoomDamping = 5500;
/// Any wetter, and a held note's own echo can cancel it.
constexpr float kRoomGain = 0.72F;

/// The instruments are mellow, and their sum needs its upper octaves lifted to be clear.
constexpr float kPresenceFrequency = 1900;
constexpr float kPresenceGain = 0.8F;

/// Plays each different note of an instrument only once, which is most of why the music is quick to make.
class Sampler {
 public:
  explicit Sampler(const Instrument& instrument) : instrument_(instrument) {}

  /// Two takes of a note differ as two performances of it would.
  const Signal& play(int pitch, double seconds, std::size_t take) {
    const auto [entry, isNew] = notes_.try_emplace({pitch, samplesIn(seconds), take});
    if (isNew) entry->second = instrument_.play({frequencyOf(pitch), static_cast<float>(seconds), random_}).level(0);
    return entry->second;
  }

 private:
  const Instrument& instrument_;
  Random random_;
  std::map<std::tuple<int, std::size_t, std::size_t>, Signal> notes_;
};

Stereo playPart(const Score& score, const Part& part, Random& random) {
  Sampler sampler(*part.instrument);
  Stereo track;
  track.samples.reserve(samplesIn(score.secondsOf(score.beats) + score.room));
  for (const Note& note : part.notes) {
    const double seconds = score.secondsOf(note.length);
    const std::size_t start = samplesIn(score.secondsOf(note.start) + random.between(0, kLatenessSeconds));
    const float force = note.force * (1 + random.between(-kForceSpread, kForceSpread));
    const float place = part.pan + kPanPerOctave * static_cast<float>(note.pitch - part.centre) / kOctave;
    const Vec2 gain = panned(glm::clamp(place, -1.0F, 1.0F)) * force;
    const std::size_t take = random.below(2);
    const Signal& wave = sampler.play(note.pitch, seconds, take);
    if (part.instrument->wide) {
      track.add(wave, start, {gain.x, 0});
      track.add(sampler.play(note.pitch, seconds, 1 - take), start, {0, gain.y});
    } else {
      track.add(wave, start, gain);
    }
    if (part.echo == 0) continue;
    const std::size_t delay = samplesIn(score.secondsOf(kEchoBeats));
    track.add(wave, start + delay, panned(-kEchoPan) * force * part.echo);
    track.add(wave, start + 2 * delay, panned(kEchoPan) * force * part.echo * part.echo);
  }
  return track;
}

void addPresence(Stereo& track) {
  for (const int channel : {0, 1}) {
    Filter filter(kPresenceFrequency, kFlatResonance);
    for (Vec2& sample : track.samples) {
      const Filter::Bands bands = filter.process(sample[channel]);
      sample[channel] += kPresenceGain * (bands.high + bands.band / 2);
    }
  }
}

}  // namespace

std::optional<Stereo> perform(const Score& score, Layer layer) {
  Random random;
  Stereo mix;
  Stereo sent;
  for (const Part& part : score.parts) {
    if (part.rises != (layer == Layer::Rise) || part.notes.empty()) continue;
    const Stereo track = playPart(score, part, random);
    const float gain = gainOf(kBaseLoudness + part.level - loudness(track));
    mix.add(track, gain);
    sent.add(track, gain * part.reverb);
  }
  if (mix.samples.empty()) return std::nullopt;
  mix.add(reverberate(sent, {score.room, kRoomDamping}), kRoomGain);
  addPresence(mix);
  mix.wrap(samplesIn(score.secondsOf(score.beats)));
  mix.amplify(gainOf((layer == Layer::Rise ? kRiseLoudness : kBaseLoudness) - loudness(mix)));
  return mix;
}

}  // namespace zygote::synth
