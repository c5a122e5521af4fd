// A piece of music, read from a .score file. doc/sound.md has the format.
#pragma once

#include <string>
#include <vector>

#include "assetgen/sound/music/instruments.hpp"
#include "assetgen/sound/music/line.hpp"
#include "core/error.hpp"

namespace zygote::synth {

struct Part {
  std::string name;
  const Instrument* instrument = nullptr;
  bool rises = false;  ///< It belongs to the layer that is heard in combat and in the race.
  int centre = 60;     ///< The pitch around which it plays chords.
  float level = 0;     ///< Its loudness while it plays, against the other parts of its layer.
  float pan = 0;
  float reverb = 0.5F;
  float echo = 0;
  std::vector<Note> notes;
};

struct Score {
  double tempo = 90;  ///< Beats a minute.
  float room = 3;     ///< Seconds of reverberation.
  double beats = 0;
  std::vector<Part> parts;

  double secondsOf(double count) const { return count * 60 / tempo; }
};

Score loadScore(const Path& file);

}  // namespace zygote::synth
