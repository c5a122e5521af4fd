#include "assetgen/sound/music/harmony.hpp"

#include <cstdlib>
#include <limits>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"

namespace zygote::synth {
namespace {

constexpr std::size_t kVoices = 4;

using Intervals = std::vector<int>;
using IntervalTable = std::map<std::string_view, Intervals>;

/// The third entry of each is its fifth.
const IntervalTable kQualities{
    {"", {0, 4, 7}},        {"m", {0, 3, 7}},        {"dim", {0, 3, 6}},      {"sus2", {0, 2, 7}},
    {"sus4", {0, 5, 7}},    {"6", {0, 4, 7, 9}},     {"m6", {0, 3, 7, 9}},    {"7", {0, 4, 7, 10}},
    {"m7", {0, 3, 7, 10}},  {"maj7", {0, 4, 7, 11}}, {"m7b5", {0, 3, 6, 10}}, {"7sus4", {0, 5, 7, 10}},
    {"add9", {0, 4, 7, 2}}, {"madd9", {0, 3, 7, 2}},
};

const IntervalTable kModes{
    {"major", {0, 2, 4, 5, 7, 9, 11}},  {"minor", {0, 2, 3, 5, 7, 8, 10}},    {"dorian", {0, 2, 3, 5, 7, 9, 10}},
    {"lydian", {0, 2, 4, 6, 7, 9, 11}}, {"phrygian", {0, 1, 3, 5, 7, 8, 10}}, {"mixolydian", {0, 2, 4, 5, 7, 9, 10}},
};

/// Takes a letter and its accidental off the front, and returns how far above C they are: from -1 to 12.
int takeNote(std::string_view& text) {
  constexpr std::string_view kWhiteKeys = "c d ef g a b";
  const std::size_t letter = text.empty() ? std::string_view::npos : kWhiteKeys.find(lowercase(text.substr(0, 1)));
  if (letter == std::string_view::npos) throw Error(inQuotes(text) + " does not start with a note from A to G");
  text.remove_prefix(1);
  const int accidental = text.starts_with('#') ? 1 : text.starts_with('b') ? -1 : 0;
  if (accidental != 0) text.remove_prefix(1);
  return static_cast<int>(letter) + accidental;
}

int wholeNote(std::string_view word) {
  std::string_view rest = word;
  const int note = takeNote(rest);
  if (!rest.empty()) throw Error(inQuotes(word) + " is not a note");
  return (note + kOctave) % kOctave;
}

const Intervals& lookUp(const IntervalTable& table, std::string_view name, const std::string& what) {
  const auto found = table.find(name);
  if (found == table.end()) throw Error(inQuotes(name) + " is not a " + what);
  return found->second;
}

NoteSet notesFrom(int root, const Intervals& intervals) {
  NoteSet set;
  for (const int interval : intervals) set.notes.set(static_cast<std::size_t>((root + interval) % kOctave));
  return set;
}

}  // namespace

int NoteSet::above(int pitch) const {
  return has(pitch + 1) ? pitch + 1 : above(pitch + 1);
}

int parsePitch(std::string_view word) {
  std::string_view octave = word;
  const int note = takeNote(octave);
  if (octave.size() != 1 || octave[0] < '0' || octave[0] > '8') {
    throw Error(inQuotes(word) + " needs an octave from 0 to 8, as in c4");
  }
  return note + kOctave * (octave[0] - '0' + 1);
}

Chord parseChord(std::string_view word) {
  const std::size_t slash = word.find('/');
  std::string_view quality = word.substr(0, slash);
  const int root = (takeNote(quality) + kOctave) % kOctave;
  const Intervals intervals = lookUp(kQualities, quality, "kind of chord");
  return {.tones = notesFrom(root, intervals),
          .bass = slash == std::string_view::npos ? root : wholeNote(word.substr(slash + 1)),
          .fifth = (root + intervals[2]) % kOctave};
}

NoteSet parseKey(std::string_view tonic, std::string_view mode) {
  return notesFrom(wholeNote(tonic), lookUp(kModes, mode, "mode"));
}

int nearest(int note, int centre) {
  return note + (centre - note + kOctave / 2) / kOctave * kOctave;
}

Voicing leadVoices(const Voicing& previous, const Chord& chord, int centre) {
  constexpr int kHarshTopCost = 40;
  Voicing best;
  int bestCost = std::numeric_limits<int>::max();
  for (int lowest = chord.tones.above(centre - kOctave - 2); lowest <= centre; lowest = chord.tones.above(lowest)) {
    Voicing voicing{lowest};
    while (voicing.size() < kVoices) voicing.push_back(chord.tones.above(voicing.back()));
    int cost = std::abs(voicing.front() + voicing.back() - 2 * centre);
    for (std::size_t voice = 0; voice < previous.size(); ++voice) cost += std::abs(voicing[voice] - previous[voice]);
    if (voicing[kVoices - 1] - voicing[kVoices - 2] == 1) cost += kHarshTopCost;
    if (cost >= bestCost) continue;
    bestCost = cost;
    best = voicing;
  }
  return best;
}

bool clashes(int pitch, const Chord& chord, const NoteSet& key, bool passing) {
  if (chord.tones.has(pitch)) return false;
  const bool raisedByChord = chord.tones.has(pitch + 1) && !key.has(pitch + 1);
  return !key.has(pitch) || raisedByChord || (!passing && chord.tones.has(pitch - 1));
}

}  // namespace zygote::synth
