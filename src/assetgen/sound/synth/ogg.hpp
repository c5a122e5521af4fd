#pragma once

#include <string>

#include "assetgen/sound/synth/stereo.hpp"

namespace zygote::synth {

/// The bytes of an Ogg Vorbis file, the same every time. `quality` runs from -0.1 to 1.
std::string encodeOgg(const Stereo& track, float quality, float rate = kRate);

}  // namespace zygote::synth
