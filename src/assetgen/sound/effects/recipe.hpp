// Sound effects. To add one, write its function and list it in the table at the end of the same file.
#pragma once

#include <string_view>
#include <vector>

#include "assetgen/sound/synth/sources.hpp"
#include "assetgen/sound/synth/stereo.hpp"

namespace zygote::synth {

// An effect's loudest moment, in LUFS. The more often it is heard, the quieter it is.
inline constexpr float kConstant = -25;
inline constexpr float kFrequent = -22;
inline constexpr float kNotable = -19;
inline constexpr float kDramatic = -15;

/// Where an effect is heard.
struct Space {
  Room room;
  float reverb;
  float muffling;  ///< The water, or the air, takes away what is above this frequency.
};

inline constexpr Space kClose{{0.35F, 2500}, 0.22F, 3600};
inline constexpr Space kChamber{{0.9F, 2800}, 0.35F, 3600};
inline constexpr Space kCavern{{2.2F, 4000}, 0.55F, 5000};
inline constexpr Space kOpenAir{{0.4F, 6000}, 0.12F, 10000};
inline constexpr Space kValley{{1.8F, 6000}, 0.45F, 9000};

/// A loop is made this much too long, and fades across itself.
inline constexpr float kOverlapSeconds = 1;

struct Recipe {
  std::string_view name;
  Signal (*make)(Random& random);
  float loudness;
  Space space;
  float loopSeconds = 0;  ///< For a loop: whatever is made past this length is laid over the beginning.
};

std::vector<Recipe> playerRecipes();
std::vector<Recipe> swimmingRecipes();
std::vector<Recipe> rewardRecipes();
std::vector<Recipe> enemyRecipes();
std::vector<Recipe> caveRecipes();
std::vector<Recipe> organRecipes();
std::vector<Recipe> signalRecipes();
std::vector<Recipe> obstaclesRecipes();
std::vector<Recipe> mayariRecipes();
std::vector<Recipe> allRecipes();

/// The effect, muffled, in its space and at its loudness.
Stereo cook(const Recipe& recipe);

/// An instrument of the music playing pitches such as "d5 a5", one every `step` seconds, each held for `held`.
Signal melody(std::string_view instrument, std::string_view pitches, float step, float held, Random& random);

/// Water or air being pushed aside: a band of noise that swells and dies as it glides.
Signal whoosh(float seconds, const Glide& centre, float attack, Random& random);

}  // namespace zygote::synth
