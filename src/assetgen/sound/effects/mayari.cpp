// Mayari: a valley in a dream. Whatever has a pitch keeps to the five notes of her music.
#include "assetgen/sound/effects/recipe.hpp"

namespace zygote::synth {
namespace {

constexpr float kLoopSeconds = 4;
constexpr float kMadeSeconds = kLoopSeconds + kOverlapSeconds;
constexpr float kBirdSeconds = 12;

Signal softStep(Random& random) {
  return whoosh(0.13F, {{0, 1500}, {0.13F, 2800}}, 0.015F, random).level(-5) + thump(0.08F, 170).level(0);
}

Signal softLand(Random& random) {
  return thump(0.18F, 105).level(0) + whoosh(0.28F, {{0, 2400}, {0.28F, 900}}, 0.01F, random).level(-6);
}

Signal floatStart(Random& random) {
  return whoosh(0.5F, {{0, 500}, {0.5F, 2400}}, 0.12F, random).level(-4) +
         melody("harp", "g4 d5 a5", 0.05F, 0.1F, random).struck(0.004F).level(0);
}

Signal floatSpent(Random& random) {
  return tone(0.45F, {{0, 587}, {0.45F, 330}}).struck(0.03F).level(0) +
         whoosh(0.45F, {{0, 1800}, {0.45F, 450}}, 0.04F, random).level(-5);
}

Signal floating(Random& random) {
  const auto glimmer = [](int pitch, float rate) { return tone(kMadeSeconds, frequencyOf(pitch)).tremolo(rate, 0.8F); };
  const Signal air = noise(kMadeSeconds, random).bandPass(1300, 2).lowPass(2500).tremolo(1.5F, 0.3F).level(0) +
                     glimmer(74, 3).level(-12) + glimmer(81, 4.25F).level(-14) + glimmer(88, 5.5F).level(-19);
  return air.swell(kOverlapSeconds, kOverlapSeconds);
}

Signal day(Random& random) {
  return melody("harp", "g3 d4 g4 a4 b4 d5 g5", 0.05F, 0.2F, random).level(0) +
         whoosh(0.9F, {{0, 500}, {0.6F, 4000}}, 0.35F, random).level(-11);
}

Signal night(Random& random) {
  return melody("glass", "e6 b5 a5 e5 b4", 0.08F, 0.1F, random).level(0) +
         whoosh(1, {{0, 3400}, {0.8F, 300}}, 0.15F, random).level(-9);
}

Signal plant(Random& random) {
  const Signal stem =
      tone(0.5F, {{0, 110}, {0.5F, 294}}, bright).lowPass({{0, 300}, {0.5F, 1100}}, 3).tremolo(28, 0.7F);
  return whoosh(0.7F, 3200, 0.2F, random).tremolo({{0, 15}, {0.7F, 26}}, 0.7F).level(-2) +
         stem.swell(0.2F, 0.2F).level(0);
}

Signal boulderThud(Random& random) {
  return thump(0.5F, 56).driven(3).level(0) + ring(170, {{1, 0, 0.2F}, {1.6F, -2, 0.15F}, {2.7F, -5, 0.1F}}).level(-4) +
         whoosh(0.5F, {{0, 1100}, {0.5F, 400}}, 0.003F, random).tremolo(31, 0.7F).level(-7);
}

Signal boulderRoll(Random& random) {
  Signal rumble = noise(kMadeSeconds, random).lowPass(170, 1.5F).tremolo(3.25F, 0.45F).level(0) +
                  noise(kMadeSeconds, random).bandPass(430, 1.5F).lowPass(900).tremolo(7.5F, 0.6F).level(-8);
  for (int pebble = 0; pebble < 36; ++pebble) {
    const Signal crunch = whoosh(0.04F, random.between(600, 1800), 0.002F, random);
    rumble += crunch.level(random.between(-22, -12)).after(random.between(0, kLoopSeconds));
  }
  return rumble.swell(kOverlapSeconds, kOverlapSeconds);
}

Signal comeBack(Random& random) {
  constexpr float kGather = 0.4F;
  const Signal gather = ring(587, {{1, 0, kGather}, {1.5F, -3, kGather}}, 0.01F).level(0) +
                        whoosh(kGather, {{0, 3000}, {kGather, 700}}, 0.01F, random).level(-4);
  return gather.reversed().level(-3) + melody("kalimba", "g5", 0, 0.1F, random).level(0).after(kGather);
}

Signal shard(Random& random) {
  return melody("glass", "g5 d6 a6 b6", 0.085F, 0.4F, random).level(0) +
         melody("harp", "g4 d5", 0.085F, 0.4F, random).level(-6);
}

Signal hint(Random& random) {
  return melody("flute", "d5 e5", 0.16F, 0.18F, random).level(0) +
         melody("kalimba", "d5 e6", 0.16F, 0.1F, random).level(-8);
}

Signal portal(Random& random) {
  constexpr float kArrival = 1;
  const Signal arrival = melody("choir", "g3 d4 b4 d5 a5", 0, 2.2F, random).swell(0, 1.6F).level(0) +
                         melody("glass", "b5 d6 g6 a6 b6", 0.14F, 0.8F, random).level(-4);
  return melody("harp", "g3 b3 d4 e4 g4 a4 b4 d5 e5 g5 a5", kArrival / 11, 0.3F, random).level(-3) +
         melody("wash", "c4", 0, kArrival, random).level(-13) + arrival.after(kArrival);
}

Signal portalHum(Random& random) {
  const auto pipe = [&](int pitch, float rate) {
    return ensemble(kMadeSeconds, frequencyOf(pitch), hollow, 0.08F, random).lowPass(800).tremolo(rate, 0.5F);
  };
  const Signal chord = pipe(43, 0.5F).level(0) + pipe(62, 0.75F).level(-4) + pipe(69, 2).level(-8);
  return chord.swell(kOverlapSeconds, kOverlapSeconds);
}

Signal birds(Random& random) {
  Signal chorus = noise(kBirdSeconds + kOverlapSeconds, random).bandPass(900, 0.7F).lowPass(1800).level(-22);
  for (const float start : {1.1F, 3.0F, 4.2F, 7.3F, 9.8F, 10.6F}) {
    const float pitch = random.between(2200, 3800);
    const float bend = random.chance(0.5F) ? 1.35F : 0.72F;
    const float pace = random.between(0.08F, 0.2F);
    const Signal chirp = tone(pace * 0.7F, {{0, pitch}, {pace * 0.7F, pitch * bend}}).swell(pace / 4, pace / 3);
    const float level = random.between(-9, 0);
    const std::size_t chirps = 2 + random.below(4);
    for (std::size_t index = 0; index < chirps; ++index) {
      chorus += chirp.level(level - static_cast<float>(index)).after(start + pace * static_cast<float>(index));
    }
  }
  return chorus.swell(kOverlapSeconds, kOverlapSeconds);
}

Signal crickets(Random& random) {
  Signal chorus = noise(kMadeSeconds, random).lowPass(400).level(-14).swell(kOverlapSeconds, kOverlapSeconds);
  for (const int calls : {5, 7}) {
    const Signal call = tone(0.16F, random.between(3700, 4600)).tremolo(28, 1).swell(0.04F, 0.05F);
    for (int index = 0; index < calls; ++index) {
      const float share = (static_cast<float>(index) + random.between(0.3F, 0.5F)) / static_cast<float>(calls);
      chorus += call.level(random.between(-9, -3)).after(share * kLoopSeconds);
    }
  }
  return chorus;
}

Signal surf(Random& random) {
  const Signal swell = noise(kMadeSeconds, random).lowPass(600).tremolo(0.25F, 0.6F).level(0) +
                       noise(kMadeSeconds, random).bandPass(1900, 0.8F).lowPass(3200).tremolo(0.5F, 0.85F).level(-9);
  return swell.swell(kOverlapSeconds, kOverlapSeconds);
}

Signal shadow(Random& random) {
  return thump(0.3F, 98).level(-2) + melody("kalimba", "g3 d4", 0.05F, 0.2F, random).level(0) +
         whoosh(0.35F, {{0, 1400}, {0.35F, 250}}, 0.02F, random).level(-6);
}

Signal waking(Random& random) {
  const Signal call = tone(1.2F, {{0, 196}, {0.45F, 330}, {1.2F, 294}}, hollow).lowPass(900).tremolo(6, 0.25F);
  return call.swell(0.3F, 0.5F).level(0) + whoosh(0.6F, {{0, 700}, {0.6F, 2200}}, 0.1F, random).level(-12);
}

Signal snore(Random& random) {
  const Signal in = tone(0.6F, {{0, 98}, {0.6F, 123}}, bright).lowPass(520).tremolo(24, 0.8F).swell(0.25F, 0.2F);
  return in.level(0) + whoosh(0.6F, {{0, 1500}, {0.6F, 600}}, 0.15F, random).level(-7).after(0.6F);
}

Signal puffer(Random& random) {
  return tone(0.45F, {{0, 147}, {0.12F, 392}, {0.45F, 587}}).tremolo(17, 0.5F).struck(0.006F).level(0) +
         thump(0.12F, 120).level(-4) + whoosh(0.3F, {{0, 700}, {0.3F, 2600}}, 0.04F, random).level(-12);
}

}  // namespace

std::vector<Recipe> mayariRecipes() {
  return {
      {"soft_step", softStep, kConstant - 5, kOpenAir},
      {"soft_land", softLand, kFrequent - 2, kOpenAir},
      {"float_start", floatStart, kFrequent, kValley},
      {"float_spent", floatSpent, kFrequent, kOpenAir},
      {"day", day, kNotable - 1, kValley},
      {"night", night, kNotable - 1, kValley},
      {"plant", plant, kFrequent + 1, kOpenAir},
      {"boulder_thud", boulderThud, kNotable + 1, kValley},
      {"return", comeBack, kNotable - 1, kValley},
      {"shard", shard, kNotable + 1, kValley},
      {"hint", hint, kNotable - 2, kValley},
      {"portal", portal, kDramatic, kValley},
      {"shadow", shadow, kFrequent, kValley},
      {"waking", waking, kFrequent, kValley},
      {"snore", snore, kFrequent - 1, kOpenAir},
      {"puffer", puffer, kNotable - 2, kOpenAir},
      {"surf", surf, kConstant, kValley, kLoopSeconds},
      {"float", floating, kConstant, kValley, kLoopSeconds},
      {"boulder_roll", boulderRoll, kFrequent, kOpenAir, kLoopSeconds},
      {"portal_hum", portalHum, kFrequent + 1, kValley, kLoopSeconds},
      {"birds", birds, kConstant - 2, kValley, kBirdSeconds},
      {"crickets", crickets, kConstant - 6, kValley, kLoopSeconds},
  };
}

}  // namespace zygote::synth
