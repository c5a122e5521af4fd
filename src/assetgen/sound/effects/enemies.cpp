// Each enemy has a voice of its own, and its warning rises where its strike falls. A rival whistles, a neutrophil
// gargles, antibodies tick, and the macrophage groans.
#include "assetgen/sound/effects/recipe.hpp"

namespace zygote::synth {
namespace {

constexpr float kGiantSeconds = 6;

Signal spermWarn(Random& random) {
  const Signal whistle =
      tone(0.42F, {{0, 520}, {0.42F, 1180}}, hollow).lowPass(1900).tremolo({{0, 12}, {0.42F, 30}}, 0.7F);
  return whistle.swell(0.25F, 0.06F).level(0) + whoosh(0.45F, {{0, 700}, {0.45F, 1800}}, 0.3F, random).level(-12);
}

Signal rivalShot(Random& random) {
  return tone(0.26F, {{0, 760}, {0.26F, 190}}, hollow).lowPass({{0, 2800}, {0.26F, 500}}, 2).struck(0.004F).level(0) +
         whoosh(0.2F, {{0, 1500}, {0.2F, 500}}, 0.004F, random).level(-8);
}

Signal spermStrike(Random& random) {
  return rivalShot(random).level(0) + whoosh(0.3F, {{0, 2400}, {0.3F, 450}}, 0.02F, random).level(-3) +
         thump(0.14F, 130).level(-6);
}

Signal gargle(float seconds, const Glide& pitch, const Glide& mouth) {
  return tone(seconds, pitch, bright, {9, 0.8F}).lowPass(mouth, 4).tremolo({{0, 19}, {seconds, 29}}, 0.75F);
}

Signal neutrophilWarn(Random& random) {
  return gargle(0.7F, {{0, 88}, {0.7F, 165}}, {{0, 280}, {0.7F, 1150}}).swell(0.35F, 0.1F).level(0) +
         bubbles(0.65F, 12, {{0, 250}, {0.65F, 600}}, random).level(-9);
}

Signal neutrophilStrike(Random& random) {
  return gargle(0.45F, {{0, 190}, {0.45F, 70}}, {{0, 1500}, {0.45F, 240}}).struck(0.015F).level(0) +
         whoosh(0.4F, {{0, 1200}, {0.4F, 250}}, 0.03F, random).level(-2) + bubble(150).level(-2).after(0.1F);
}

Signal neutrophilCall(Random& /*random*/) {
  const auto whoop = [](float top) {
    return gargle(0.4F, {{0, 165}, {0.16F, top}, {0.4F, top * 0.9F}}, {{0, 400}, {0.2F, 1050}, {0.4F, 500}})
        .swell(0.08F, 0.15F);
  };
  return whoop(247).level(-2) + whoop(311).level(0).after(0.36F);
}

/// A snort, and a gargle that lifts like a question.
Signal wake(Random& random) {
  const Signal snort = noise(0.2F, random).bandPass({{0, 420}, {0.2F, 900}}, 3).tremolo(26, 0.9F).swell(0.12F, 0.05F);
  const Signal query = gargle(0.5F, {{0, 110}, {0.25F, 124}, {0.5F, 294}}, {{0, 380}, {0.25F, 520}, {0.5F, 1700}});
  return snort.level(0) + query.swell(0.12F, 0.1F).level(-1).after(0.3F);
}

/// The wall gives way, and there is no warning in the cry.
Signal ambush(Random& random) {
  const auto cry = [](float top) {
    return gargle(0.6F, {{0, top * 0.7F}, {0.08F, top}, {0.6F, top * 0.75F}}, {{0, 2300}, {0.6F, 800}});
  };
  return (cry(311) + cry(440)).struck(0.1F).level(0).after(0.03F) + thump(0.35F, 75).driven(3).level(-5) +
         whoosh(0.35F, {{0, 2600}, {0.35F, 600}}, 0.003F, random).tremolo(45, 0.6F).level(0) +
         bubbles(0.6F, 18, 700, random).level(-11).after(0.08F);
}

Signal tick(float frequency) {
  return ring(frequency, {{1, 0, 0.07F}, {1.41F, -4, 0.05F}}, 0.001F);
}

Signal antibodyWarn(Random& random) {
  Signal chatter;
  float time = 0;
  for (int index = 0; index < 10; ++index) {
    const float share = static_cast<float>(index) / 10;
    chatter += tick((1350 + 800 * share) * random.between(0.96F, 1.04F)).level(8 * (share - 1)).after(time);
    time += 0.08F - 0.055F * share;
  }
  return chatter;
}

Signal antibodyStrike(Random& random) {
  return tone(0.2F, {{0, 2300}, {0.2F, 850}}).tremolo(70, 0.8F).struck(0.008F).level(0) + tick(1900).level(-2) +
         whoosh(0.2F, {{0, 3000}, {0.2F, 1200}}, 0.02F, random).level(-6);
}

/// Threads paid out from a reel that slows as the net spreads.
Signal netCast(Random& random) {
  Signal reel;
  float time = 0;
  for (int index = 0; index < 14; ++index) {
    const float share = static_cast<float>(index) / 14;
    reel += tick((1900 - 1100 * share) * random.between(0.97F, 1.03F)).level(-7 * share).after(time);
    time += 0.016F + 0.045F * share;
  }
  return reel.level(0) + whoosh(0.65F, {{0, 2800}, {0.65F, 800}}, 0.14F, random).level(-1);
}

/// Threads twang, and are drawn tight.
Signal snared(Random& random) {
  const auto thread = [](float frequency) {
    return tone(0.6F, {{0, frequency}, {0.6F, frequency * 1.35F}}, bright, {17, 1.2F})
        .bandPass({{0, 1500}, {0.6F, 600}}, 2)
        .struck(0.003F);
  };
  return thread(233).level(0) + thread(330).level(-1).after(0.08F) + thread(247).level(-1).after(0.17F) +
         tick(1100).level(-6) + whoosh(0.3F, {{0, 700}, {0.3F, 260}}, 0.02F, random).level(-7);
}

Signal groan(float seconds, const Glide& pitch, const Glide& mouth, Random& random) {
  const Signal throat = tone(seconds, pitch, bright, {6, 0.5F}) + tone(seconds, pitch, hollow, {4.3F, 0.9F});
  return throat.driven(2).lowPass(mouth, 3).tremolo(13, 0.4F).level(0) +
         noise(seconds, random).bandPass(mouth, 3).level(-9);
}

Signal macrophageWarn(Random& random) {
  return groan(1.05F, {{0, 44}, {1.05F, 82}}, {{0, 150}, {1.05F, 760}}, random).swell(0.6F, 0.12F);
}

Signal macrophageStrike(Random& random) {
  return groan(0.9F, {{0, 92}, {0.9F, 38}}, {{0, 1000}, {0.9F, 130}}, random).struck(0.02F).level(0) +
         thump(0.7F, 48).driven(3).level(-3) + whoosh(0.8F, {{0, 900}, {0.8F, 150}}, 0.04F, random).level(-2);
}

Signal macrophageRoar(Random& random) {
  const Glide mouth{{0, 200}, {0.5F, 950}, {1.7F, 170}};
  return groan(1.7F, {{0, 52}, {0.45F, 78}, {1.7F, 43}}, mouth, random).swell(0.2F, 0.9F).level(0) +
         groan(1.7F, {{0, 73}, {0.45F, 110}, {1.7F, 61}}, mouth, random).swell(0.3F, 0.9F).level(-4) +
         bubbles(1.6F, 24, 260, random).level(-12);
}

/// One slow breath, in and out. Its overtones carry it on speakers too small for its pitch.
Signal giant(Random& random) {
  const float seconds = kGiantSeconds + kOverlapSeconds;
  const Glide mouth{{kOverlapSeconds, 240}, {3.2F, 620}, {kGiantSeconds, 240}};
  const auto throat = [&](int pitch) {
    return ensemble(seconds, frequencyOf(pitch), bright, 0.2F, random).driven(2).lowPass(mouth, 3);
  };
  const Signal drone =
      throat(33).level(0) + throat(40).level(-5) + noise(seconds, random).bandPass(mouth, 4).lowPass(900).level(-10);
  return drone.tremolo(8, 0.3F).swell(kOverlapSeconds, kOverlapSeconds);
}

Signal enemyHit(Random& random) {
  return bubble(390).level(0) + thump(0.12F, 190).level(-2) + ring(1175, {{1, 0, 0.14F}, {2, -8, 0.07F}}).level(-6) +
         whoosh(0.12F, {{0, 2100}, {0.12F, 800}}, 0.002F, random).level(-4);
}

Signal explosion(Random& random) {
  return thump(0.8F, 52).driven(2.5F).level(0) + bubble(190).level(-3) +
         noise(1, random).lowPass({{0, 2600}, {0.25F, 560}, {1, 140}}).struck(0.004F).level(0) +
         bubbles(0.9F, 30, {{0, 380}, {0.9F, 1100}}, random).level(-7).after(0.05F);
}

Signal macrophageDeath(Random& random) {
  Signal sum = groan(2.4F, {{0, 98}, {2.4F, 30}}, {{0, 1000}, {2.4F, 110}}, random).swell(0.05F, 1.6F).level(-2);
  for (const float time : {0.0F, 0.4F, 0.95F}) sum += explosion(random).level(-2).after(time);
  return sum + bubbles(2, 60, {{0, 260}, {2, 1400}}, random).level(-9).after(0.9F);
}

}  // namespace

std::vector<Recipe> enemyRecipes() {
  return {
      {"sperm_warn", spermWarn, kNotable - 1, kChamber},
      {"sperm_strike", spermStrike, kNotable - 1, kChamber},
      {"rival_shot", rivalShot, kFrequent + 2, kChamber},
      {"neutrophil_warn", neutrophilWarn, kNotable + 1, kChamber},
      {"neutrophil_strike", neutrophilStrike, kNotable + 1, kChamber},
      {"neutrophil_call", neutrophilCall, kNotable, kCavern},
      {"wake", wake, kNotable, kCavern},
      {"ambush", ambush, kDramatic - 1, kChamber},
      {"antibody_warn", antibodyWarn, kNotable - 2, kChamber},
      {"antibody_strike", antibodyStrike, kNotable - 2, kChamber},
      {"net_cast", netCast, kNotable - 1, kChamber},
      {"snared", snared, kNotable, kClose},
      {"macrophage_warn", macrophageWarn, kDramatic, kChamber},
      {"macrophage_strike", macrophageStrike, kDramatic, kCavern},
      {"macrophage_roar", macrophageRoar, kDramatic + 1, kCavern},
      {"macrophage_death", macrophageDeath, kDramatic + 1, kCavern},
      {"giant", giant, kNotable - 1, kCavern, kGiantSeconds},
      {"enemy_hit", enemyHit, kNotable, kClose},
      {"explosion", explosion, kDramatic, kChamber},
  };
}

}  // namespace zygote::synth
