// Energy gained, and secrets found. They climb, and the greater the prize the longer it rings.
#include "assetgen/sound/effects/recipe.hpp"

namespace zygote::synth {
namespace {

/// Short and of one pitch, so that a chain of them makes a run.
Signal atp(Random& /*random*/) {
  return ring(frequencyOf(81), {{1, 0, 0.3F}, {2, -9, 0.16F}, {3, -18, 0.08F}}).level(0) + bubble(620).level(-14);
}

/// Something winds up, and holds on an open fifth.
Signal charged(Random& random) {
  const Signal winding = tone(0.2F, {{0, frequencyOf(62)}, {0.2F, frequencyOf(74)}}, hollow).lowPass(1500);
  return winding.swell(0.14F, 0.04F).level(-7) +
         melody("organ", "d5 a5 d6", 0, 0.55F, random).tremolo(15, 0.5F).struck(0.01F).level(0).after(0.18F);
}

/// A gulp, and a shower of sparks pitched above the burst of the kill.
Signal killEnergy(Random& random) {
  return tone(0.16F, {{0, 180}, {0.16F, 440}}).swell(0.1F, 0.05F).level(-5) +
         melody("marimba", "a5 e6 a6 e6 a6 d7", 0.05F, 0.1F, random).level(0).after(0.15F);
}

/// A question in a far key, and the theme's call as its answer.
Signal secret(Random& random) {
  constexpr float kAnswer = 0.42F;
  const Signal answer = melody("glass", "d5 a5 e6 f#6 . a6", 0.13F, 0.5F, random).level(0) +
                        melody("choir", "d4 a4 f#5", 0, 1.1F, random).swell(0, 0.9F).level(-6);
  return melody("harp", "bb3 f4 bb4 c5 e5 g5", kAnswer / 6, 0.05F, random).struck(0.3F).level(-3) +
         answer.after(kAnswer);
}

}  // namespace

std::vector<Recipe> rewardRecipes() {
  return {
      {"atp", atp, kFrequent - 1, kClose},
      {"charged", charged, kNotable - 1, kChamber},
      {"kill_energy", killEnergy, kFrequent + 1, kChamber},
      {"secret", secret, kDramatic - 1, kCavern},
  };
}

}  // namespace zygote::synth
