// Pitches, keys and chords, as a score spells them. A word that can't be read is an Error.
#pragma once

#include <bitset>
#include <string_view>
#include <vector>

namespace zygote::synth {

inline constexpr int kOctave = 12;

/// Some of the twelve notes, in every octave. Bit 0 is C.
struct NoteSet {
  std::bitset<kOctave> notes;

  bool has(int pitch) const { return notes[static_cast<std::size_t>((pitch % kOctave + kOctave) % kOctave)]; }
  /// The first of its pitches above this one.
  int above(int pitch) const;
};

struct Chord {
  NoteSet tones;
  int bass = 0;  ///< From 0 to 11, as is the fifth.
  int fifth = 0;
};

/// "c4" is 60; "f#3", "bb5".
int parsePitch(std::string_view word);
/// "D", "Bbmaj7", "F#m", "F/A".
Chord parseChord(std::string_view word);
/// "d" and "dorian".
NoteSet parseKey(std::string_view tonic, std::string_view mode);

/// The pitch nearest to `centre` that is this note in some octave.
int nearest(int note, int centre);

/// Four neighbouring tones of a chord, from the lowest up.
using Voicing = std::vector<int>;

/// The voicing that the voices reach from the last one, if any, by the least movement, without straying from `centre`.
Voicing leadVoices(const Voicing& previous, const Chord& chord, int centre);

/// Whether a note would sound wrong over a chord. A note outside it must be in the key, must not contradict a note
/// that the chord has raised, and may rub a semitone above one of its tones only in passing.
bool clashes(int pitch, const Chord& chord, const NoteSet& key, bool passing);

}  // namespace zygote::synth
