// Menus, and the moments of the story. They are played on the music's instruments, from the opening of its theme.
#include "assetgen/sound/effects/recipe.hpp"

namespace zygote::synth {
namespace {

Signal menuMove(Random& /*random*/) {
  return bubble(620).level(0) + ring(880, {{1, 0, 0.14F}, {4, -16, 0.04F}}).level(-5);
}

Signal menuConfirm(Random& random) {
  return bubble(400).level(-6) + melody("marimba", "d5 a5", 0.08F, 0.1F, random).level(0);
}

Signal menuBack(Random& random) {
  return thump(0.1F, 220).level(-7) + melody("marimba", "a4 d4", 0.08F, 0.1F, random).level(0);
}

Signal beacon(Random& random) {
  const Glide call{{0.2F, frequencyOf(62)}, {0.28F, frequencyOf(69)}, {0.5F, frequencyOf(69)}, {0.6F, frequencyOf(76)}};
  return tone(1.3F, call, vowel, {5.2F, 0.2F}).swell(0.15F, 0.7F).level(0) +
         melody("glass", "d5 a5 e6", 0.28F, 0.1F, random).level(-7);
}

Signal checkpoint(Random& random) {
  return melody("harp", "d4 a4 d5 e5 a5", 0.06F, 0.3F, random).level(0) +
         melody("glass", "d6", 0, 0.3F, random).level(-5).after(0.32F) +
         whoosh(0.6F, {{0, 500}, {0.6F, 1900}}, 0.2F, random).level(-14);
}

Signal mutation(Random& random) {
  const Signal twist = tone(0.7F, {{0, 110}, {0.7F, 587}}, bright, {14, 1.5F}).lowPass({{0, 300}, {0.7F, 2200}}, 3);
  return twist.swell(0.5F, 0.15F).level(-6) + bubbles(0.7F, 16, {{0, 300}, {0.7F, 1500}}, random).level(-8) +
         melody("glass", "d5 a5 e6 g6 a6", 0.075F, 0.3F, random).level(0).after(0.55F) +
         melody("choir", "d4 a4 e5", 0, 0.7F, random).level(-5).after(0.55F);
}

Signal won(Random& random) {
  return melody("horn", "d4 a4 e5", 0.24F, 0.22F, random).level(-3) +
         melody("harp", "d3 a3 d4 e4 a4 d5 e5 f#5 a5 d6", 0.085F, 0.4F, random).level(-5) +
         (melody("horn", "f#5", 0, 1.5F, random).level(-3) +
          melody("strings", "d3 a3 f#4 a4 d5", 0, 1.8F, random).level(-2) +
          melody("drum", "d2", 0, 1, random).level(-5) + melody("glass", "f#6", 0, 1, random).level(-10))
             .swell(0, 1.4F)
             .after(0.84F);
}

Signal defeat(Random& random) {
  return melody("piano", "f5 e5 a4 . d4", 0.36F, 0.8F, random).level(0) + thump(1, 46).driven(2).level(-4) +
         melody("strings", "d2 d3 a3 f4", 0, 2.6F, random).lowPass({{0, 1800}, {3, 160}}).swell(0, 1.5F).level(-3) +
         bubbles(2, 14, {{0, 700}, {2, 180}}, random).level(-16);
}

/// The theme's open fifths gather, and at last gain the major third.
Signal fusion(Random& random) {
  constexpr float kArrival = 1.8F;
  const Signal gathering =
      melody("harp", "d3 a3 e4 a3 e4 a4 d4 a4 e5 a4 e5 a5", kArrival / 12, 0.2F, random).level(-5) +
      melody("wash", "c4", 0, kArrival, random).level(-13);
  const Signal arrival = melody("choir", "d3 a3 f#4 a4 d5 f#5", 0, 3.2F, random).swell(0, 2).level(0) +
                         melody("strings", "d2 d3 a3 e5", 0, 3.2F, random).swell(0, 2).level(-4) +
                         melody("drum", "d2", 0, 1, random).level(-3) +
                         melody("glass", "f#5 a5 d6 e6 f#6 a6", 0.16F, 1, random).level(-6);
  return gathering + arrival.after(kArrival);
}

/// One tone parts into two.
Signal division(Random& random) {
  const auto half = [](int pitch) {
    return tone(1.3F, {{0.1F, frequencyOf(69)}, {0.5F, frequencyOf(pitch)}}, vowel, {5, 0.1F}).swell(0.15F, 0.7F);
  };
  return (half(74) + half(66)).level(-2) + bubble(240).level(0).after(0.45F) +
         melody("glass", "d6 f#5", 0.12F, 0.3F, random).level(-4).after(0.5F);
}

}  // namespace

std::vector<Recipe> signalRecipes() {
  return {
      {"menu_move", menuMove, kFrequent - 2, kClose},
      {"menu_confirm", menuConfirm, kNotable - 1, kChamber},
      {"menu_back", menuBack, kNotable - 2, kChamber},
      {"beacon", beacon, kNotable - 2, kCavern},
      {"checkpoint", checkpoint, kNotable, kCavern},
      {"mutation", mutation, kDramatic - 1, kCavern},
      {"won", won, kDramatic, kCavern},
      {"defeat", defeat, kDramatic - 1, kCavern},
      {"fusion", fusion, kDramatic + 1, kCavern},
      {"division", division, kNotable + 1, kCavern},
  };
}

}  // namespace zygote::synth
