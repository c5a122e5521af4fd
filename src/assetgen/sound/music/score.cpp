#include "assetgen/sound/music/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "core/file.hpp"
#include "core/text.hpp"

namespace zygote::synth {
namespace {

using Words = std::span<const std::string_view>;

/// Bars as they were written, which are read only once their section is whole.
struct Staff {
  std::vector<Bar> bars;
  int line = 0;
  bool inherited = false;
};

struct Section {
  std::string name;
  int line = 0;
  NoteSet key;
  float force = 1;
  std::map<std::string, Staff> staves;  ///< By part, and one named "chords".
};

std::string_view wordAt(Words words, std::size_t index) {
  if (index >= words.size()) throw Error("the line ends too soon after " + inQuotes(words.back()));
  return words[index];
}

float numberIn(std::string_view word, float low, float high) {
  const std::optional<double> number = parseNumber(word);
  if (!number || *number < low || *number > high) {
    throw Error(fmt::format("{} is not a number from {} to {}", inQuotes(word), low, high));
  }
  return static_cast<float>(*number);
}

Part readPart(Words words) {
  Part part{.name = std::string(wordAt(words, 1)), .rises = words[0] == "rise"};
  part.instrument = &findInstrument(wordAt(words, 2));
  for (std::size_t at = 3; at < words.size(); at += 2) {
    const std::string_view value = wordAt(words, at + 1);
    if (words[at] == "around") {
      part.centre = parsePitch(value);
    } else if (words[at] == "level") {
      part.level = numberIn(value, -40, 10);
    } else if (words[at] == "pan") {
      part.pan = numberIn(value, -1, 1);
    } else if (words[at] == "reverb") {
      part.reverb = numberIn(value, 0, 2);
    } else if (words[at] == "echo") {
      part.echo = numberIn(value, 0, 1);
    } else {
      throw Error(inQuotes(words[at]) + " is not one of around, level, pan, reverb and echo");
    }
  }
  return part;
}

class ScoreReader {
 public:
  Score read(const Path& file) {
    const std::string text = readText(file);
    try {
      for (const std::string_view line : splitLines(text)) {
        ++line_;
        const std::vector<std::string_view> words = splitWords(line);
        if (!words.empty() && !words[0].starts_with('#')) readStatement(words);
      }
      if (sections_.empty()) throw Error("there is no section");
      for (const Section& section : sections_) append(section);
    } catch (const Error& error) {
      throw Error(file, line_, error.what());
    }
    return score_;
  }

 private:
  void readStatement(Words words) {
    const std::string keyword(words[0]);
    const std::string_view first = wordAt(words, 1);
    if (keyword == "tempo") {
      score_.tempo = numberIn(first, 30, 400);
    } else if (keyword == "beats") {
      beatsPerBar_ = numberIn(first, 1, 16);
    } else if (keyword == "room") {
      score_.room = numberIn(first, 0.2F, 10);
    } else if (keyword == "key") {
      key_ = parseKey(first, wordAt(words, 2));
    } else if (keyword == "part" || keyword == "rise") {
      score_.parts.push_back(readPart(words));
    } else if (keyword == "phrase") {
      appendBars(phrases_[std::string(first)], words.subspan(2));
    } else if (keyword == "section") {
      openSection(words);
    } else if (sections_.empty()) {
      throw Error(inQuotes(keyword) + " means nothing before the first section");
    } else if (keyword == "force") {
      sections_.back().force = numberIn(first, 0.1F, 2);
    } else {
      extendStaff(keyword, words.subspan(1));
    }
  }

  void openSection(Words words) {
    Section section{.name = std::string(words[1]), .line = line_, .key = key_};
    if (words.size() > 2) {
      if (words[2] != "like") throw Error("only 'like' may follow the name of a section");
      const auto model = std::ranges::find(sections_, wordAt(words, 3), &Section::name);
      if (model == sections_.end()) throw Error("there is no earlier section " + inQuotes(words[3]));
      section.staves = model->staves;
      for (auto& [name, staff] : section.staves) staff.inherited = true;
    }
    sections_.push_back(section);
  }

  void extendStaff(const std::string& name, Words words) {
    if (name != "chords" && std::ranges::count(score_.parts, name, &Part::name) == 0) {
      throw Error("there is no part " + inQuotes(name));
    }
    Staff& staff = sections_.back().staves[name];
    if (staff.inherited || staff.bars.empty()) staff = {.line = line_};
    appendBars(staff.bars, words);
  }

  void appendBars(std::vector<Bar>& bars, Words words) const {
    while (true) {
      const Words bar(words.begin(), std::ranges::find(words, "|"));
      if (bar.empty()) throw Error("a bar is empty; write '.' for a rest");
      if (bar.size() == 1 && bar[0].starts_with('@')) {
        for (const Bar& quoted : quote(bar[0].substr(1))) bars.push_back(quoted);
      } else {
        bars.push_back({.words = {bar.begin(), bar.end()}});
      }
      if (bar.size() == words.size()) return;
      words = words.subspan(bar.size() + 1);
    }
  }

  /// "theme", or "theme-12" for the same an octave lower.
  std::vector<Bar> quote(std::string_view reference) const {
    const std::size_t sign = reference.find_first_of("+-");
    const auto phrase = phrases_.find(std::string(reference.substr(0, sign)));
    if (phrase == phrases_.end()) throw Error("there is no phrase " + inQuotes(reference));
    std::vector<Bar> bars = phrase->second;
    if (sign == std::string_view::npos) return bars;
    for (Bar& bar : bars) bar.transposition += static_cast<int>(numberIn(reference.substr(sign), -36, 36));
    return bars;
  }

  void append(const Section& section) {
    const auto chords = section.staves.find("chords");
    line_ = chords == section.staves.end() ? section.line : chords->second.line;
    if (chords == section.staves.end()) throw Error("this section has no chords");
    const Setting setting{beatsPerBar_, section.key, readChanges(chords->second.bars, beatsPerBar_)};
    for (Part& part : score_.parts) {
      const auto staff = section.staves.find(part.name);
      if (staff == section.staves.end()) continue;
      line_ = staff->second.line;
      for (const Note& note : readLine(staff->second.bars, setting, part.centre, voicings_[part.name])) {
        part.notes.push_back({score_.beats + note.start, note.length, note.pitch, note.force * section.force});
      }
    }
    score_.beats += setting.changes.back().end;
  }

  Score score_;
  int line_ = 0;  ///< The one to blame for an Error.
  double beatsPerBar_ = 4;
  NoteSet key_ = parseKey("c", "major");
  std::map<std::string, std::vector<Bar>> phrases_;
  std::vector<Section> sections_;
  std::map<std::string, Voicing> voicings_;  ///< Where each part's voices were left.
};

}  // namespace

Score loadScore(const Path& file) {
  return ScoreReader().read(file);
}

}  // namespace zygote::synth
