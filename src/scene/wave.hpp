// A wave that travels down a chain of joints, as it does down a flagellum, turned into ordinary keys.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "scene/key_file.hpp"

namespace zygote {

/// kWaveSettings says what each means. Angles are degrees, since the animator types them and the file records them.
struct Wave {
  float amplitude = 8;
  float growth = 2.5F;
  float wavelength = 0.9F;
  float plane = 0;
  float roundness = 0;
  int beats = 1;
  int spacing = 2;
  float phase = 0;

  bool operator==(const Wave&) const = default;
};

/// One of a Wave's numbers, declared once for the editor's panel, its flags and the comment in the file.
struct WaveSetting {
  const char* name;
  const char* help;
  float min;
  float max;
  float Wave::*real = nullptr;
  int Wave::*whole = nullptr;

  float get(const Wave& wave) const { return whole ? static_cast<float>(wave.*whole) : wave.*real; }
  /// Keeps it within its range.
  void set(Wave& wave, float value) const;
};

inline constexpr std::array<WaveSetting, 8> kWaveSettings{{
    {"Amplitude", "How many degrees the first joint swings each way", 0, 60, &Wave::amplitude},
    {"Growth", "The last joint swings this many times as far as the first", 0, 8, &Wave::growth},
    {"Wavelength", "From crest to crest, in lengths of the chain", 0.1F, 4, &Wave::wavelength},
    {"Plane", "In degrees: 0 swings about y, and 90 about x", -180, 180, &Wave::plane},
    {"Roundness", "At 0 the wave is flat, and at 1 or -1 a corkscrew", -1, 1, &Wave::roundness},
    {"Beats", "How many in one loop of the clip", 1, 16, nullptr, &Wave::beats},
    {"Spacing", "Frames from one key to the next", 1, 12, nullptr, &Wave::spacing},
    {"Phase", "In degrees of a beat: how far each limb is behind the one before, or a lone limb behind the clip", -360,
     360, &Wave::phase},
}};

/// A run of joints with no fork in it, root first.
struct Limb {
  std::vector<std::size_t> joints;
  bool forks = false;  ///< Other limbs hang on its end.
};

/// Cuts some of a model's joints, in the model's order, into limbs.
std::vector<Limb> limbsOf(const Model& model, std::span<const std::size_t> joints);

/// Whether the joint is free to turn about an axis that the wave swings about.
bool swings(const Wave& wave, const Joint& joint);

/// Gives each limb of `joints` a wave of its own, in place of its angles about x and y, and records the settings in a
/// comment for each. A joint that the wave can't swing keeps its keys.
void applyWave(KeyFile& keys, const Model& model, std::span<const std::size_t> joints, const Wave& wave);

/// The settings that `applyWave` last recorded for these joints.
std::optional<Wave> recordedWave(const KeyFile& keys, const Model& model, std::span<const std::size_t> joints);

/// A joint and all the joints below it.
std::vector<std::size_t> chainFrom(const Model& model, std::size_t joint);

}  // namespace zygote
