#include "document/animator.hpp"

#include <algorithm>
#include <utility>

#include "document/mirror.hpp"
#include "scene/key_clip.hpp"

namespace zygote {
namespace {

constexpr std::array kSpeeds{0.05F, 0.1F, 0.25F, 0.5F, 0.75F, 1.0F, 1.5F, 2.0F, 3.0F, 4.0F};
constexpr const char* kWaveStep = "Wave";
constexpr const char* kMoveStep = "Move Keys";
constexpr const char* kInterpolationStep = "Set Interpolation";

/// Whether an edit is of one frame, so that the clip must stop for it.
bool stopsPlaying(const std::string& step) {
  return step != kWaveStep && step != kMoveStep && step != kInterpolationStep;
}

JointPose withinRange(const Joint& joint, const JointPose& values) {
  return toKeyUnits(joint.clamp(fromKeyUnits(values)));
}

/// What keying a joint leaves at a frame. A new key goes on as the key before it does, and leaves out what is initial.
JointKey keyFor(const Track& track, int frame, const Joint& joint, const JointPose& values) {
  JointKey key{0, 0};
  if (const JointKey* old = track.find(frame)) {
    key = *old;
  } else if (!track.empty()) {
    key.interpolation =
        std::prev(track.from(frame) == track.begin() ? track.end() : track.from(frame))->second.interpolation;
  }
  const JointPose initial = toKeyUnits(joint.initial);
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
    if (joint.axes[axis] && (key.axes[axis] || values[axis] != initial[axis])) key.set(axis, values[axis]);
  }
  return key;
}

void raisePoints(JointKey& key, const Joint& joint, JointAxes axes, float amount) {
  JointPose values = toKeyUnits(poseOfKey(key, joint));
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) values[axis] += amount;
  values = withinRange(joint, values);
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
    if (axes[axis]) key.set(axis, values[axis]);
  }
}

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
  advanceFrames(seconds * kClipFramesPerSecond * speed_);
}

void Animator::advanceLoops(float loops) {
  advanceFrames(loops * static_cast<float>(keys().frames));
}

void Animator::advanceFrames(float frames) {
  if (!playing_) return;
  const float passed = fraction_ + frames;
  history().seek(frame() + static_cast<int>(passed));
  fraction_ = glm::fract(passed);
}

JointPoses Animator::poseAt(float time) const {
  const auto length = static_cast<float>(keys().frames);
  const float wrapped = std::fmod(std::fmod(time, length) + length, length);
  return posesAt(keys(), model(), wrapped);
}

