#include "assetgen/sound/effects/recipe.hpp"

#include <algorithm>

#include "assetgen/sound/music/harmony.hpp"
#include "assetgen/sound/music/instruments.hpp"
#include "audio/signal.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace zygote::synth {
namespace {

constexpr float kMaxPeak = 0.8F;
constexpr float kLowestFrequency = 32;
/// Room for the filters to ring out.
constexpr float kTailSeconds = 0.1F;

}  // namespace

std::vector<Recipe> allRecipes() {
  std::vector<Recipe> all;
  for (const std::vector<Recipe>& group :
       {playerRecipes(), swimmingRecipes(), rewardRecipes(), enemyRecipes(), caveRecipes(), organRecipes(),
        signalRecipes(), obstaclesRecipes(), mayariRecipes()}) {
    all.insert(all.end(), group.begin(), group.end());
  }
  return all;
}

Stereo cook(const Recipe& recipe) {
  // Seeded by its name alone, so that adding one effect changes no other.
  Random random(StateHash().add(recipe.name).value());
  const Signal wave = recipe.make(random);
  Stereo track;
  track.add((wave + Signal(wave.seconds() + kTailSeconds)).highPass(kLowestFrequency).lowPass(recipe.space.muffling), 0,
            panned(0));
  track.add(reverberate(track, recipe.space.room), recipe.space.reverb);
  if (recipe.loopSeconds > 0) {
    track.wrap(samplesIn(recipe.loopSeconds));
    const std::vector<Vec2> seam(track.samples.begin(), track.samples.begin() + audio::kLoopSeam);
    track.samples.insert(track.samples.end(), seam.begin(), seam.end());
  } else {
    track.trim();
  }
  track.amplify(std::min(gainOf(recipe.loudness - loudestMoment(track)), kMaxPeak / track.peak()));
  return track;
}

Signal melody(std::string_view instrument, std::string_view pitches, float step, float held, Random& random) {
  Signal sum;
  float start = 0;
  for (const std::string_view word : splitWords(pitches)) {
    if (word != ".") {
      sum += findInstrument(instrument).play({frequencyOf(parsePitch(word)), held, random}).level(0).after(start);
    }
    start += step;
  }
  return sum;
}

Signal whoosh(float seconds, const Glide& centre, float attack, Random& random) {
  return noise(seconds, random).bandPass(centre, 1.4F).bandPass(centre, 0.8F).struck(attack);
}

}  // namespace zygote::synth
