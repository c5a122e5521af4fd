#pragma once

#include <string_view>

#include "assetgen/sound/synth/sources.hpp"

namespace zygote::synth {

/// One note, as an instrument is asked for it.
struct Touch {
  float frequency;
  float seconds;  ///< How long it is held. The sound may ring on.
  Random& random;
};

struct Instrument {
  std::string_view name;
  Signal (*play)(const Touch& touch);
  bool wide = false;  ///< Played once for each ear, as a section of players is heard.
};

/// An unknown name is an Error.
const Instrument& findInstrument(std::string_view name);

}  // namespace zygote::synth
