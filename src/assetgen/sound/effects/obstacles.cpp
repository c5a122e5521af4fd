// Obstacles: toys in the open air.
#include "assetgen/sound/effects/recipe.hpp"

namespace zygote::synth {
namespace {

constexpr float kWindSeconds = 5;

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
      {"countdown", countdown, kNotable, kOpenAir},
      {"go", go, kNotable + 2, kOpenAir},
      {"split", split, kNotable, kOpenAir},
      {"finish", finish, kDramatic, kValley},
      {"record", record, kNotable + 2, kValley},
      {"wind", wind, kConstant - 4, kOpenAir, kWindSeconds},
  };
}

}  // namespace zygote::synth
