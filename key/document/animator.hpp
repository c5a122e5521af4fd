// Everything that an animator can do to a document, with no window. The front only turns input into these calls.
#pragma once

#include <set>

#include "document/document.hpp"
#include "document/key_edits.hpp"
#include "scene/wave.hpp"

namespace zygote {

using JointSet = std::set<std::size_t>;

class Animator {
 public:
  explicit Animator(Document document) : document_(std::move(document)) {}

  Document& document() { return document_; }
  const Document& document() const { return document_; }
  const Model& model() const { return *document_.model(); }
  const KeyFile& keys() const { return document_.keys(); }
  /// As Document's, and the selection stays on the joints of the same names.
  bool reloadModelIfChanged(const Warn& warn);

  // Time. Frames wrap round.
  int frame() const { return document_.work().frame; }
  /// The frame, and while playing, the part of the next that has passed.
  float time() const { return static_cast<float>(frame()) + fraction_; }
  void seek(int frame);
  /// To the nearest key of a selected joint, or of any if none is selected. `direction` is 1 or -1.
  void seekKey(int direction);
  bool frameHasKey() const;
  bool isPlaying() const { return playing_; }
  void setPlaying(bool playing);
  float speed() const { return speed_; }
  void changeSpeed(int steps);
  /// These do nothing unless it is playing.
  void advance(float seconds);
  void advanceLoops(float loops);

  /// What the keys give at any time, and what is to be shown now, which includes joints turned but not keyed.
  JointPoses poseAt(float time) const;
  JointPoses pose() const;

  // Selection.
  const JointSet& selectedJoints() const { return joints_; }
  void selectJoints(JointSet joints) { joints_ = std::move(joints); }
  void toggleJoint(std::size_t joint);
  /// Adds the joint and all below it.
  void selectChain(std::size_t joint);
  void selectAllJoints();
  JointSet selectedOrAllJoints() const;
  const KeySet& selectedKeys() const { return document_.work().selectedKeys; }
  /// Whether any of them still exists.
  bool hasSelectedKeys() const;
  /// The interpolation of the selected keys, if they all have the same.
  std::optional<Interpolation> selectedInterpolation() const;
  /// Every key of the selected joints, or of all if none is selected.
  void selectKeysOfJoints();
  void selectKeys(KeySet keys) { history().selectKeys(std::move(keys)); }

  /// While it is on, posing a joint keys it at this frame, and `key` and `deleteKey` work.
  bool isAnimating() const { return animating_; }
  void setAnimating(bool animating) { animating_ = animating; }

  // Gestures. Call one as often as needed, and then `finishGesture` or `cancelGesture`.
  void turnSelectedJoints(Vec2 degrees);
  /// An angle is in degrees, here and below.
  void setAxis(std::size_t joint, std::size_t axis, float value);
  /// By `offset` frames from where they were when the gesture began, round the loop. Their selected points on these
  /// `axes` also rise by `amount`, within the joint's range.
  void dragSelectedKeys(int offset, JointAxes axes = {}, float amount = 0);
  /// On each limb of the selected joints, with the clip rescaled to `frames`.
  void previewWave(const Wave& wave, int frames);
  bool isInGesture() const { return document_.history().isEditing(); }
  void finishGesture();
  void cancelGesture();

  // Edits of one step each. They first finish any gesture.
  void key();
  void deleteKey();
  void resetJoints();
  void resetSelectedJoints();
  void adjustTimeline(int frames, Retiming retiming);
  void replaceKeys(KeyFile keys, const std::string& stepName);
  void deleteSelectedKeys();
  void setInterpolation(Interpolation interpolation);
  void copySelectedKeys();
  /// The earliest copied key lands on this frame.
  void pasteKeys();
  /// These take the selected joints, or all if none is selected.
  void copyPose();
  void pastePose();
  void mirrorPose();
  bool hasCopiedKeys() const { return !copiedKeys_.empty(); }
  bool hasCopiedPose() const { return !copiedPose_.empty(); }

  void undo();
  void redo();

 private:
  History& history() { return document_.history(); }
  void advanceFrames(float frames);
  /// At this frame, in the units of a KEY file.
  JointPose valuesOf(std::size_t joint) const;
  /// Calls `visit` with each selected key that exists, until it returns false.
  void visitSelectedKeys(const std::function<bool(const JointKey& key)>& visit) const;
  void reset(const JointSet& joints);
  /// Opens a step for the gesture of that name, finishing any other.
  Work& begin(const std::string& name);
  void put(Work& work, std::size_t joint, const JointPose& values) const;

  Document document_;
  JointSet joints_;
  CopiedKeys copiedKeys_;
  NamedPose copiedPose_;
  std::string gesture_;
  bool animating_ = false;
  bool playing_ = false;
  float speed_ = 1;
  float fraction_ = 0;
};

}  // namespace zygote
