#include "front/editor_state.hpp"

namespace zygote {
namespace {

constexpr float kMessageSeconds = 6;
constexpr float kProblemSeconds = 30;

Viewpoint framing(const Animator& animator) {
  constexpr int kPoses = 8;
  std::vector<JointAngles> poses{animator.pose()};
  for (int i = 0; i < kPoses && !animator.keys().tracks.empty(); ++i) {
    poses.push_back(animator.poseAt(static_cast<float>(animator.keys().frames * i) / kPoses));
  }
  return {animator.model(), poses};
}

JointSet longestChain(const Model& model) {
  JointSet chain;
  for (std::optional<std::size_t> node = tipBelow(model, 0); node; node = model.nodes[*node].parent) {
    if (model.nodes[*node].joint) chain.insert(*model.nodes[*node].joint);
  }
  return chain;
}

}  // namespace

EditorState::EditorState(Document document)
    : animator(std::move(document)), picker(animator.model()), viewpoint(framing(animator)) {}

void EditorState::open(Document document) {
  closeWave(false);
  animator = Animator(std::move(document));
  picker = JointPicker(animator.model());
  timeWindow = {};
  frameModel();
}

void EditorState::frameModel() {
  viewpoint = framing(animator);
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
  if (animator.selectedJoints().empty()) animator.selectJoints(longestChain(animator.model()));
  if (animator.selectedJoints().size() == 1) animator.selectChain(*animator.selectedJoints().begin());
  if (!animator.selectedJoints().empty()) {
    lastWave =
        recordedWave(animator.keys(), animator.model().joints[*animator.selectedJoints().begin()]).value_or(lastWave);
  }
  wave = {lastWave, animator.keys().frames > 3 ? animator.keys().frames : Document::kNewClipFrames};
  previewWave();
  animator.setPlaying(true);
}

void EditorState::previewWave() {
  if (!wave) return;
  wave->joints = animator.selectedJoints();
  if (wave != shownWave) animator.previewWave(wave->wave, wave->frames);
  shownWave = wave;
}

void EditorState::closeWave(bool keep) {
  if (!wave) return;
  if (keep) {
    animator.finishGesture();
    say("The wave is now ordinary keys.");
  } else {
    animator.cancelGesture();
    animator.setPlaying(false);
  }
  lastWave = wave->wave;
  wave.reset();
  shownWave.reset();
}

}  // namespace zygote
