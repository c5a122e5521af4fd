#include "scene/wave.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "scene/key_clip.hpp"

namespace zygote {
namespace {

constexpr float kDegreesInABeat = 360;

/// In degrees, `along` the chain from 0 to 1 and `through` the loop from 0 to 1.
Vec2 swing(const Wave& wave, float along, float through) {
  const float lag = along / wave.wavelength + wave.phase / kDegreesInABeat;
  const float phase = kTau * (static_cast<float>(wave.beats) * through - lag);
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
    if (setting.real == &Wave::phase && wave.phase == 0) continue;
    comment += fmt::format(" --{} {:g}", lowercase(setting.name), setting.get(wave));
  }
  keys.comments.push_back(comment);
}

std::optional<Wave> readRecord(const KeyFile& keys, const Joint& first) {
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

void waveLimb(KeyFile& keys, const Model& model, const std::vector<std::size_t>& limb, const Wave& wave) {
  // Keys are spread evenly, so that the gap across the wrap is like any other.
  const int count = std::min(std::max(keys.frames / wave.spacing, 4 * wave.beats), keys.frames);
  for (std::size_t link = 0; link < limb.size(); ++link) {
    const Joint& joint = model.joints[limb[link]];
    if (!swings(wave, joint)) continue;
    const float along = static_cast<float>(link) / std::max(static_cast<float>(limb.size() - 1), 1.0F);
    const JointAxes keptAxes = keyedAxes(keys.trackOf(joint.name)) & joint.axes;
    Track track;
    for (std::int64_t key = 0; key < count; ++key) {
      const auto frame = static_cast<int>(key * keys.frames / count);
      const Vec2 degrees = swing(wave, along, static_cast<float>(frame) / static_cast<float>(keys.frames));
      JointPose pose = poseAt(keys, joint, static_cast<float>(frame));
      pose.angles = {Vec2(joint.initial.angles) + glm::radians(glm::round(degrees * 100.0F) / 100.0F), pose.angles.z};
      track.set(frame, {toKeyUnits(joint.clamp(pose)), keptAxes});
    }
    keys.tracks[joint.name] = track;
  }
  record(keys, model.joints[limb.front()].name, model.joints[limb.back()].name, wave);
}

}  // namespace

void WaveSetting::set(Wave& wave, float value) const {
  if (!std::isfinite(value)) return;
  if (whole) wave.*whole = static_cast<int>(std::lround(std::clamp(value, min, max)));
  if (real) wave.*real = std::clamp(value, min, max);
}

std::vector<Limb> limbsOf(const Model& model, std::span<const std::size_t> joints) {
  // A joint's parent is the nearest of these joints above it.
  std::vector<std::optional<std::size_t>> parents;
  std::map<std::size_t, int> children;
  for (const std::size_t joint : joints) {
    std::optional<std::size_t> parent = model.parentJoint(joint);
    while (parent && !std::ranges::binary_search(joints, *parent)) parent = model.parentJoint(*parent);
    if (parent) ++children[*parent];
    parents.push_back(parent);
  }
  // Joints are depth first, so an only child comes straight after its parent.
  std::vector<Limb> limbs;
  for (std::size_t index = 0; index < joints.size(); ++index) {
    const std::optional<std::size_t> parent = parents[index];
    if (!parent || children[*parent] > 1) limbs.emplace_back();
    limbs.back().joints.push_back(joints[index]);
    limbs.back().forks = children[joints[index]] > 1;
  }
  return limbs;
}

bool swings(const Wave& wave, const Joint& joint) {
  constexpr float kLeastShare = 1e-4F;
  const Vec2 inPlane = glm::abs(Vec2(std::sin(glm::radians(wave.plane)), std::cos(glm::radians(wave.plane))));
  const Vec2 share = inPlane + Vec2(inPlane.y, inPlane.x) * std::abs(wave.roundness);
  const JointAxes free = joint.freeAxes();
  return (free[0] && share.x > kLeastShare) || (free[1] && share.y > kLeastShare);
}

void applyWave(KeyFile& keys, const Model& model, std::span<const std::size_t> joints, const Wave& wave) {
  const std::vector<Limb> limbs = limbsOf(model, joints);
  float earlierLimbs = 0;
  for (const Limb& limb : limbs) {
    if (std::ranges::none_of(limb.joints, [&](std::size_t joint) { return swings(wave, model.joints[joint]); }))
      continue;
    Wave own = wave;
    if (limbs.size() > 1) own.phase = limb.forks ? 0 : std::fmod(wave.phase * earlierLimbs++, kDegreesInABeat);
    waveLimb(keys, model, limb.joints, own);
  }
}

std::optional<Wave> recordedWave(const KeyFile& keys, const Model& model, std::span<const std::size_t> joints) {
  std::vector<Wave> waves;
  for (const Limb& limb : limbsOf(model, joints)) {
    const std::optional<Wave> wave = limb.forks ? std::nullopt : readRecord(keys, model.joints[limb.joints.front()]);
    if (wave) waves.push_back(*wave);
  }
  if (waves.empty()) return std::nullopt;
  if (waves.size() > 1) waves[0].phase = std::fmod(waves[1].phase - waves[0].phase, kDegreesInABeat);
  return waves[0];
}

std::vector<std::size_t> chainFrom(const Model& model, std::size_t joint) {
  const std::size_t end = model.subtreeEnd(model.joints[joint].node);
  std::vector<std::size_t> chain;
  for (; joint < model.joints.size() && model.joints[joint].node < end; ++joint) chain.push_back(joint);
  return chain;
}

}  // namespace zygote
