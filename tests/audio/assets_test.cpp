// The committed files in sound/, as the game plays them.
#include <gmock/gmock.h>

#include <map>
#include <numeric>
#include <set>

#include "assetgen/sound/effects/recipe.hpp"
#include "assetgen/sound/music/performance.hpp"
#include "audio/limiter.hpp"
#include "audio/listening.hpp"
#include "audio/ogg_loop.hpp"

namespace zygote::test {
namespace {

std::set<std::string> namesIn(const Path& folder) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(sourceRoot() / folder)) {
    if (entry.is_regular_file()) names.insert(entry.path().stem().string());
  }
  return names;
}

Path soundFile(std::string_view name) {
  return sourceRoot() / "sound" / (std::string(name) + ".ogg");
}

Heard decodeWhole(const Path& file) {
  return decode(file, audio::secondsOf(audio::OggLoop(file).length()));
}

/// A coarse spectrogram of a sound's first half second, of unit length. A slight change of pitch hardly moves it.
std::vector<float> fingerprint(Heard heard) {
  constexpr std::size_t kSlices = 8;
  constexpr std::size_t kSliceInstants = 2800;
  const float threshold = peak(std::span(heard).first(std::min(heard.size(), kSlices * kSliceInstants))) / 50;
  heard.erase(heard.begin(), std::ranges::find_if(heard, [&](Vec2 instant) { return instant.x > threshold; }));
  heard.resize(kSlices * kSliceInstants, Vec2(0));
  std::vector<float> cells;
  for (int band = 0; band < 12; ++band) {
    synth::Filter filter(70 * std::pow(1.5F, static_cast<float>(band)), 3);
    for (std::size_t at = 0; at < heard.size(); ++at) {
      if (at % kSliceInstants == 0) cells.push_back(0);
      cells.back() += std::abs(filter.process(heard[at].x).band);
    }
  }
  const float length = std::sqrt(std::inner_product(cells.begin(), cells.end(), cells.begin(), 0.0F));
  for (float& cell : cells) cell /= length;
  return cells;
}

TEST(SoundAssets, EveryEffectIsFoundInTheMixAndMistakenForNoOther) {
  std::map<std::string, std::vector<float>> known;
  for (const std::string& name : namesIn("sound")) known[name] = fingerprint(decodeWhole(soundFile(name)));
  ASSERT_GE(known.size(), 40U);

  Studio studio;
  for (const std::string& name : namesIn("sound")) {
    const std::vector<float> heard = fingerprint(studio.hear(0.8F, {.cues = {{name}}}));
    const auto likeness = [&](const auto& entry) {
      return std::inner_product(heard.begin(), heard.end(), entry.second.begin(), 0.0F);
    };
    const auto best = std::ranges::max_element(known, {}, likeness);
    EXPECT_EQ(best->first, name);
    EXPECT_GT(likeness(*best), 0.9F) << name;
    studio.hush();
  }
  EXPECT_THAT(studio.warnings(), testing::IsEmpty());
}

TEST(SoundAssets, EverythingAtOnceNeverClips) {
  Soundscape storm{.music = "junction", .intensity = 1};
  for (const std::string& name : namesIn("sound")) storm.cues.insert(storm.cues.end(), 5, {name, {}, 4});
  storm.cues.push_back({"explosion", Vec3(5, 0, 0), 4});
  for (const char* name : {"water_rush", "ovum_hum", "skim", "slipstream", "jet", "tide", "giant"}) {
    storm.loops.push_back({name, {}, 4});
  }
  Studio studio;
  float highest = 0;
  for (int burst = 0; burst < 15; ++burst) highest = std::max(highest, peak(studio.hear(0.1F, storm)));
  EXPECT_GT(highest, 0.85F);
  EXPECT_LE(highest, audio::Limiter::kCeiling + 0.001F);
}

TEST(SoundAssets, EachEffectHasARecipeAndItsLoudness) {
  std::multiset<std::string> names;
  for (const synth::Recipe& recipe : synth::allRecipes()) {
    names.emplace(recipe.name);
    const synth::Stereo track{decodeWhole(soundFile(recipe.name))};
    EXPECT_NEAR(loudestMoment(track), recipe.loudness, 1) << recipe.name;
    EXPECT_LT(track.peak(), 0.9F) << recipe.name;
    if (recipe.loopSeconds == 0) {
      EXPECT_LT(peak(std::span(track.samples).last(32)), 0.001F) << recipe.name;
    }
  }
  EXPECT_THAT(names, testing::ElementsAreArray(namesIn("sound")));
}

