#include "scene/wave.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace zygote {
namespace {

/// In degrees, `along` the chain from 0 to 1 and `through` the loop from 0 to 1.
Vec2 swing(const Wave& wave, float along, float through) {
  const float phase = kTau * (static_cast<float>(wave.beats) * through - along / wave.wavelength);
  const Vec2 inPlane(std::sin(glm::radians(wave.plane)), std::cos(glm::radians(wave.plane)));
  const Vec2 across(inPlane.y, -inPlane.x);
  return wave.amplitude * glm::mix(1.0F, wave.growth, along) *
         (inPlane * std::sin(phase) + across * wave.roundness * std::cos(phase));
}

std::string commentOpening(const std::string& firstJoint) {
  return fmt::format("# Wave from {} to ", firstJoint);
}

void record(KeyFile& keys, const std::string& firstJoint, const std::string& lastJoint, const Wave& wave) {
  const std::string opening = commentOpening(firstJoint);
  std::erase_if(keys.comments, [&](const std::string& comment) { return comment.starts_with(opening); });
  std::string comment = opening + lastJoint + ':';
  for (const WaveSetting& setting : kWaveSettings) {
    comment += fmt::format(" --{} {:g}", lowercase(setting.name), setting.get(wave));
  }
  keys.comments.push_back(comment);
}

}  // namespace

void WaveSetting::set(Wave& wave, float value) const {
  if (!std::isfinite(value)) return;
  if (whole) wave.*whole = static_cast<int>(std::lround(std::clamp(value, min, max)));
  if (real) wave.*real = std::clamp(value, min, max);
}

void applyWave(KeyFile& keys, const Model& model, std::span<const std::size_t> chain, const Wave& wave) {
  if (chain.empty()) return;
  // Keys are spread evenly, so that the gap across the wrap is like any other.
  const int count = std::min(std::max(keys.frames / wave.spacing, 4 * wave.beats), keys.frames);
  for (std::size_t link = 0; link < chain.size(); ++link) {
    const Joint& joint = model.joints[chain[link]];
    const float along = static_cast<float>(link) / std::max(static_cast<float>(chain.size() - 1), 1.0F);
    Track& track = keys.tracks[joint.name] = {};
    for (std::int64_t key = 0; key < count; ++key) {
      const auto frame = static_cast<int>(key * keys.frames / count);
      const Vec2 degrees = swing(wave, along, static_cast<float>(frame) / static_cast<float>(keys.frames));
      track[frame] = toKeyAngles(joint.clamp(joint.initial + glm::radians(glm::round(degrees * 100.0F) / 100.0F)));
    }
  }
  record(keys, model.joints[chain.front()].name, model.joints[chain.back()].name, wave);
}

std::optional<Wave> recordedWave(const KeyFile& keys, const Joint& first) {
  for (const std::string& comment : keys.comments) {
    if (!comment.starts_with(commentOpening(first.name))) continue;
    const std::vector<std::string_view> words = splitWords(comment);
    Wave wave;
    for (const WaveSetting& setting : kWaveSettings) {
      const auto flag = std::find(words.begin(), words.end() - 1, "--" + lowercase(setting.name));
      const std::optional<double> value = flag + 1 == words.end() ? std::nullopt : parseNumber(flag[1]);
      if (value) setting.set(wave, static_cast<float>(*value));
    }
    return wave;
  }
  return std::nullopt;
}

std::vector<std::size_t> chainFrom(const Model& model, std::size_t joint) {
  const std::size_t end = model.subtreeEnd(model.joints[joint].node);
  std::vector<std::size_t> chain;
  for (; joint < model.joints.size() && model.joints[joint].node < end; ++joint) chain.push_back(joint);
  return chain;
}

}  // namespace zygote
