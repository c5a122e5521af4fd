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

/// Two wires to a note, a little apart, under a hard hammer.
Signal dulcimer(const Touch& touch) {
  const std::vector<Mode> modes = stringModes(10, ringTime(touch, 2.2F), -5.5F, 0.0001F);
  const Signal wires = ring(touch.frequency, modes).level(0) + ring(touch.frequency * 1.004F, modes).level(-6);
  return damped(wires, touch, 0.6F).lowPass(2800);
}

/// A short steel bar, whose overtones belong to no chord.
Signal anvil(const Touch& touch) {
  const float time = ringTime(touch, 1.6F);
  return ring(touch.frequency, {{1, 0, time}, {2, -7, time / 2}, {2.76F, -8, time / 4}, {5.4F, -16, time / 9}}, 0.001F);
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

/// Nearly pure, and it chirps up to each note.
Signal ocarina(const Touch& touch) {
  const float seconds = touch.seconds + 0.05F;
  const Glide pitch{{0, touch.frequency * 0.93F}, {0.035F, touch.frequency}};
  const Signal pipe = tone(seconds, pitch, hollow, {6.2F, 0.2F}).lowPass(touch.frequency * 1.7F);
  const Signal chiff = noise(0.07F, touch.random).bandPass(touch.frequency * 2, 3).struck(0.005F);
  return pipe.swell(0.02F, seconds * 0.45F).level(0) + chiff.level(-15);
}

float oboeTimbre(int harmonic, float frequency) {
  const float away = (frequency - 1300) / 700;
  return bright(harmonic, frequency) * (0.25F + 1 / (1 + away * away));
}

Signal oboe(const Touch& touch) {
  const float seconds = touch.seconds + 0.06F;
  return tone(seconds, touch.frequency, oboeTimbre, {5.6F, 0.12F}).lowPass(3200).swell(0.025F, seconds * 0.35F);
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

/// Brass with a flutter in its throat, which opens and shuts like a mouth.
Signal growl(const Touch& touch) {
  const float seconds = touch.seconds + 0.12F;
  const Glide mouth{{0, 300}, {std::min(0.25F, seconds / 2), 1300}, {seconds, 420}};
  const Signal throat = ensemble(seconds, touch.frequency, bright, 0.1F, touch.random).driven(2.5F);
  return throat.lowPass(mouth, 2.5F).tremolo(23, 0.4F).swell(0.03F, 0.16F);
}

Signal cello(const Touch& touch) {
  const float seconds = touch.seconds + 0.25F;
  const Signal string = tone(seconds, touch.frequency, bright, {5.1F, 0.18F});
  const Signal body = string.lowPass(1300).level(0) + string.bandPass(1500, 3).level(-13);
  return body.swell(std::min(0.3F, seconds / 3), seconds / 2);
}

/// Bows that shiver close to the bridge, like wings.
Signal swarm(const Touch& touch) {
  const Signal bows = ensemble(touch.seconds + 0.08F, touch.frequency, bright, 0.16F, touch.random);
  return bows.lowPass(1700, 0.9F).tremolo(touch.random.between(17, 21), 0.55F).swell(0.015F, 0.1F);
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

Signal soprano(const Touch& touch) {
  const float seconds = touch.seconds + 0.2F;
  const Glide pitch{{0, touch.frequency * 0.975F}, {0.1F, touch.frequency}};
  return tone(seconds, pitch, vowel, {5.6F, 0.32F}).swell(0.1F, std::max(0.25F, seconds * 0.3F));
}

/// It slides up a third to each note, and sags as it leaves.
Signal whale(const Touch& touch) {
  const float seconds = touch.seconds + 0.4F;
  const Glide pitch{{0, touch.frequency * 0.84F},
                    {std::min(0.3F, seconds / 4), touch.frequency},
                    {touch.seconds, touch.frequency},
                    {seconds, touch.frequency * 0.93F}};
  const Glide mouth{{0, touch.frequency}, {seconds / 2, touch.frequency * 3.2F}, {seconds, touch.frequency * 1.2F}};
  return tone(seconds, pitch, bright, {3.6F, 0.1F}).lowPass(mouth, 2).swell(0.3F, 0.6F);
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
    {"dulcimer", dulcimer},
    {"anvil", anvil},
    {"pulse", pulse},
    {"flute", flute},
    {"ocarina", ocarina},
    {"oboe", oboe},
    {"reed", reed},
    {"horn", horn},
    {"brass", brass},
    {"growl", growl},
    {"cello", cello},
    {"swarm", swarm},
    {"strings", strings, true},
    {"spiccato", spiccato, true},
    {"choir", choir, true},
    {"soprano", soprano},
    {"whale", whale},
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
