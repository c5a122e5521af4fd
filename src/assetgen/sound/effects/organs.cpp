// The working parts of the cave: valves, muscles, plugs, lamps, glands, and the acid tide.
#include "assetgen/sound/effects/recipe.hpp"

namespace zygote::synth {
namespace {

constexpr float kTideSeconds = 4;

/// Two flaps meet, and the flow stops dead. It is pitched above the heartbeat, with which it falls.
Signal valveShut(Random& random) {
  const auto flap = [&](float frequency) {
    return ring(frequency, {{1, 0, 0.26F}, {1.59F, -3, 0.18F}, {2.3F, -5, 0.12F}, {3.6F, -9, 0.07F}}).level(0) +
           whoosh(0.07F, 1200, 0.002F, random).level(-3);
  };
  return flap(215).level(-4) + (flap(165).level(0) + thump(0.25F, 72).driven(2.5F).level(-7)).after(0.05F);
}

/// A seal parts, and the water sighs through.
Signal valveOpen(Random& random) {
  const Signal sigh = noise(0.5F, random).bandPass({{0, 280}, {0.5F, 1250}}, 5).lowPass(2000);
  return bubble(185).level(-5) + sigh.swell(0.22F, 0.28F).level(0).after(0.03F);
}

/// The muscle creaks tight, then lets fly.
Signal squeeze(Random& random) {
  constexpr float kGrip = 0.12F;
  const Signal creak = tone(kGrip + 0.04F, {{0, 70}, {kGrip, 170}}, bright).lowPass({{0, 300}, {kGrip, 900}}, 4);
  const Signal release = tone(0.4F, {{0, 150}, {0.4F, 620}}).struck(0.006F).level(-2) +
                         whoosh(0.8F, {{0, 1500}, {0.8F, 380}}, 0.03F, random).level(0) +
                         bubbles(0.5F, 12, 560, random).level(-11).after(0.06F);
  return creak.swell(0.07F, 0.04F).level(-5) + release.level(0).after(kGrip);
}

/// A cork drawn under water, and the slime that follows it.
Signal plugBurst(Random& random) {
  const Signal slime = noise(0.8F, random).bandPass({{0, 1700}, {0.8F, 330}}, 5).tremolo({{0, 34}, {0.8F, 11}}, 0.85F);
  return bubble(250).driven(2).level(0) + thump(0.2F, 105).level(-6) + slime.struck(0.1F).level(0).after(0.03F) +
         bubbles(0.8F, 22, {{0, 900}, {0.8F, 300}}, random).level(-6).after(0.12F);
}

/// It has no attack: a glow that flickers, and steadies.
Signal lamp(Random& /*random*/) {
  const auto glow = [](int pitch) {
    return tone(1.1F, {{0, frequencyOf(pitch - 1)}, {0.15F, frequencyOf(pitch)}})
        .tremolo({{0, 22}, {0.7F, 5}}, 0.45F)
        .struck(0.25F);
  };
  return glow(76).level(-3) + glow(83).level(0).after(0.06F) + glow(88).level(-8).after(0.14F);
}

/// Three gulps, each higher and sooner, and the gland sings.
Signal glandWake(Random& random) {
  const auto gulp = [](float frequency) { return bubble(frequency).driven(2).lowPass(900); };
  const Signal song = melody("horn", "a2 e3 b3 e4", 0.07F, 0.9F, random).tremolo({{0, 5}, {1.3F, 11}}, 0.4F);
  return gulp(98).level(-4) + gulp(131).level(-3).after(0.2F) + gulp(175).level(-2).after(0.35F) +
         song.swell(0.2F, 0.7F).level(0).after(0.45F) +
         bubbles(1.1F, 26, {{0, 350}, {1.1F, 1500}}, random).level(-11).after(0.5F);
}

/// A warning: two deep tones a semitone apart climb under a gathering hiss.
Signal tideRise(Random& random) {
  constexpr float kSeconds = 2.3F;
  const auto moan = [](float from) {
    return tone(kSeconds, {{0, from}, {kSeconds, from * 1.5F}}, bright).lowPass({{0, 260}, {kSeconds, 900}}, 2);
  };
  return (moan(98) + moan(104)).swell(0.35F, 0.8F).level(-3) + thump(0.7F, 55).driven(2).level(-8) +
         whoosh(kSeconds, {{0, 500}, {kSeconds, 2900}}, 1.5F, random).tremolo(37, 0.4F).level(0) +
         bubbles(1.5F, 60, {{0, 900}, {1.5F, 2200}}, random).level(-10).after(0.7F);
}

/// The fizz of acid, over the weight of a flood.
Signal tide(Random& random) {
  const float seconds = kTideSeconds + kOverlapSeconds;
  Signal flood = noise(seconds, random).bandPass(115, 1.2F).lowPass(300).driven(1.5F).tremolo(0.75F, 0.4F).level(0) +
                 noise(seconds, random).bandPass(2900, 2.5F).tremolo(37, 0.5F).tremolo(0.5F, 0.4F).level(-11);
  const auto boil = [&](int count, float low, float high, float decibels) {
    for (int index = 0; index < count; ++index) {
      const Signal one = bubble(random.between(low, high));
      flood += one.level(decibels - random.between(0, 9)).after(random.between(0, seconds - one.seconds()));
    }
  };
  boil(260, 1300, 2700, -13);
  boil(34, 170, 420, -6);
  return flood.swell(kOverlapSeconds, kOverlapSeconds);
}

}  // namespace

std::vector<Recipe> organRecipes() {
  return {
      {"valve_shut", valveShut, kNotable - 2, kChamber},
      {"valve_open", valveOpen, kFrequent, kChamber},
      {"squeeze", squeeze, kNotable + 1, kChamber},
      {"plug_burst", plugBurst, kNotable + 1, kChamber},
      {"lamp", lamp, kFrequent, kCavern},
      {"gland_wake", glandWake, kDramatic - 1, kCavern},
      {"tide_rise", tideRise, kDramatic - 1, kCavern},
      {"tide", tide, kNotable - 1, kChamber, kTideSeconds},
  };
}

}  // namespace zygote::synth
