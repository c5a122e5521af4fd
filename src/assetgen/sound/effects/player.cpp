// What the player does, and what is done to the player. These are round and wet, where the enemies' sounds are rough.
#include "assetgen/sound/effects/recipe.hpp"

namespace zygote::synth {
namespace {

Signal stroke(Random& random) {
  return whoosh(0.3F, {{0, 260}, {0.07F, 720}, {0.3F, 300}}, 0.04F, random).level(0) +
         tone(0.18F, {{0, 105}, {0.18F, 190}}).struck(0.02F).level(-7) + bubble(430).level(-17).after(0.06F);
}

Signal strokeRhythm(Random& random) {
  return whoosh(0.32F, {{0, 340}, {0.06F, 1050}, {0.32F, 420}}, 0.03F, random).level(0) +
         tone(0.2F, {{0, 120}, {0.2F, 240}}).struck(0.012F).level(-5) +
         ring(587, {{1, 0, 0.3F}, {1.5F, -6, 0.22F}}, 0.015F).level(-13).after(0.02F);
}

Signal shot(Random& random) {
  return tone(0.2F, {{0, 1250}, {0.05F, 560}, {0.2F, 330}}).struck(0.003F).level(0) + thump(0.1F, 150).level(-7) +
         whoosh(0.2F, {{0, 2400}, {0.2F, 900}}, 0.004F, random).level(-10) + bubble(880).level(-14).after(0.04F);
}

Signal empty(Random& random) {
  return thump(0.07F, 260).level(0) + thump(0.09F, 195).level(-3).after(0.085F) +
         whoosh(0.12F, 1300, 0.01F, random).level(-12);
}

Signal wallHit(Random& random) {
  return thump(0.15F, 135).level(0) + whoosh(0.14F, {{0, 1000}, {0.14F, 350}}, 0.002F, random).level(-2) +
         bubbles(0.2F, 4, 650, random).level(-12).after(0.03F);
}

Signal bump(Random& random) {
  return thump(0.3F, 78).driven(2).level(0) + whoosh(0.2F, {{0, 480}, {0.2F, 180}}, 0.006F, random).level(-4);
}

Signal stick(Random& random) {
  const Signal squelch =
      noise(0.42F, random).bandPass({{0, 1100}, {0.42F, 190}}, 7).tremolo({{0, 42}, {0.4F, 16}}, 0.8F);
  return thump(0.28F, 85).driven(1.8F).level(-2) + squelch.struck(0.04F).level(0);
}

Signal unstick(Random& random) {
  return noise(0.11F, random).bandPass({{0, 250}, {0.11F, 900}}, 6).swell(0.09F, 0.02F).level(-6) +
         bubble(310).level(0).after(0.09F);
}

Signal playerHit(Random& random) {
  const Signal sting = tone(0.42F, {{0, 392}, {0.42F, 190}}, hollow) + tone(0.42F, {{0, 415}, {0.42F, 205}}, hollow);
  return thump(0.4F, 70).driven(3).level(0) + sting.lowPass({{0, 2400}, {0.4F, 400}}).struck(0.003F).level(-1) +
         whoosh(0.25F, {{0, 1700}, {0.25F, 400}}, 0.002F, random).level(-3);
}

Signal lowMembrane(Random& /*random*/) {
  const auto call = [](float frequency) { return tone(0.26F, frequency, hollow).lowPass(1100).swell(0.02F, 0.2F); };
  return call(466) + call(440).after(0.24F);
}

Signal shield(Random& random) {
  const Signal dome = ring(440, {{1, 0, 0.9F}, {1.5F, -3, 0.8F}, {2.01F, -5, 0.6F}, {3.02F, -10, 0.4F}});
  return dome.tremolo({{0, 26}, {0.9F, 8}}, 0.6F).level(0) + thump(0.14F, 160).level(-4) +
         whoosh(0.3F, {{0, 1500}, {0.3F, 3200}}, 0.005F, random).level(-12);
}

Signal ram(Random& random) {
  return thump(0.5F, 58).driven(4).level(0) + ring(196, {{1, 0, 0.3F}, {2.3F, -3, 0.2F}, {3.7F, -8, 0.1F}}).level(-2) +
         whoosh(0.45F, {{0, 1300}, {0.45F, 220}}, 0.003F, random).level(-1) +
         bubbles(0.4F, 8, 480, random).level(-11).after(0.05F);
}

Signal latch(Random& random) {
  const auto click = [](float frequency) { return ring(frequency, {{1, 0, 0.06F}, {2.7F, -6, 0.03F}}, 0.001F); };
  return click(1250).level(0) + click(930).level(0).after(0.055F) +
         tone(0.4F, {{0, 330}, {0.4F, 150}}, hollow)
             .lowPass(900)
             .tremolo(24, 0.7F)
             .struck(0.02F)
             .level(-3)
             .after(0.06F) +
         whoosh(0.15F, 600, 0.01F, random).level(-10);
}

Signal shakeOff(Random& random) {
  return whoosh(0.55F, {{0, 350}, {0.55F, 2000}}, 0.16F, random).tremolo({{0, 11}, {0.5F, 22}}, 0.8F).level(0) +
         (bubble(520) + bubble(700).after(0.07F) + bubble(1040).after(0.14F)).level(-3).after(0.12F);
}

Signal glucose(Random& random) {
  return bubble(290).level(-3) +
         melody("kalimba", "d5 g5 a5", 0.07F, 0.1F, random).struck(0.002F).level(0).after(0.03F);
}

Signal zinc(Random& random) {
  const auto spark = [](float frequency) { return ring(frequency, {{1, 0, 0.6F}, {2.76F, -11, 0.25F}}); };
  return spark(1319).level(-2) + spark(1760).level(0).after(0.06F) + bubbles(0.3F, 8, 2200, random).level(-12) +
         bubble(440).level(-6);
}

Signal overtake(Random& random) {
  return whoosh(0.5F, {{0, 1500}, {0.5F, 400}}, 0.1F, random).level(-3) +
         melody("marimba", "a5 d6", 0.09F, 0.1F, random).level(0).after(0.08F);
}

}  // namespace

std::vector<Recipe> playerRecipes() {
  return {
      {"stroke", stroke, kConstant, kClose},
      {"stroke_rhythm", strokeRhythm, kConstant + 2, kClose},
      {"shot", shot, kFrequent, kClose},
      {"empty", empty, kFrequent - 2, kClose},
      {"wall_hit", wallHit, kFrequent, kChamber},
      {"bump", bump, kFrequent + 1, kClose},
      {"stick", stick, kNotable - 1, kClose},
      {"unstick", unstick, kFrequent, kClose},
      {"player_hit", playerHit, kDramatic - 1, kChamber},
      {"low_membrane", lowMembrane, kFrequent + 1, kChamber},
      {"shield", shield, kNotable, kChamber},
      {"ram", ram, kDramatic - 1, kChamber},
      {"latch", latch, kNotable, kClose},
      {"shake_off", shakeOff, kNotable, kChamber},
      {"glucose", glucose, kNotable, kChamber},
      {"zinc", zinc, kNotable, kChamber},
      {"overtake", overtake, kNotable - 2, kChamber},
  };
}

}  // namespace zygote::synth
