#include "scene/key_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/file.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr int kMaxKeyWarnings = 50;

std::optional<Interpolation> interpolationNamed(std::string_view word) {
  const auto* const found = std::ranges::find(kInterpolationNames, lowercase(word));
  if (found == kInterpolationNames.end()) return std::nullopt;
  return static_cast<Interpolation>(found - kInterpolationNames.begin());
}

/// How many words come before those that may follow the angles, such as "z=10" and "smooth". These are no numbers,
/// so a line that ends in its angles has none, whatever its joint is called.
std::size_t countUpToOptions(const std::vector<std::string_view>& words) {
  std::size_t count = words.size();
  while (count > 0 && (words[count - 1].find('=') != std::string_view::npos || interpolationNamed(words[count - 1])))
    --count;
  return count;
}

/// What follows a joint's name.
std::string spellValues(const JointKey& key) {
  std::string text = fmt::format("{} {}", key.values.angles.x, key.values.angles.y);
  for (std::size_t axis = kAxisZ; axis < kAxisCount; ++axis) {
    if (key.axes[axis]) text += fmt::format(" {}={}", kAxisNames[axis], key.values[axis]);
  }
  if (key.interpolation != Interpolation::Linear)
    text += fmt::format(" {}", kInterpolationNames[static_cast<std::size_t>(key.interpolation)]);
  return text;
}

class Parser {
 public:
  Parser(const Path& file, const Model& model, const Warn& warn) : file_(file), warn_(warn), modelName_(model.name) {
    for (const Joint& joint : model.joints) {
      jointNames_.push_back(joint.name);
      expectedAxes_[joint.name] = joint.axes;
    }
    std::ranges::sort(jointNames_);
  }

  KeyFile parse(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(text.size(), line.size() + 1));
      ++line_;
      readLine(line);
    }
    if (!frame_) throw Error(file_, std::max(line_, 1), "there are no frames: a KEY file starts with 'key 0'");
    for (const auto& [name, track] : tracks_)
      keys_.tracks[name] = Track(std::vector<Track::value_type>(track.begin(), track.end()));
    return std::move(keys_);
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const { throw Error(file_, line_, cause); }

  void readLine(std::string_view line) {
    const std::vector<std::string_view> words = splitWords(line);
    if (words.empty()) return;
    if (words[0].starts_with('#')) {
      keys_.comments.emplace_back(trim(line));
    } else if (opensFrame(words)) {
      readFrame(words);
    } else {
      readKey(words);
    }
  }

  /// A joint may be called "key" too. Its line has two angles, so at least three words.
  bool opensFrame(const std::vector<std::string_view>& words) const {
    if (lowercase(words[0]) != "key") return false;
    const std::size_t count = countUpToOptions(words);
    return count < 3 || !frame_ || !parseNumber(words[count - 1]) || !parseNumber(words[count - 2]);
  }

  void readFrame(const std::vector<std::string_view>& words) {
    if (words.size() != 2) refuse("'key' must be followed by one frame number and nothing else");
    const std::optional<std::int64_t> frame = parseInteger(words[1]);
    if (!frame || *frame < 0 || *frame >= kMaxFrames) {
      refuse(fmt::format("a frame must be a whole number from 0 to {}, not {}", kMaxFrames - 1, inQuotes(words[1])));
    }
    frame_ = static_cast<int>(*frame);
    keys_.frames = std::max(keys_.frames, *frame_ + 1);
  }

  float readAngle(std::string_view word) const {
    const std::optional<double> angle = parseNumber(word);
    if (!angle || !std::isfinite(static_cast<float>(*angle))) {
      refuse(fmt::format("{} is not an angle; a joint's name is followed by two, x and y{}", inQuotes(word),
                         didYouMean(word, {kInterpolationNames.begin(), kInterpolationNames.end()})));
    }
    return static_cast<float>(*angle);
  }

  /// One such as "z=10".
  void readAxis(std::string_view word, JointKey& key) const {
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos) refuse(fmt::format("{} must be the last word of its line", inQuotes(word)));
    const std::string name = lowercase(word.substr(0, equals));
    const JointAxes axes = axesNamed(name);
    if (axes.none()) {
      refuse(fmt::format("{} is not z, stretch, slide, or an axis such as stretch_x{}", inQuotes(name),
                         didYouMean(name, {kAxisNames.begin() + kAxisZ, kAxisNames.end()})));
    }
    if ((axes & key.axes).any()) refuse(fmt::format("this line gives {} twice", inQuotes(name)));
    const std::optional<double> value = parseNumber(word.substr(equals + 1));
    if (!value || !std::isfinite(static_cast<float>(*value)))
      refuse(fmt::format("{} needs a number straight after its '='", inQuotes(word)));
    for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
      if (axes[axis]) key.set(axis, static_cast<float>(*value));
    }
  }

  void readKey(const std::vector<std::string_view>& words) {
    const std::size_t count = countUpToOptions(words);
    if (count < 3) refuse("expected 'key FRAME', or a joint's name and its x and y angles");
    JointKey key{readAngle(words[count - 2]), readAngle(words[count - 1])};
    const std::optional<Interpolation> way = interpolationNamed(words.back());
    key.interpolation = way.value_or(Interpolation::Linear);
    for (std::size_t word = count; word < words.size() - (way ? 1 : 0); ++word) readAxis(words[word], key);
    const std::string name = spellForKeys({words.front().begin(), words[count - 3].end()});
    if (!frame_) refuse(fmt::format("the angles of {} come before any 'key' line", inQuotes(name)));

    checkAgainstModel(name, key.axes);
    const JointKey& kept = tracks_[name].emplace(*frame_, key).first->second;
    if (kept != key)
      refuse(fmt::format("{} already has a different key at frame {}: {}", inQuotes(name), *frame_, spellValues(kept)));
  }

  /// Warns once of each joint, and of each axis of a joint, that the model lacks.
  void checkAgainstModel(const std::string& name, JointAxes axes) {
    const auto [expected, isUnknown] = expectedAxes_.try_emplace(name, kAllAxes);
    // Far likelier a slip than a joint, and it would put the lines after it into the wrong frame.
    if (isUnknown && lowercase(name) == "key") refuse("'key' must be followed by one frame number and nothing else");
    if (isUnknown && mayWarn()) {
      warn_(located(file_, line_,
                    fmt::format("{} has no joint {}{}", modelName_, inQuotes(name), didYouMean(name, jointNames_))));
    }
    for (std::size_t axis = kAxisZ; axis < kAxisCount; ++axis) {
      if (axes[axis] && !expected->second[axis] && mayWarn()) {
        warn_(located(file_, line_,
                      fmt::format("{} gives {} no range for {}", modelName_, inQuotes(name), kAxisNames[axis])));
      }
    }
    expected->second |= axes;
  }

  bool mayWarn() { return warn_ && ++warnings_ <= kMaxKeyWarnings; }

  const Path& file_;
  const Warn& warn_;
  const std::string& modelName_;
  std::vector<std::string> jointNames_;
  std::map<std::string, JointAxes> expectedAxes_;          ///< By joint: those that need no warning, or have had one.
  std::map<std::string, std::map<int, JointKey>> tracks_;  ///< Chunks come in any order, which a Track is slow to take.
  KeyFile keys_;
  std::optional<int> frame_;
  int line_ = 0;
  int warnings_ = 0;
};

}  // namespace

