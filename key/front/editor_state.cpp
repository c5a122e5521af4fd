#include "front/editor_state.hpp"

#include <algorithm>
#include <utility>

#include "document/wave_reach.hpp"
#include "scene/key_clip.hpp"

namespace zygote {
namespace {

constexpr float kMessageSeconds = 6;
constexpr float kProblemSeconds = 30;

constexpr float kStrokeRateStep = 1.25F;

JointSet longestChain(const Model& model) {
  JointSet chain;
  for (std::optional<std::size_t> node = tipBelow(model, 0); node; node = model.nodes[*node].parent) {
    if (model.nodes[*node].joint) chain.insert(*model.nodes[*node].joint);
  }
  return chain;
}

bool hasOneAboveAnother(const Model& model, const JointSet& joints) {
  const std::vector<Limb> limbs = limbsOf(model, std::vector(joints.begin(), joints.end()));
  return std::ranges::any_of(limbs, [](const Limb& limb) { return limb.forks || limb.joints.size() > 1; });
}

}  // namespace

std::vector<JointPoses> posesThrough(const Animator& animator) {
  constexpr int kPoses = 8;
  std::vector<JointPoses> poses{animator.pose()};
  for (int i = 0; i < kPoses && !animator.keys().tracks.empty(); ++i) {
    poses.push_back(animator.poseAt(static_cast<float>(animator.keys().frames * i) / kPoses));
  }
  return poses;
}

EditorState::EditorState(Document document)
    : animator(std::move(document)), picker(animator.model()), viewpoint(animator.model(), posesThrough(animator)) {}

void EditorState::open(Document document) {
  closeWave(false);
  animator = Animator(std::move(document));
  picker = JointPicker(animator.model());
  timeWindow = {};
  frameModel();
}

void EditorState::frameModel() {
  viewpoint = Viewpoint(animator.model(), posesThrough(animator));
  if (water) water->resetCamera();
}

void EditorState::frameClip() {
  const Quat orientation = viewpoint.orientation();
  viewpoint = Viewpoint(animator.model(), posesThrough(animator));
  viewpoint.setOrientation(orientation);
}

void EditorState::say(std::string text, bool isProblem) {
  message = std::move(text);
  messageIsProblem = isProblem;
  messageSecondsLeft = isProblem ? kProblemSeconds : kMessageSeconds;
}

void EditorState::ageMessage(float seconds) {
  messageSecondsLeft -= seconds;
  if (messageSecondsLeft < 0) say("");
}

void EditorState::openWave() {
  jointsBeforeWave = animator.selectedJoints();
  if (jointsBeforeWave.empty()) animator.selectJoints(longestChain(animator.model()));
  if (const JointSet roots = animator.selectedJoints(); !hasOneAboveAnother(animator.model(), roots)) {
    for (const std::size_t root : roots) animator.selectChain(root);
  }
  jointsOfOpenedWave = animator.selectedJoints();
  const std::vector joints(jointsOfOpenedWave.begin(), jointsOfOpenedWave.end());
  lastWave = recordedWave(animator.keys(), animator.model(), joints).value_or(lastWave);
  const std::optional<Wave> first = inReachOf(lastWave, animator.model(), jointsOfOpenedWave);
  if (!first) {
    animator.selectJoints(jointsBeforeWave);
    return say(describeSkipped(lastWave, animator.model(), jointsOfOpenedWave) + " Select joints that can.", true);
  }
  say("");
  wave = {*first, animator.keys().frames > 3 ? animator.keys().frames : Document::kNewClipFrames};
  previewWave();
  animator.setPlaying(true);
}

void EditorState::previewWave() {
  if (!wave) return;
  wave->joints = animator.selectedJoints();
  if (std::exchange(shownWave, wave) == wave) return;
  animator.previewWave(wave->wave, wave->frames);
  const std::string skipped = describeSkipped(wave->wave, animator.model(), wave->joints);
  if (std::exchange(skippedByWave, skipped) != skipped) say(skipped, !skipped.empty());
}

void EditorState::closeWave(bool keep) {
  if (!wave) return;
  const std::string skipped = std::exchange(skippedByWave, "");
  if (keep && swingsAny(wave->wave, animator.model(), animator.selectedJoints())) {
    animator.finishGesture();
    say("The wave is now ordinary keys. " + skipped);
  } else {
    animator.cancelGesture();
    animator.setPlaying(false);
    if (animator.selectedJoints() == jointsOfOpenedWave) animator.selectJoints(jointsBeforeWave);
    if (keep || !skipped.empty()) say(keep ? "No key has changed. " + skipped : "");
  }
  lastWave = wave->wave;
  wave.reset();
  shownWave.reset();
}

void EditorState::toggleWater() {
  if (water) return water.reset();
  if (!cave) {
    const auto load = [this] {
      cave = WaterPreview::carveCave();
      toggleWater();
    };
    slowJob = SlowJob{.label = "Loading the water…", .run = load, .dropsPresses = true};
    return;
  }
  water.emplace(cave, kClipFramesPerSecond / static_cast<float>(animator.keys().frames));
  animator.setPlaying(true);
}

void EditorState::advance(float seconds) {
  if (!water) return animator.advance(seconds);
  animator.advanceLoops(seconds * water->strokeRate());
  if (animator.isPlaying()) water->advance(seconds);
}

void EditorState::changeSpeed(int steps) {
  if (!water) return animator.changeSpeed(steps);
  water->setStrokeRate(water->strokeRate() * std::pow(kStrokeRateStep, static_cast<float>(steps)));
}

void EditorState::askForJointMenu(std::size_t joint) {
  if (!animator.selectedJoints().contains(joint)) animator.selectJoints({joint});
  wantedMenu = ContextMenu::Joints;
}

}  // namespace zygote
