// Turns the bars that one part plays in one section into notes. doc/sound.md has the notation.
#pragma once

#include <string>
#include <vector>

#include "assetgen/sound/music/harmony.hpp"

namespace zygote::synth {

/// Times are in beats.
struct Note {
  double start = 0;
  double length = 0;
  int pitch = 0;
  float force = 1;
};

/// Its words share the bar's time equally.
struct Bar {
  std::vector<std::string> words;
  int transposition = 0;  ///< In semitones, of the pitches that it names.
};

/// What a section gives all of its parts.
struct Setting {
  struct Change {
    double start;
    double end;
    Chord chord;
  };

  double beatsPerBar = 4;
  NoteSet key;
  std::vector<Change> changes;  ///< They cover the section, from beat 0.
};

/// The chords that bars of their names spell out, where "-" holds the last.
std::vector<Setting::Change> readChanges(const std::vector<Bar>& bars, double beatsPerBar);

/// The bars, repeated to fill the section. Chord tones are chosen around `centre`, and led on from `voicing`, which is
/// updated. A written note that clashes with its chord is an Error.
std::vector<Note> readLine(const std::vector<Bar>& bars, const Setting& setting, int centre, Voicing& voicing);

}  // namespace zygote::synth
