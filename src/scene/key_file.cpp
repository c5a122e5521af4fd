#include "scene/key_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/file.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr int kMaxKeyWarnings = 50;

class Parser {
 public:
  Parser(const Path& file, const Model& model, const Warn& warn) : file_(file), warn_(warn), modelName_(model.name) {
    for (const Joint& joint : model.joints) jointNames_.push_back(joint.name);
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
      readAngles(words);
    }
  }

  /// A joint may be called "key" too. Its line has two angles, so at least three words.
  bool opensFrame(const std::vector<std::string_view>& words) const {
    if (lowercase(words[0]) != "key") return false;
    return words.size() < 3 || !frame_ || !parseNumber(words.back()) || !parseNumber(words[words.size() - 2]);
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
      refuse(fmt::format("{} is not an angle; a joint's name is followed by two, x and y", inQuotes(word)));
    }
    return static_cast<float>(*angle);
  }

  void readAngles(const std::vector<std::string_view>& words) {
    if (words.size() < 3) refuse("expected 'key FRAME', or a joint's name and its x and y angles");
    const Vec2 angles{readAngle(words[words.size() - 2]), readAngle(words.back())};
    const std::string name = spellForKeys({words.front().begin(), words[words.size() - 3].end()});
    if (!frame_) refuse(fmt::format("the angles of {} come before any 'key' line", inQuotes(name)));

    if (!keys_.tracks.contains(name)) noteNewJoint(name);
    const Vec2 kept = keys_.tracks[name].emplace(*frame_, angles).first->second;
    if (kept != angles) {
      refuse(fmt::format("{} already has a different key at frame {}: {} {}", inQuotes(name), *frame_, kept.x, kept.y));
    }
  }

  void noteNewJoint(const std::string& name) {
    if (std::binary_search(jointNames_.begin(), jointNames_.end(), name)) return;
    // Far likelier a slip than a joint, and it would put the lines after it into the wrong frame.
    if (lowercase(name) == "key") refuse("'key' must be followed by one frame number and nothing else");
    if (!warn_ || ++warnings_ > kMaxKeyWarnings) return;
    warn_(located(file_, line_,
                  fmt::format("{} has no joint {}{}", modelName_, inQuotes(name), didYouMean(name, jointNames_))));
  }

  const Path& file_;
  const Warn& warn_;
  const std::string& modelName_;
  std::vector<std::string> jointNames_;
  KeyFile keys_;
  std::optional<int> frame_;
  int line_ = 0;
  int warnings_ = 0;
};

}  // namespace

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
    for (const auto& [frame, angles] : track->second) {
      chunks[frame] += fmt::format("  {} {} {}\n", name, angles.x, angles.y);
    }
  };
  for (const Joint& joint : model.joints) addTrack(joint.name);
  for (const auto& track : keys.tracks) addTrack(track.first);

  std::string text;
  for (const std::string& comment : keys.comments) text += comment + '\n';
  for (const auto& [frame, lines] : chunks) text += fmt::format("key {}\n{}", frame, lines);
  return text;
}

std::string spellForKeys(std::string_view name) {
  std::string spelled(name);
  const auto isControl = [](unsigned char letter) { return letter < ' ' || letter == 0x7f; };
  std::replace_if(spelled.begin(), spelled.end(), isControl, ' ');
  const std::vector<std::string_view> words = splitWords(spelled);
  return (trim(spelled).starts_with('#') ? "@" : "") + join({words.begin(), words.end()}, " ");
}

Vec2 toKeyAngles(Vec2 radians) {
  return glm::round(glm::degrees(glm::dvec2(radians)) * 1e4) / 1e4 + 0.0;  // Adding zero turns -0 into 0.
}

}  // namespace zygote
