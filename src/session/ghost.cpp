#include "session/ghost.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "session/save_file.hpp"

namespace zygote {
namespace {

constexpr int kGhostVersion = 1;
/// Two hours. The ghost of a slower run ends there.
constexpr std::size_t kMaxPoses = std::size_t{Ghost::kPosesPerSecond} * 7200;

std::optional<Placement> parsePose(const std::vector<std::string_view>& words) {
  std::array<float, 7> numbers{};
  if (words.size() != numbers.size()) return std::nullopt;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::optional<double> number = parseNumber(words[i]);
    if (!number || std::abs(*number) > 1e7) return std::nullopt;
    numbers[i] = static_cast<float>(*number);
  }
  const auto [x, y, z, w, i, j, k] = numbers;
  return Placement{{x, y, z}, glm::normalize(Quat(w, i, j, k))};
}

}  // namespace

void Ghost::record(double seconds, const Placement& pose) {
  const auto due = static_cast<std::size_t>(seconds * kPosesPerSecond + 1e-6) + 1;
  if (due > poses_.size()) poses_.resize(std::min(due, kMaxPoses), pose);
}

void Ghost::rewind(double seconds) {
  poses_.resize(std::min(poses_.size(), static_cast<std::size_t>(std::ceil(seconds * kPosesPerSecond))));
}

std::optional<Placement> Ghost::at(double seconds) const {
  const double place = std::max(seconds, 0.0) * kPosesPerSecond;
  const auto index = static_cast<std::size_t>(place);
  if (index + 1 >= poses_.size()) return std::nullopt;
  return blend(poses_[index], poses_[index + 1], static_cast<float>(place - std::floor(place)));
}

std::string Ghost::text() const {
  std::string text = fmt::format("ghost {} {}\n", kGhostVersion, poses_.size());
  for (const auto& [position, turn] : poses_) {
    text += fmt::format("{:.2f} {:.2f} {:.2f} {:.4f} {:.4f} {:.4f} {:.4f}\n", position.x, position.y, position.z,
                        turn.w, turn.x, turn.y, turn.z);
  }
  return text;
}

Ghost Ghost::parse(std::string_view text) {
  Ghost ghost;
  std::optional<std::int64_t> count;
  int number = 0;
  for (const std::string_view line : splitLines(text)) {
    ++number;
    const std::vector<std::string_view> words = splitWords(line);
    if (words.empty()) continue;
    if (count) {
      const std::optional<Placement> pose = parsePose(words);
      if (!pose) throw Error(fmt::format("line {} is not seven numbers", number));
      ghost.poses_.push_back(*pose);
      continue;
    }
    if (words.size() >= 2 && words[0] == "ghost" && parseInteger(words[1]) > kGhostVersion) throw SaveFile::TooNew{};
    if (words.size() == 3 && words[0] == "ghost") count = parseInteger(words[2]);
    if (!count) throw Error(fmt::format("line {} is not 'ghost VERSION POSES'", number));
  }
  if (count != std::ssize(ghost.poses_)) throw Error("it is cut off");
  return ghost;
}

}  // namespace zygote
