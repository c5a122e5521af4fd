#include "document/animator.hpp"

#include <algorithm>

#include "document/mirror.hpp"
#include "scene/key_clip.hpp"

namespace zygote {
namespace {

constexpr std::array kSpeeds{0.05F, 0.1F, 0.25F, 0.5F, 0.75F, 1.0F, 1.5F, 2.0F, 3.0F, 4.0F};
constexpr const char* kWaveStep = "Wave";

}  // namespace

bool Animator::reloadModelIfChanged(const Warn& warn) {
  const std::shared_ptr<const Model> old = document_.model();
  if (!document_.reloadModelIfChanged(warn)) return false;
  JointSet kept;
  for (const std::size_t joint : joints_) {
    if (const auto found = model().findJoint(old->joints[joint].name)) kept.insert(*found);
  }
  joints_ = std::move(kept);
  return true;
}

void Animator::seek(int frame) {
  history().seek(frame);
  fraction_ = 0;
}

void Animator::seekKey(int direction) {
  int nearest = keys().frames;
  for (const std::size_t joint : selectedOrAllJoints()) {
    const auto track = keys().tracks.find(model().joints[joint].name);
    if (track == keys().tracks.end()) continue;
    for (const auto& key : track->second) {
      const int distance = ((key.first - frame()) * direction + keys().frames) % keys().frames;
      if (distance > 0) nearest = std::min(nearest, distance);
    }
  }
  seek(frame() + nearest * direction);
}

bool Animator::frameHasKey() const {
  return std::ranges::any_of(keys().tracks, [this](const auto& track) { return track.second.contains(frame()); });
}

void Animator::setPlaying(bool playing) {
  playing_ = playing;
  fraction_ = 0;
}

void Animator::changeSpeed(int steps) {
  const auto index = static_cast<int>(std::ranges::find(kSpeeds, speed_) - kSpeeds.begin());
  speed_ = kSpeeds[static_cast<std::size_t>(std::clamp(index + steps, 0, static_cast<int>(kSpeeds.size()) - 1))];
}

void Animator::advance(float seconds) {
  if (!playing_) return;
  const float passed = fraction_ + seconds * kClipFramesPerSecond * speed_;
  history().seek(frame() + static_cast<int>(passed));
  fraction_ = glm::fract(passed);
}

JointAngles Animator::poseAt(float time) const {
  const auto length = static_cast<float>(keys().frames);
  const float wrapped = std::fmod(std::fmod(time, length) + length, length);
  return anglesAt(keys(), model(), wrapped);
}

JointAngles Animator::pose() const {
  JointAngles result = poseAt(time());
  for (const auto& [name, degrees] : document_.work().unkeyed) {
    if (const auto joint = model().findJoint(name))
      result[*joint] = model().joints[*joint].clamp(glm::radians(degrees));
  }
  return result;
}

void Animator::toggleJoint(std::size_t joint) {
  if (joints_.erase(joint) == 0) joints_.insert(joint);
}

void Animator::selectChain(std::size_t joint) {
  const std::vector<std::size_t> chain = chainFrom(model(), joint);
  joints_.insert(chain.begin(), chain.end());
}

void Animator::selectAllJoints() {
  joints_.clear();
  joints_ = selectedOrAllJoints();
}

KeySet Animator::selectedKeys() const {
  KeySet existing = keys_;
  std::erase_if(existing, [this](const KeyPlace& place) { return !hasKey(keys(), place); });
  return existing;
}

void Animator::turnSelectedJoints(Vec2 degrees) {
  Work& work = begin("Turn Joints");
  for (const std::size_t joint : joints_) put(work, joint, degreesOf(joint) + degrees);
}

void Animator::setAngles(std::size_t joint, Vec2 degrees) {
  if (glm::any(glm::isnan(degrees)) || glm::any(glm::isinf(degrees))) return;
  put(begin("Set Angles"), joint, degrees);
}

void Animator::dragSelectedKeys(int offset) {
  begin("Move Keys");
  keys_ = moveKeys(history().editAfresh().keys, keysBeforeGesture_, offset);
}

void Animator::previewWave(const Wave& wave, int frames) {
  begin(kWaveStep);
  Work& work = history().editAfresh();
  setLength(work.keys, frames, Retiming::Rescale);
  applyWave(work.keys, model(), std::vector(joints_.begin(), joints_.end()), wave);
  for (const std::size_t joint : joints_) work.unkeyed.erase(model().joints[joint].name);
  history().seek(work.frame);
}

void Animator::finishGesture() {
  history().commit(gesture_);
}

void Animator::cancelGesture() {
  if (isInGesture()) keys_ = keysBeforeGesture_;
  history().cancel();
}

void Animator::key() {
  if (!animating_) return;
  Work& work = begin("Key");
  for (const std::size_t joint : joints_) put(work, joint, degreesOf(joint));
  finishGesture();
}

void Animator::deleteKey() {
  if (!animating_) return;
  Work& work = begin("Delete Key");
  KeySet places;
  for (const std::size_t joint : joints_) places.insert({model().joints[joint].name, work.frame});
  removeKeys(work.keys, places);
  finishGesture();
}

void Animator::resetJoints() {
  Work& work = begin("Reset Joints");
  for (std::size_t joint = 0; joint < model().joints.size(); ++joint) {
    const Vec2 initial = toKeyAngles(model().joints[joint].initial);
    if (degreesOf(joint) != initial) put(work, joint, initial);
  }
  finishGesture();
}

void Animator::adjustTimeline(int frames, Retiming retiming) {
  Work& work = begin("Adjust Timeline");
  setLength(work.keys, frames, retiming);
  seek(std::min(work.frame, work.keys.frames - 1));
  finishGesture();
}

void Animator::replaceKeys(KeyFile keys, const std::string& stepName) {
  begin(stepName) = {std::move(keys)};
  finishGesture();
}

void Animator::deleteSelectedKeys() {
  removeKeys(begin("Delete Keys").keys, keys_);
  keys_.clear();
  finishGesture();
}

void Animator::copySelectedKeys() {
  copiedKeys_ = copyKeys(keys(), keys_);
}

void Animator::pasteKeys() {
  Work& work = begin("Paste Keys");
  int earliest = kMaxFrames;
  for (const auto& copied : copiedKeys_) earliest = std::min(earliest, copied.first.frame);
  keys_ = placeKeys(work.keys, copiedKeys_, work.frame - earliest);
  std::erase_if(work.unkeyed, [&](const auto& joint) { return keys_.contains({joint.first, work.frame}); });
  finishGesture();
}

void Animator::copyPose() {
  copiedPose_.clear();
  for (const std::size_t joint : selectedOrAllJoints()) copiedPose_[model().joints[joint].name] = degreesOf(joint);
}

void Animator::pastePose() {
  Work& work = begin("Paste Pose");
  for (const std::size_t joint : selectedOrAllJoints()) {
    const auto copied = copiedPose_.find(model().joints[joint].name);
    if (copied != copiedPose_.end()) put(work, joint, copied->second);
  }
  finishGesture();
}

void Animator::mirrorPose() {
  Work& work = begin("Mirror Pose");
  const JointAngles image = mirrored(model(), pose());
  const std::vector<std::size_t> opposite = oppositeJoints(model());
  for (const std::size_t joint : selectedOrAllJoints()) {
    for (const std::size_t side : {joint, opposite[joint]}) put(work, side, toKeyAngles(image[side]));
  }
  finishGesture();
}

void Animator::undo() {
  finishGesture();
  setPlaying(false);
  history().undo();
}

void Animator::redo() {
  finishGesture();
  setPlaying(false);
  history().redo();
}

JointSet Animator::selectedOrAllJoints() const {
  JointSet joints = joints_;
  for (std::size_t joint = 0; joints_.empty() && joint < model().joints.size(); ++joint) joints.insert(joint);
  return joints;
}

Vec2 Animator::degreesOf(std::size_t joint) const {
  const Joint& limits = model().joints[joint];
  const NamedPose& unkeyed = document_.work().unkeyed;
  const auto turned = unkeyed.find(limits.name);
  return turned != unkeyed.end() ? turned->second : toKeyAngles(anglesAt(keys(), limits, static_cast<float>(frame())));
}

Work& Animator::begin(const std::string& name) {
  if (name != gesture_) finishGesture();
  if (!isInGesture()) keysBeforeGesture_ = keys_;
  if (name != kWaveStep) setPlaying(false);  // Any other edit belongs to one frame.
  gesture_ = name;
  return history().edit();
}

void Animator::put(Work& work, std::size_t joint, Vec2 degrees) const {
  const Joint& limits = model().joints[joint];
  const Vec2 allowed = toKeyAngles(limits.clamp(glm::radians(degrees)));
  work.unkeyed.erase(limits.name);
  if (animating_) {
    work.keys.tracks[limits.name][work.frame] = allowed;
  } else if (allowed != degreesOf(joint)) {
    work.unkeyed[limits.name] = allowed;
  }
}

}  // namespace zygote
