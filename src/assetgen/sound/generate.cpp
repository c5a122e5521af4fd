// assetgen_sound ROOT [NAME...]: makes ROOT/sound again, or only the effects and tunes that are named.
#include <fmt/format.h>

#include <functional>
#include <map>
#include <set>

#include "assetgen/generator.hpp"
#include "assetgen/sound/effects/recipe.hpp"
#include "assetgen/sound/music/performance.hpp"
#include "assetgen/sound/synth/ogg.hpp"
#include "core/text.hpp"

namespace zygote::synth {
namespace {

constexpr float kEffectQuality = 0.4F;
constexpr float kBaseQuality = 0.25F;
/// Lower, since the rising layer is never heard alone.
constexpr float kRiseQuality = 0.05F;

/// Leaves a file alone if it would not change, and prints a line about it either way.
void save(const Path& file, const Stereo& track, float quality) {
  const std::string bytes = encodeOgg(track, quality);
  const bool same = std::filesystem::exists(file) && readBytes(file, 64 * kMebibyte) == bytes;
  makeFolder(file.parent_path());
  if (!same) writeAtomically(file, bytes);
  fmt::print("{:<24}{:6.1f} s {:5} kB   {:5.1f} LUFS, {:5.1f} at most   peak {:5.1f} dB   {}\n",
             file.filename().string(), secondsIn(track.samples.size()), bytes.size() / 1000, loudness(track),
             loudestMoment(track), decibelsOf(track.peak()), same ? "unchanged" : "written");
}

void saveTune(const Path& scoreFile, const Path& folder) {
  const Score score = loadScore(scoreFile);
  const std::string name = scoreFile.stem();
  if (const auto base = perform(score, Layer::Base)) save(folder / (name + ".ogg"), *base, kBaseQuality);
  if (const auto rise = perform(score, Layer::Rise)) save(folder / (name + "_rise.ogg"), *rise, kRiseQuality);
}

void generate(const Path& root, const std::set<std::string>& wanted) {
  std::map<std::string, std::function<void()>> jobs;
  for (const Recipe& recipe : allRecipes()) {
    const std::string name(recipe.name);
    jobs[name] = [=] { save(root / "sound" / (name + ".ogg"), cook(recipe), kEffectQuality); };
  }
  for (const auto& entry : std::filesystem::directory_iterator(root / "src/assetgen/sound/scores")) {
    const Path& file = entry.path();
    if (file.extension() == ".score") jobs[file.stem()] = [=] { saveTune(file, root / "sound/music"); };
  }
  for (const std::string& name : wanted) {
    if (!jobs.contains(name)) throw Error("there is no effect or tune " + inQuotes(name));
  }
  for (const auto& [name, job] : jobs) {
    if (wanted.empty() || wanted.contains(name)) job();
  }
}

}  // namespace
}  // namespace zygote::synth

void zygote::generateAssets(const Path& root, const std::set<std::string>& words) {
  synth::generate(root, words);
}