JointKey::JointKey(const JointPose& pose, JointAxes given, Interpolation way)
    : JointKey(pose.angles.x, pose.angles.y, way) {
  for (std::size_t axis = kAxisZ; axis < kAxisCount; ++axis) {
    if (given[axis]) set(axis, pose[axis]);
  }
}

JointAxes keyedAxes(const Track& track) {
  JointAxes axes;
  for (const auto& key : track) axes |= key.second.axes;
  return axes;
}

Track KeyFile::trackOf(const std::string& joint) const {
  const auto found = tracks.find(joint);
  return found == tracks.end() ? Track() : found->second;
}

KeyFile parseKeys(std::string_view text, const Path& file, const Model& model, const Warn& warn) {
  return Parser(file, model, warn).parse(text);
}

KeyFile loadKeys(const Path& file, const Model& model, const Warn& warn) {
  return parseKeys(readText(file), file, model, warn);
}

std::string writeKeys(const KeyFile& keys, const Model& model) {
  std::map<int, std::string> chunks{{keys.frames - 1, ""}};
  std::set<std::string_view> written;
  const auto addTrack = [&](const std::string& name) {
    const auto track = keys.tracks.find(name);
    if (track == keys.tracks.end() || !written.insert(name).second) return;
    for (const auto& [frame, key] : track->second) chunks[frame] += writeKey(name, key);
  };
  for (const Joint& joint : model.joints) addTrack(joint.name);
  for (const auto& track : keys.tracks) addTrack(track.first);

  std::string text;
  for (const std::string& comment : keys.comments) text += comment + '\n';
  for (const auto& [frame, lines] : chunks) text += fmt::format("key {}\n{}", frame, lines);
  return text;
}

std::string writeKey(std::string_view joint, const JointKey& key) {
  return fmt::format("  {} {}\n", joint, spellValues(key));
}

std::string spellForKeys(std::string_view name) {
  std::string spelled(name);
  const auto isControl = [](unsigned char letter) { return letter < ' ' || letter == 0x7f; };
  std::replace_if(spelled.begin(), spelled.end(), isControl, ' ');
  const std::vector<std::string_view> words = splitWords(spelled);
  return (trim(spelled).starts_with('#') ? "@" : "") + join({words.begin(), words.end()}, " ");
}

JointPose toKeyUnits(const JointPose& pose) {
  // Adding zero turns -0 into 0.
  const auto rounded = [](glm::dvec3 values) { return Vec3(glm::round(values * 1e4) / 1e4 + 0.0); };
  return {rounded(glm::degrees(glm::dvec3(pose.angles))), rounded(pose.stretch), rounded(pose.slide)};
}

JointPose fromKeyUnits(JointPose values) {
  values.angles = glm::radians(values.angles);
  return values;
}

}  // namespace zygote
