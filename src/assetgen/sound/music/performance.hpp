#pragma once

#include <optional>

#include "assetgen/sound/music/score.hpp"
#include "assetgen/sound/synth/stereo.hpp"

namespace zygote::synth {

/// In LUFS. With the rising layer a tune is about 2.5 louder.
inline constexpr float kBaseLoudness = -22;
inline constexpr float kRiseLoudness = -23;

enum class Layer { Base, Rise };

/// One layer of a score, as a seamless loop at its loudness. Nothing if the layer has no notes.
std::optional<Stereo> perform(const Score& score, Layer layer);

}  // namespace zygote::synth
