// Obstacles: toys in the open air.
#include "assetgen/sound/effects/recipe.hpp"

namespace zygote::synth {
namespace {

constexpr float kWindSeconds = 5;
constexpr float kMachineSeconds = 2;

Signal knock(float frequency, Random& random) {
  return ring(frequency, {{1, 0, 0.16F}, {1.72F, -3, 0.11F}, {2.9F, -6, 0.07F}, {4.6F, -10, 0.04F}}, 0.001F).level(0) +
         whoosh(0.04F, frequency * 5, 0.001F, random).level(-6);
}

Signal step(Random& random) {
  return thump(0.09F, 135).level(0) + knock(340, random).level(-9);
}

Signal jump(Random& random) {
  return tone(0.26F, {{0, 240}, {0.16F, 620}}, hollow).lowPass(1300).struck(0.02F).level(0) +
         whoosh(0.25F, {{0, 600}, {0.25F, 2200}}, 0.04F, random).level(-10) + thump(0.08F, 140).level(-6);
}

Signal land(Random& random) {
  return thump(0.2F, 88).driven(1.8F).level(0) + knock(230, random).level(-5) +
         knock(270, random).level(-11).after(0.05F);
}

Signal crate(Random& random) {
  return thump(0.18F, 95).level(-3) + knock(205, random).level(0) + knock(310, random).level(-6).after(0.09F) +
         knock(255, random).level(-10).after(0.2F) + knock(350, random).level(-16).after(0.27F);
}

Signal duck(Random& /*random*/) {
  const auto squeak = [](float seconds, float frequency) {
    const Glide pitch{{0, frequency * 0.7F}, {seconds / 3, frequency}, {seconds, frequency * 0.8F}};
    return tone(seconds, pitch, bright).bandPass(2100, 2).swell(0.015F, seconds / 2);
  };
  const Signal spring = tone(0.9F, {{0, 130}, {0.9F, 420}}, hollow, {15, 5}).lowPass(900).struck(0.01F);
  return squeak(0.15F, 1180).level(0) + squeak(0.2F, 930).level(-3).after(0.16F) + spring.level(-2).after(0.04F);
}

Signal boost(Random& random) {
  return whoosh(0.8F, {{0, 400}, {0.5F, 3600}}, 0.2F, random).level(0) +
         melody("pulse", "d4 a4 d5 a5", 0.055F, 0.08F, random).level(-2);
}

Signal fall(Random& random) {
  const Glide pitch{{0, 1300}, {0.15F, 1400}, {1.2F, 280}};
  return (tone(1.2F, pitch, sine, {7, 0.5F}).level(0) + noise(1.2F, random).bandPass(pitch, 5).level(-10))
      .swell(0.05F, 0.8F);
}

Signal dive(Random& random) {
  return whoosh(0.55F, {{0, 2600}, {0.55F, 700}}, 0.05F, random).level(0) +
         tone(0.3F, {{0, 520}, {0.07F, 880}, {0.3F, 700}}, hollow).lowPass(1800).struck(0.02F).level(-5);
}

Signal roll(Random& random) {
  return thump(0.12F, 120).level(-4) + melody("kalimba", "d5 f#5 a5 d6", 0.04F, 0.08F, random).level(0) +
         whoosh(0.4F, {{0, 700}, {0.4F, 4200}}, 0.12F, random).level(-6);
}

Signal flop(Random& random) {
  const Signal squeal = tone(0.4F, {{0, 760}, {0.4F, 330}}, bright, {22, 1}).bandPass(1200, 2).swell(0.03F, 0.25F);
  return thump(0.25F, 70).driven(2.5F).level(0) + whoosh(0.08F, 1500, 0.002F, random).level(-3) +
         squeal.level(-7).after(0.07F);
}

Signal spring(Random& random) {
  return tone(0.7F, {{0, 110}, {0.1F, 260}, {0.7F, 520}}, bright, {19, 3}).lowPass(1700).struck(0.005F).level(0) +
         knock(160, random).level(-6);
}

/// Wood that sticks and slips.
Signal creak(Random& /*random*/) {
  return tone(0.55F, {{0, 38}, {0.3F, 75}, {0.55F, 52}}, bright)
      .bandPass({{0, 700}, {0.55F, 1100}}, 6)
      .swell(0.08F, 0.2F);
}

Signal topple(Random& random) {
  return thump(0.6F, 52).driven(2).level(0) + knock(120, random).level(-1) + knock(165, random).level(-5).after(0.07F) +
         knock(140, random).level(-7).after(0.19F) + knock(210, random).level(-13).after(0.33F);
}

Signal clack(Random& random) {
  return knock(1250, random).level(0) + knock(1480, random).level(-5).after(0.08F) +
         knock(1330, random).level(-10).after(0.13F);
}

/// A hand on a record: back, and forward again.
Signal scratch(Random& random) {
  const Glide pitch{{0, 150}, {0.07F, 620}, {0.14F, 130}, {0.3F, 900}};
  return (tone(0.32F, pitch, bright).lowPass(2600).level(0) + whoosh(0.32F, 2400, 0.05F, random).level(-6))
      .swell(0.01F, 0.06F);
}

Signal fan(Random& random) {
  const float seconds = kMachineSeconds + kOverlapSeconds;
  return noise(seconds, random).bandPass(420, 1).tremolo(9, 0.6F).swell(kOverlapSeconds, kOverlapSeconds);
}

Signal skate(Random& random) {
  const float seconds = kMachineSeconds + kOverlapSeconds;
  const Signal wheels =
      noise(seconds, random).bandPass(230, 4).level(0) + noise(seconds, random).bandPass(1700, 5).level(-9);
  return wheels.tremolo(14, 0.4F).swell(kOverlapSeconds, kOverlapSeconds);
}

Signal countdown(Random& random) {
  return melody("marimba", "a4", 0, 0.2F, random).level(0) + melody("reed", "a4", 0, 0.1F, random).level(-6);
}

Signal go(Random& random) {
  return melody("marimba", "d5 a5 d6", 0, 0.2F, random).level(0) + melody("reed", "a5", 0, 0.45F, random).level(-5);
}

Signal split(Random& random) {
  return melody("kalimba", "a5 e6", 0.09F, 0.1F, random).level(0) + knock(880, random).level(-12);
}

Signal finish(Random& random) {
  const Signal chord = melody("brass", "d3 a3 f#4 d5 f#5", 0, 1.1F, random).swell(0, 0.6F).level(0) +
                       melody("glass", "d6 f#6 a6", 0.07F, 1.5F, random).level(-7) +
                       melody("drum", "d2", 0, 1, random).level(-4);
  return melody("brass", "d4 a4 e5", 0.15F, 0.11F, random).level(-3) +
         melody("wash", "c4", 0, 0.5F, random).level(-14) + chord.after(0.5F);
}

Signal record(Random& random) {
  return melody("glass", "d5 f#5 a5 d6 a5 d6 f#6 a6", 0.075F, 0.3F, random).level(0) +
         melody("marimba", "d4 f#4 a4 d5 a4 d5 f#5 a5", 0.075F, 0.1F, random).level(-4);
}

Signal wind(Random& random) {
  const float seconds = kWindSeconds + kOverlapSeconds;
  const Signal gusts = noise(seconds, random).bandPass({{0, 520}, {1.6F, 880}, {3.2F, 430}, {4.2F, 700}, {5, 520}}, 3);
  const Signal air = noise(seconds, random).lowPass(380).level(0) + gusts.lowPass(2200).tremolo(0.4F, 0.4F).level(-1);
  return air.swell(kOverlapSeconds, kOverlapSeconds);
}

}  // namespace

std::vector<Recipe> obstaclesRecipes() {
  return {
      {"step", step, kConstant - 2, kOpenAir},
      {"jump", jump, kFrequent + 1, kOpenAir},
      {"land", land, kFrequent, kOpenAir},
      {"crate", crate, kNotable, kOpenAir},
      {"duck", duck, kNotable + 2, kOpenAir},
      {"boost", boost, kNotable, kOpenAir},
      {"fall", fall, kNotable, kValley},
      {"dive", dive, kFrequent + 2, kOpenAir},
      {"roll", roll, kNotable, kOpenAir},
      {"flop", flop, kNotable, kOpenAir},
      {"spring", spring, kNotable, kOpenAir},
      {"creak", creak, kFrequent, kOpenAir},
      {"topple", topple, kNotable + 1, kValley},
      {"clack", clack, kFrequent, kOpenAir},
      {"scratch", scratch, kFrequent + 1, kOpenAir},
      {"fan", fan, kConstant, kOpenAir, kMachineSeconds},
      {"skate", skate, kConstant + 1, kOpenAir, kMachineSeconds},
      {"countdown", countdown, kNotable, kOpenAir},
      {"go", go, kNotable + 2, kOpenAir},
      {"split", split, kNotable, kOpenAir},
      {"finish", finish, kDramatic, kValley},
      {"record", record, kNotable + 2, kValley},
      {"wind", wind, kConstant - 4, kOpenAir, kWindSeconds},
  };
}

}  // namespace zygote::synth
