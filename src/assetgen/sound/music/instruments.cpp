#include "assetgen/sound/music/instruments.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace zygote::synth {
namespace {

// Struck and plucked

/// Low notes ring for longer than the `seconds` of the A above middle C.
float ringTime(const Touch& touch, float seconds) {
  return seconds * std::pow(440 / touch.frequency, 0.4F);
}

/// Stops a ringing note soon after it is let go, so that it doesn't blur the next chord.
Signal damped(Signal wave, const Touch& touch, float release) {
  wave.samples.resize(std::min(wave.samples.size(), samplesIn(touch.seconds + release)));
  return wave.swell(0, std::min(release, wave.seconds() / 2));
}

/// A string's overtones: each weaker and shorter than the last, and sharp of its harmonic if the string is stiff.
std::vector<Mode> stringModes(int count, float seconds, float decibelsPerOctave, float stiffness) {
  std::vector<Mode> modes;
  for (int index = 1; index <= count; ++index) {
    const auto harmonic = static_cast<float>(index);
    modes.push_back({harmonic * std::sqrt(1 + stiffness * harmonic * harmonic), decibelsPerOctave * std::log2(harmonic),
                     seconds / std::pow(harmonic, 0.7F)});
  }
  return modes;
}

Signal glass(const Touch& touch) {
  const float time = ringTime(touch, 4);
  const std::vector<Mode> modes{{1, 0, time},       {1.003F, -10, time},    {2, -11, time / 2},
                                {3, -19, time / 3}, {4.02F, -15, time / 5}, {6.8F, -25, time / 14}};
  return damped(ring(touch.frequency, modes), touch, 1.2F);
}

Signal kalimba(const Touch& touch) {
  const float time = ringTime(touch, 1.9F);
  return ring(touch.frequency, {{1, 0, time}, {2, -15, time / 2}, {3, -22, time / 4}, {5.95F, -13, 0.14F}});
}

Signal marimba(const Touch& touch) {
  const float time = ringTime(touch, 0.8F);
  return ring(touch.frequency, {{1, 0, time}, {3.99F, -9, time / 3}, {9.9F, -22, time / 9}});
}

Signal harp(const Touch& touch) {
  return damped(ring(touch.frequency, stringModes(9, ringTime(touch, 3), -10, 0), 0.004F), touch, 1.1F);
}

Signal pizzicato(const Touch& touch) {
  return ring(touch.frequency, stringModes(10, ringTime(touch, 0.6F), -7.5F, 0), 0.005F);
}

Signal piano(const Touch& touch) {
  const float time = ringTime(touch, 6);
  const Signal strings = ring(touch.frequency, stringModes(12, time / 2, -8, 0.0003F), 0.003F).level(0) +
                         ring(touch.frequency * 1.0012F, stringModes(6, time * 1.4F, -10, 0.0003F), 0.006F).level(-6);
  const Signal hammer = noise(0.05F, touch.random).lowPass(600).struck(0.002F).level(-18);
  return damped(strings + hammer, touch, 0.7F).lowPass(3600);
}

Signal pulse(const Touch& touch) {
  const float seconds = touch.seconds + 0.3F;
  const Glide cutoff{{0, touch.frequency * 4 + 1600}, {0.16F, touch.frequency * 1.5F + 150}};
  return tone(seconds, touch.frequency, bright).lowPass(cutoff, 1.5F).struck(0.003F);
}

// Blown, bowed and sung

float fluteTimbre(int harmonic, float /*frequency*/) {
  return std::pow(static_cast<float>(harmonic), -2.4F);
}

float organTimbre(int harmonic, float /*frequency*/) {
  constexpr std::array<float, 8> kStops{1, 0.7F, 0.3F, 0.35F, 0, 0.12F, 0, 0.12F};
  return harmonic <= int{kStops.size()} ? kStops[static_cast<std::size_t>(harmonic - 1)] : 0;
}

Signal flute(const Touch& touch) {
  const float seconds = touch.seconds + 0.12F;
  const Signal air = noise(seconds, touch.random).bandPass(touch.frequency * 2, 3).lowPass(4000);
  const Glide pitch{{0, touch.frequency * 0.99F}, {0.06F, touch.frequency}};
  const Signal pipe = tone(seconds, pitch, fluteTimbre, {5, 0.16F}).level(0) + air.level(-22);
  return pipe.swell(0.06F, 0.16F).swell(0, seconds * 0.4F);
}

Signal reed(const Touch& touch) {
  const float seconds = touch.seconds + 0.1F;
  const Glide cutoff{{0, touch.frequency * 2}, {0.15F, touch.frequency * 3 + 600}, {2, touch.frequency * 2 + 300}};
  return tone(seconds, touch.frequency, hollow, {4.6F, 0.08F}).lowPass(cutoff).swell(0.05F, seconds * 0.35F);
}

Signal horn(const Touch& touch) {
  const float seconds = touch.seconds + 0.2F;
  const Glide cutoff{{0, touch.frequency}, {0.16F, touch.frequency * 2 + 550}, {2.5F, touch.frequency * 2 + 100}};
  return ensemble(seconds, touch.frequency, bright, 0.04F, touch.random).lowPass(cutoff).swell(0.07F, 0.3F);
}

Signal brass(const Touch& touch) {
  const float seconds = touch.seconds + 0.1F;
  const Glide cutoff{
      {0, touch.frequency * 1.5F}, {0.06F, touch.frequency * 3 + 1500}, {0.6F, touch.frequency * 3 + 400}};
  return ensemble(seconds, touch.frequency, bright, 0.06F, touch.random).lowPass(cutoff, 0.9F).swell(0.02F, 0.14F);
}

Signal strings(const Touch& touch) {
  const Signal bows = ensemble(touch.seconds + 0.4F, touch.frequency, bright, 0.09F, touch.random);
  return bows.lowPass(touch.frequency * 1.5F + 1500, 0.6F).swell(std::min(0.3F, touch.seconds / 3), 0.5F);
}

Signal spiccato(const Touch& touch) {
  const Signal bows = ensemble(touch.seconds + 0.3F, touch.frequency, bright, 0.08F, touch.random);
  return bows.lowPass({{0, 3400}, {0.25F, 1100}}).struck(0.014F);
}

Signal choir(const Touch& touch) {
  const Signal voices = ensemble(touch.seconds + 0.5F, touch.frequency, vowel, 0.12F, touch.random);
  return voices.swell(std::min(0.45F, touch.seconds / 2), 0.65F);
}

Signal organ(const Touch& touch) {
  return ensemble(touch.seconds + 0.15F, touch.frequency, organTimbre, 0.03F, touch.random).swell(0.05F, 0.2F);
}

Signal haze(const Touch& touch) {
  const float seconds = touch.seconds + 0.7F;
  const Glide cutoff{{0, 450}, {seconds / 2, 1150}, {seconds, 450}};
  return ensemble(seconds, touch.frequency, bright, 0.07F, touch.random).lowPass(cutoff).swell(0.7F, 0.9F);
}

Signal bass(const Touch& touch) {
  const float seconds = touch.seconds + 0.08F;
  const Glide cutoff{{0, 620}, {0.4F, 260}};
  return tone(seconds, touch.frequency, bright).lowPass(cutoff).swell(0.015F, std::max(0.1F, seconds * 0.4F));
}

// Percussion

Signal kick(const Touch& touch) {
  return thump(0.3F, 54).driven(1.6F) + noise(0.03F, touch.random).lowPass(1500).struck(0.001F).level(-16);
}

/// Tuned, with the overtones of a kettledrum.
Signal drum(const Touch& touch) {
  const Signal skin = ring(touch.frequency, {{1, 0, 1.1F}, {1.5F, -5, 0.7F}, {1.99F, -8, 0.5F}, {2.44F, -12, 0.3F}});
  return skin.level(-2) + thump(0.2F, touch.frequency).level(-4) +
         noise(0.12F, touch.random).lowPass(1100).struck(0.001F).level(-7);
}

Signal snare(const Touch& touch) {
  return noise(0.24F, touch.random).bandPass(2000, 0.8F).lowPass(5000).struck(0.002F).level(0) +
         thump(0.12F, 175).level(-4);
}

Signal shaker(const Touch& touch) {
  return noise(0.1F, touch.random).bandPass(5200, 1.6F).lowPass(7000).struck(0.012F);
}

Signal block(const Touch& touch) {
  return ring(touch.frequency, {{1, 0, 0.12F}, {2.57F, -9, 0.05F}, {4.1F, -16, 0.03F}}, 0.001F);
}

Signal drop(const Touch& touch) {
  return bubble(touch.frequency * 0.85F);
}

/// A cymbal that is rolled up to the end of the note.
Signal wash(const Touch& touch) {
  const Signal rise = noise(touch.seconds, touch.random).struck(0.02F).reversed();
  const Signal fall = noise(1.8F, touch.random).struck(0.02F).after(std::max(0.0F, touch.seconds - 0.02F));
  return (rise + fall).bandPass({{0, 900}, {touch.seconds, 3800}, {touch.seconds + 1.8F, 2000}}, 1).lowPass(6500);
}

constexpr auto kInstruments = std::to_array<Instrument>({
    {"glass", glass},
    {"kalimba", kalimba},
    {"marimba", marimba},
    {"harp", harp},
    {"pizzicato", pizzicato},
    {"piano", piano},
    {"pulse", pulse},
    {"flute", flute},
    {"reed", reed},
    {"horn", horn},
    {"brass", brass},
    {"strings", strings, true},
    {"spiccato", spiccato, true},
    {"choir", choir, true},
    {"organ", organ, true},
    {"haze", haze, true},
    {"bass", bass},
    {"kick", kick},
    {"drum", drum},
    {"snare", snare},
    {"shaker", shaker},
    {"block", block},
    {"drop", drop},
    {"wash", wash, true},
});

}  // namespace

const Instrument& findInstrument(std::string_view name) {
  const auto* found = std::ranges::find(kInstruments, name, &Instrument::name);
  if (found == kInstruments.end()) throw Error("there is no instrument " + inQuotes(name));
  return *found;
}

}  // namespace zygote::synth
