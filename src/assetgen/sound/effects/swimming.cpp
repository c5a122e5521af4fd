// The skills of swimming, and the water that helps a swimmer along.
#include "assetgen/sound/effects/recipe.hpp"

namespace zygote::synth {
namespace {

/// Each flutter of a loop has a whole number of cycles in this time, so that it is in step across the join.
constexpr float kFlowSeconds = 3;
constexpr float kFlowMadeSeconds = kFlowSeconds + kOverlapSeconds;

Signal dash(Random& random) {
  const Signal thrust = tone(0.45F, {{0, 110}, {0.45F, 520}}, bright).lowPass({{0, 500}, {0.45F, 2400}}, 2);
  return whoosh(0.75F, {{0, 500}, {0.16F, 2600}, {0.75F, 1300}}, 0.07F, random).level(0) +
         thrust.struck(0.09F).level(-5) + thump(0.2F, 82).driven(2).level(-5) +
         bubbles(0.45F, 12, {{0, 700}, {0.45F, 1700}}, random).level(-14).after(0.12F);
}

/// The tail comes round twice.
Signal dodge(Random& random) {
  const auto turn = [&](float top) {
    return noise(0.16F, random).bandPass({{0, top / 2}, {0.08F, top}, {0.16F, top / 2}}, 5).swell(0.07F, 0.09F);
  };
  return (turn(1500).level(0) + turn(950).level(-1).after(0.14F)).lowPass(2400);
}

/// A shot's fall in pitch, upside down, off something hard.
Signal deflect(Random& random) {
  return ring(1568, {{1, 0, 0.35F}, {1.51F, -4, 0.25F}, {2.32F, -8, 0.14F}}, 0.001F).level(0) +
         tone(0.34F, {{0, 620}, {0.12F, 1900}, {0.34F, 2500}}).struck(0.05F).level(-2).after(0.03F) +
         thump(0.08F, 240).level(-6) + whoosh(0.08F, 2600, 0.002F, random).level(-8);
}

/// Two strokes like the heart's, an octave apart, so that a rise in pitch is heard as a step in a scale.
Signal onBeat(Random& random) {
  const auto note = [](int pitch) {
    return ring(frequencyOf(pitch), {{1, 0, 0.4F}, {2, -7, 0.25F}, {3, -14, 0.15F}}, 0.004F);
  };
  return note(62).level(-2) + note(74).level(0).after(0.1F) + thump(0.12F, 98).level(-6) +
         whoosh(0.22F, {{0, 600}, {0.22F, 1300}}, 0.02F, random).level(-12);
}

/// A body, and the squeak of one membrane on another.
Signal shove(Random& random) {
  const Signal rub = tone(0.26F, {{0, 300}, {0.07F, 470}, {0.26F, 340}}, hollow).lowPass(1500).tremolo(31, 0.6F);
  return thump(0.16F, 145).driven(2).level(0) + rub.swell(0.04F, 0.16F).level(-6).after(0.04F) +
         whoosh(0.22F, {{0, 900}, {0.22F, 450}}, 0.008F, random).level(-6);
}

/// Cilia brushing past, like a finger along a comb.
Signal skim(Random& random) {
  const auto brush = [&](float centre, float rate) {
    return noise(kFlowMadeSeconds, random).bandPass(centre, 3).bandPass(centre, 1.5F).tremolo(rate, 0.9F);
  };
  return (brush(2100, 21).level(0) + brush(1350, 14).level(-5)).swell(kOverlapSeconds, kOverlapSeconds);
}

/// A hollow, sheltered note, which throbs with the tail in front.
Signal slipstream(Random& random) {
  const auto pipe = [&](int pitch) {
    return noise(kFlowMadeSeconds, random).bandPass(frequencyOf(pitch), 14).bandPass(frequencyOf(pitch), 7);
  };
  const Signal hollowWater = pipe(69).driven(1.5F).level(0) + pipe(76).driven(1.5F).level(-3) +
                             noise(kFlowMadeSeconds, random).bandPass(260, 1.5F).lowPass(500).level(-8);
  return hollowWater.tremolo(6, 0.6F).swell(kOverlapSeconds, kOverlapSeconds);
}

/// A broad, steady roar, far brighter than the rush of ordinary swimming.
Signal jet(Random& random) {
  const auto band = [&](float centre, float resonance, float rate) {
    return noise(kFlowMadeSeconds, random).bandPass(centre, resonance).lowPass(centre * 2).tremolo(rate, 0.25F);
  };
  Signal stream = band(850, 1.2F, 3).level(0) + band(1700, 4, 2).level(-6) + band(130, 1.5F, 11).level(-4);
  for (int count = 0; count < 45; ++count) {
    stream += bubble(random.between(700, 1800)).level(random.between(-24, -15)).after(random.between(0, kFlowSeconds));
  }
  return stream.swell(kOverlapSeconds, kOverlapSeconds);
}

}  // namespace

std::vector<Recipe> swimmingRecipes() {
  return {
      {"dash", dash, kNotable, kChamber},
      {"dodge", dodge, kFrequent, kClose},
      {"deflect", deflect, kNotable, kChamber},
      {"on_beat", onBeat, kFrequent, kClose},
      {"shove", shove, kFrequent + 1, kClose},
      {"skim", skim, kConstant - 2, kClose, kFlowSeconds},
      {"slipstream", slipstream, kConstant, kChamber, kFlowSeconds},
      {"jet", jet, kFrequent - 1, kChamber, kFlowSeconds},
  };
}

}  // namespace zygote::synth
