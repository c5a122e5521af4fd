#include "assetgen/sound/music/line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace zygote::synth {
namespace {

constexpr float kAccent = 1.4F;
constexpr float kGhost = 0.5F;
/// In beats: less than any note, and more than any rounding.
constexpr double kInstant = 1e-6;

/// A word of a bar, with the holds that follow it.
struct Stroke {
  std::string_view word;
  double start = 0;
  double end = 0;
  int transposition = 0;
};

std::vector<Stroke> strokesOf(const std::vector<Bar>& bars, std::size_t count, double beatsPerBar) {
  std::vector<Stroke> strokes;
  for (std::size_t index = 0; index < count; ++index) {
    const Bar& bar = bars[index % bars.size()];
    const double step = beatsPerBar / static_cast<double>(bar.words.size());
    double time = static_cast<double>(index) * beatsPerBar;
    for (const std::string& word : bar.words) {
      if (word != "-") strokes.push_back({word, time, time, bar.transposition});
      if (strokes.empty()) throw Error("'-' has nothing before it to hold");
      strokes.back().end = time += step;
    }
  }
  return strokes;
}

bool takeMark(std::string_view& word, char mark) {
  const bool marked = word.size() > 1 && word.ends_with(mark);
  if (marked) word.remove_suffix(1);
  return marked;
}

bool isWritten(std::string_view word) {
  return word[0] >= 'a' && word[0] <= 'g';
}

/// What a word that names no pitch means over a chord.
std::vector<int> chordPitches(std::string_view word, const Chord& chord, const Voicing& voicing, int centre) {
  const int bass = nearest(chord.bass, centre);
  if (word == "x") return {centre};
  if (word == "R") return {bass};
  if (word == "O") return {bass + kOctave};
  if (word == "F") return {nearest(chord.fifth, bass + kOctave / 2)};
  // Dropping the second voice by an octave opens the chord out.
  if (word == "*") return {voicing[2] - kOctave, voicing[0], voicing[1], voicing[3]};
  if (word.size() != 1 || word[0] < '1' || word[0] > '9') throw Error(inQuotes(word) + " is not a note");
  int pitch = voicing[0];
  for (char rung = '1'; rung < word[0]; ++rung) pitch = chord.tones.above(pitch);
  return {pitch};
}

/// A voice that keeps its pitch when the chord changes under one stroke is not played again.
void addOrTie(std::vector<Note>& notes, const Note& note) {
  const auto held = std::ranges::find_if(notes, [&](const Note& earlier) {
    return earlier.pitch == note.pitch && std::abs(earlier.start + earlier.length - note.start) < kInstant;
  });
  if (held == notes.end()) {
    notes.push_back(note);
  } else {
    held->length += note.length;
  }
}

std::vector<Note> notesOf(Stroke stroke, const Setting& setting, const std::vector<Voicing>& voicings, int centre) {
  const bool leans = takeMark(stroke.word, '~');
  const float force = takeMark(stroke.word, '!') ? kAccent : takeMark(stroke.word, '?') ? kGhost : 1;
  std::vector<Note> notes;
  for (std::size_t index = 0; index < setting.changes.size(); ++index) {
    const Setting::Change& change = setting.changes[index];
    const double start = std::max(stroke.start, change.start);
    const double length = std::min(stroke.end, change.end) - start;
    if (length < kInstant) continue;
    const bool written = isWritten(stroke.word);
    for (const int pitch : written ? std::vector{parsePitch(stroke.word) + stroke.transposition}
                                   : chordPitches(stroke.word, change.chord, voicings[index], centre)) {
      if (written && clashes(pitch, change.chord, setting.key, leans || length < 1 - kInstant)) {
        throw Error(fmt::format("{} clashes with the chord in bar {} of the section", inQuotes(stroke.word),
                                1 + std::floor(start / setting.beatsPerBar + kInstant)));
      }
      addOrTie(notes, {start, length, pitch, force});
    }
  }
  return notes;
}

}  // namespace

std::vector<Setting::Change> readChanges(const std::vector<Bar>& bars, double beatsPerBar) {
  std::vector<Setting::Change> changes;
  for (const Stroke& stroke : strokesOf(bars, bars.size(), beatsPerBar)) {
    changes.push_back({stroke.start, stroke.end, parseChord(stroke.word)});
  }
  return changes;
}

std::vector<Note> readLine(const std::vector<Bar>& bars, const Setting& setting, int centre, Voicing& voicing) {
  const auto count = static_cast<std::size_t>(std::lround(setting.changes.back().end / setting.beatsPerBar));
  if (count % bars.size() != 0) {
    throw Error(fmt::format("{} bars do not go evenly into a section of {}", bars.size(), count));
  }
  std::vector<Voicing> voicings;
  for (const Setting::Change& change : setting.changes) {
    voicing = leadVoices(voicing, change.chord, centre);
    voicings.push_back(voicing);
  }
  std::vector<Note> notes;
  for (const Stroke& stroke : strokesOf(bars, count, setting.beatsPerBar)) {
    if (stroke.word == ".") continue;
    for (const Note& note : notesOf(stroke, setting, voicings, centre)) notes.push_back(note);
  }
  return notes;
}

}  // namespace zygote::synth