JointPoses Animator::pose() const {
  JointPoses result = poseAt(time());
  for (const auto& [name, values] : document_.work().unkeyed) {
    if (const auto joint = model().findJoint(name)) result[*joint] = model().joints[*joint].clamp(fromKeyUnits(values));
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

bool Animator::hasSelectedKeys() const {
  bool found = false;
  visitSelectedKeys([&found](const JointKey& /*key*/) {
    found = true;
    return false;
  });
  return found;
}

std::optional<Interpolation> Animator::selectedInterpolation() const {
  std::optional<Interpolation> shared;
  visitSelectedKeys([&shared](const JointKey& key) {
    const bool agrees = shared.value_or(key.interpolation) == key.interpolation;
    shared = agrees ? std::optional(key.interpolation) : std::nullopt;
    return agrees;
  });
  return shared;
}

void Animator::selectKeysOfJoints() {
  KeySet all;
  for (const std::size_t joint : selectedOrAllJoints()) {
    const std::string& name = model().joints[joint].name;
    all.add(name, framesBetween(keys().trackOf(name), 0, keys().frames));
  }
  selectKeys(std::move(all));
}

void Animator::turnSelectedJoints(Vec2 degrees) {
  Work& work = begin("Turn Joints");
  for (const std::size_t joint : joints_) {
    JointPose values = valuesOf(joint);
    values.angles += Vec3(degrees, 0);
    put(work, joint, values);
  }
}

void Animator::setAxis(std::size_t joint, std::size_t axis, float value) {
  if (!std::isfinite(value)) return;
  Work& work = begin("Pose Joint");
  JointPose values = valuesOf(joint);
  values[axis] = value;
  put(work, joint, values);
}

void Animator::dragSelectedKeys(int offset, JointAxes axes, float amount) {
  begin(kMoveStep);
  Work& work = history().editAfresh();
  for (const Joint& joint : model().joints) {
    const JointAxes raised = axes & joint.freeAxes();
    if (amount == 0 || raised.none()) continue;
    changeKeys(work.keys, joint.name, work.selectedKeys.of(joint.name),
               [&](JointKey& key, JointAxes selected) { raisePoints(key, joint, raised & selected, amount); });
  }
  work.selectedKeys = moveKeys(work.keys, work.selectedKeys, offset);
}

void Animator::previewWave(const Wave& wave, int frames) {
  begin(kWaveStep);
  Work& work = history().editAfresh();
  work.selectedKeys = {};
  setLength(work.keys, frames, Retiming::Rescale);
  applyWave(work.keys, model(), std::vector(joints_.begin(), joints_.end()), wave);
  for (const std::size_t joint : joints_) {
    if (swings(wave, model().joints[joint])) work.unkeyed.erase(model().joints[joint].name);
  }
  history().seek(work.frame);
}

void Animator::finishGesture() {
  history().commit(gesture_);
}

void Animator::cancelGesture() {
  history().cancel();
}

void Animator::key() {
  if (!animating_) return;
  Work& work = begin("Key");
  for (const std::size_t joint : joints_) put(work, joint, valuesOf(joint));
  finishGesture();
}

void Animator::deleteKey() {
  if (!animating_) return;
  Work& work = begin("Delete Key");
  KeySet places;
  for (const std::size_t joint : joints_) places.add({{model().joints[joint].name, work.frame}});
  removeKeys(work.keys, places);
  finishGesture();
}

void Animator::resetJoints() {
  JointSet all;
  for (std::size_t joint = 0; joint < model().joints.size(); ++joint) all.insert(joint);
  reset(all);
}

void Animator::resetSelectedJoints() {
  reset(joints_);
}

void Animator::adjustTimeline(int frames, Retiming retiming) {
  Work& work = begin("Adjust Timeline");
  if (retiming == Retiming::Rescale) work.selectedKeys = {};
  setLength(work.keys, frames, retiming);
  seek(std::min(work.frame, work.keys.frames - 1));
  finishGesture();
}

void Animator::replaceKeys(KeyFile keys, const std::string& stepName) {
  begin(stepName) = {std::move(keys)};
  finishGesture();
}

void Animator::deleteSelectedKeys() {
  Work& work = begin("Delete Keys");
  removeKeys(work.keys, std::exchange(work.selectedKeys, {}));
  finishGesture();
}

void Animator::setInterpolation(Interpolation interpolation) {
  Work& work = begin(kInterpolationStep);
  for (const auto& [joint, frames] : work.selectedKeys)
    changeKeys(work.keys, joint, frames, [=](JointKey& key, JointAxes /*axes*/) { key.interpolation = interpolation; });
  finishGesture();
}

void Animator::copySelectedKeys() {
  copiedKeys_ = copyKeys(keys(), selectedKeys());
}

void Animator::pasteKeys() {
  Work& work = begin("Paste Keys");
  int earliest = kMaxFrames;
  for (const auto& copied : copiedKeys_) earliest = std::min(earliest, copied.second.begin()->first);
  work.selectedKeys = placeKeys(work.keys, copiedKeys_, work.frame - earliest);
  std::erase_if(work.unkeyed,
                [&](const auto& joint) { return work.selectedKeys.of(joint.first).contains(work.frame); });
  finishGesture();
}

void Animator::copyPose() {
  copiedPose_.clear();
  for (const std::size_t joint : selectedOrAllJoints()) copiedPose_[model().joints[joint].name] = valuesOf(joint);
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
  const JointPoses image = mirrored(model(), pose());
  const std::vector<std::size_t> opposite = oppositeJoints(model());
  for (const std::size_t joint : selectedOrAllJoints()) {
    for (const std::size_t side : {joint, opposite[joint]}) put(work, side, toKeyUnits(image[side]));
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

JointPose Animator::valuesOf(std::size_t joint) const {
  const Joint& limits = model().joints[joint];
  const NamedPose& unkeyed = document_.work().unkeyed;
  const auto posed = unkeyed.find(limits.name);
  return posed != unkeyed.end() ? posed->second
                                : toKeyUnits(zygote::poseAt(keys(), limits, static_cast<float>(frame())));
}

void Animator::visitSelectedKeys(const std::function<bool(const JointKey& key)>& visit) const {
  for (const auto& [joint, frames] : selectedKeys()) {
    const Track track = keys().trackOf(joint);
    const auto* key = track.from(frames.begin()->first);
    for (const auto& selected : frames) {
      while (key != track.end() && key->first < selected.first) ++key;
      if (key != track.end() && key->first == selected.first && !visit(key->second)) return;
    }
  }
}

void Animator::reset(const JointSet& joints) {
  Work& work = begin("Reset Joints");
  for (const std::size_t joint : joints) {
    const JointPose initial = toKeyUnits(model().joints[joint].initial);
    if (valuesOf(joint) != initial) put(work, joint, initial);
  }
  finishGesture();
}

Work& Animator::begin(const std::string& name) {
  if (name != gesture_) finishGesture();
  if (stopsPlaying(name)) setPlaying(false);
  gesture_ = name;
  return history().edit();
}

void Animator::put(Work& work, std::size_t joint, const JointPose& values) const {
  const Joint& limits = model().joints[joint];
  const JointPose allowed = withinRange(limits, values);
  work.unkeyed.erase(limits.name);
  if (animating_) {
    Track& track = work.keys.tracks[limits.name];
    track.set(work.frame, keyFor(track, work.frame, limits, allowed));
  } else if (allowed != valuesOf(joint)) {
    work.unkeyed[limits.name] = allowed;
  }
}

}  // namespace zygote