TEST(SoundAssets, LoopingEffectsHaveNoEdgeWhereTheyJoin) {
  Studio studio;
  for (const synth::Recipe& recipe : synth::allRecipes()) {
    if (recipe.loopSeconds == 0) continue;
    const float join = recipe.loopSeconds;
    const Heard heard = studio.hear(join + 0.3F, {.loops = {{std::string(recipe.name)}}});
    EXPECT_LT(sharpestEdge(between(heard, join, join + 0.3F)), 1.5F * sharpestEdge(between(heard, 0.5F, join)))
        << recipe.name;
    studio.hush();
  }
}

TEST(SoundAssets, TheVoyagesLoopsKeepTheirLevelWhereTheyFadeAcrossThemselves) {
  const std::vector<synth::Recipe> recipes = synth::allRecipes();
  for (const std::string_view name : {"water_rush", "ovum_hum", "skim", "slipstream", "jet", "tide", "giant"}) {
    SCOPED_TRACE(name);
    const auto recipe = std::ranges::find(recipes, name, &synth::Recipe::name);
    ASSERT_NE(recipe, recipes.end());
    ASSERT_GT(recipe->loopSeconds, synth::kOverlapSeconds);
    const Heard heard = decode(soundFile(name), recipe->loopSeconds);
    const float fading = glm::length(levels(between(heard, 0, synth::kOverlapSeconds)));
    EXPECT_NEAR(synth::decibelsOf(fading / glm::length(levels(heard))), 0, 3);
  }
}

void expectLayer(const std::string& name, float seconds, float loudness) {
  SCOPED_TRACE(name);
  const Path file = soundFile("music/" + name);
  ASSERT_NEAR(audio::secondsOf(audio::OggLoop(file).length()), seconds, 0.001);
  const synth::Stereo track{decode(file, seconds + 1)};
  EXPECT_NEAR(synth::loudness(track), loudness, 0.7);
  EXPECT_LT(track.peak(), 0.9F);

  // The last chord rings on across the join, where the only edge is the attack of the first notes.
  EXPECT_GT(levels(between(track.samples, seconds - 0.05F, seconds)).x, 0.002F);
  EXPECT_LT(sharpestEdge(between(track.samples, seconds - 0.0001F, seconds + 0.0001F)),
            sharpestEdge(between(track.samples, seconds - 2, seconds - 0.01F)));
}

TEST(SoundAssets, EachTuneIsItsScoreAMinuteLongEvenlyLoudAndSeamless) {
  const Path scores = "src/assetgen/sound/scores";
  std::set<std::string> layers;
  for (const std::string& name : namesIn(scores)) {
    const synth::Score score = synth::loadScore(sourceRoot() / scores / (name + ".score"));
    const auto seconds = static_cast<float>(score.secondsOf(score.beats));
    EXPECT_GE(seconds, 60) << name;
    expectLayer(*layers.insert(name).first, seconds, synth::kBaseLoudness);
    if (std::ranges::any_of(score.parts, &synth::Part::rises)) {
      expectLayer(*layers.insert(name + "_rise").first, seconds, synth::kRiseLoudness);
    }
  }
  EXPECT_EQ(layers, namesIn("sound/music"));
  for (const char* name : {"title", "shallows", "cervix", "uterus", "junction", "oviduct", "ovum", "ending", "outset",
                           "labyrinth", "crypts", "sea", "snare", "valves", "maw", "rapids", "glands", "corona"}) {
    EXPECT_TRUE(layers.contains(name + std::string("_rise"))) << name;
  }
}

TEST(SoundAssets, TheValvesTuneKeepsTimeWithTheHeart) {
  constexpr float kHeartbeatSeconds = 1.2F;
  constexpr float kStrokeSeconds = 0.1F;
  for (const char* name : {"music/valves", "music/valves_rise"}) {
    const Heard heard = decodeWhole(soundFile(name));
    const std::size_t period = synth::samplesIn(kHeartbeatSeconds);
    const std::size_t stroke = synth::samplesIn(kStrokeSeconds);
    ASSERT_EQ(heard.size() % period, 0U) << name;
    for (std::size_t at = period; at < heard.size(); at += period) {
      EXPECT_GT(peak(std::span(heard).subspan(at, stroke)), peak(std::span(heard).subspan(at - stroke, stroke)))
          << name << " at heartbeat " << at / period;
    }
  }
}

TEST(SoundAssets, OnlyMayarisTunesAreArrangementsOfOnePiece) {
  std::map<std::size_t, std::vector<std::string>> byLength;
  for (const std::string& name : namesIn("src/assetgen/sound/scores")) {
    byLength[audio::OggLoop(soundFile("music/" + name)).length()].push_back(name);
  }
  std::erase_if(byLength, [](const auto& entry) { return entry.second.size() == 1; });
  ASSERT_EQ(byLength.size(), 1U);
  EXPECT_THAT(byLength.begin()->second, testing::ElementsAre("mayari_day", "mayari_night"));
}

}  // namespace
}  // namespace zygote::test
