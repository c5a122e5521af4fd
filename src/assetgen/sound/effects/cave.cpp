// The body around the player, and the ovum at the end of it.
#include "assetgen/sound/effects/recipe.hpp"

namespace zygote::synth {
namespace {

constexpr float kSecondBeatSeconds = 0.28F;
constexpr float kRushSeconds = 5;
constexpr float kHumSeconds = 6;

Signal heartbeat(Random& random) {
  const auto beat = [&](float seconds, float frequency) {
    return thump(seconds, frequency).driven(2.2F).lowPass(330).swell(0.012F, 0).level(0) +
           whoosh(seconds, 170, 0.015F, random).level(-8);
  };
  return beat(0.32F, 50).level(0) + beat(0.24F, 63).level(-3).after(kSecondBeatSeconds);
}

Signal surge(Random& random) {
  return whoosh(1.6F, {{0, 130}, {0.5F, 620}, {1.6F, 200}}, 0.45F, random).level(0) +
         tone(1.4F, {{0, 46}, {0.5F, 74}, {1.4F, 52}}).struck(0.35F).level(-9) +
         bubbles(1, 14, 420, random).level(-16).after(0.3F);
}

Signal acid(Random& random) {
  return whoosh(0.6F, {{0, 3200}, {0.6F, 2000}}, 0.04F, random).tremolo(37, 0.5F).level(-2) +
         bubbles(0.45F, 36, 1900, random).level(0) + bubbles(0.4F, 4, 330, random).level(-7);
}

Signal gateOpen(Random& random) {
  return whoosh(2, {{0, 110}, {2, 1100}}, 0.8F, random).tremolo({{0, 7}, {2, 15}}, 0.4F).level(0) +
         thump(0.8F, 49).driven(2).level(-4) + melody("choir", "d3 a3 e4", 0.25F, 0.8F, random).level(-4).after(0.2F);
}

Signal shellBurn(Random& random) {
  return whoosh(0.4F, {{0, 1200}, {0.4F, 2600}}, 0.01F, random).tremolo(52, 0.6F).level(-2) +
         ring(659, {{1, 0, 0.45F}, {1.34F, -3, 0.4F}, {2.67F, -9, 0.25F}}, 0.006F).level(-3) +
         bubbles(0.3F, 14, 1400, random).level(-4) + thump(0.12F, 120).level(-6);
}

Signal shellBreak(Random& random) {
  return thump(0.9F, 49).driven(3).level(0) + whoosh(1.2F, {{0, 3000}, {1.2F, 300}}, 0.004F, random).level(-1) +
         melody("glass", "a6 e6 d6 a5 e6 d5 a5 e5", 0.045F, 0.2F, random).level(-2);
}

Signal waterRush(Random& random) {
  const float seconds = kRushSeconds + kOverlapSeconds;
  const auto eddy = [&](float centre, float rate) {
    return noise(seconds, random).bandPass(centre, 2.2F).lowPass(centre * 2).tremolo(rate, 0.55F);
  };
  Signal water = noise(seconds, random).lowPass(210).level(0) + eddy(340, 0.6F).level(-5) + eddy(620, 1).level(-8) +
                 eddy(1150, 1.4F).level(-14);
  for (int count = 0; count < 40; ++count) {
    water += bubble(random.between(300, 1100)).level(random.between(-32, -22)).after(random.between(0, kRushSeconds));
  }
  return water.swell(kOverlapSeconds, kOverlapSeconds);
}

/// The stacked fifths that open the theme, which suit the key of every tune.
Signal ovumHum(Random& random) {
  const float seconds = kHumSeconds + kOverlapSeconds;
  const auto voice = [&](int pitch, float rate) {
    return ensemble(seconds, frequencyOf(pitch), vowel, 0.06F, random).lowPass(1200).tremolo(rate, 0.4F);
  };
  const Signal chord = voice(50, 1 / kHumSeconds).level(0) + voice(57, 2 / kHumSeconds).level(-3) +
                       voice(64, 3 / kHumSeconds).level(-7) + voice(74, 4 / kHumSeconds).level(-13);
  return chord.swell(kOverlapSeconds, kOverlapSeconds);
}

}  // namespace

std::vector<Recipe> caveRecipes() {
  return {
      {"heartbeat", heartbeat, kFrequent - 1, kClose},
      {"surge", surge, kFrequent + 1, kChamber},
      {"acid", acid, kFrequent + 1, kClose},
      {"gate_open", gateOpen, kDramatic - 1, kCavern},
      {"shell_burn", shellBurn, kNotable - 1, kChamber},
      {"shell_break", shellBreak, kDramatic, kCavern},
      {"water_rush", waterRush, kConstant - 5, kChamber, kRushSeconds},
      {"ovum_hum", ovumHum, kNotable - 1, kCavern, kHumSeconds},
  };
}

}  // namespace zygote::synth
