#pragma once

#include "front/key_mouse.hpp"

namespace zygote {

/// The selected joints' turns, stretches or slides against time, with points to drag.
class CurveEditor {
 public:
  void show(EditorState& state, const Area& area);

  static TimeAxis axisOf(const EditorState& state, const Area& area);
  /// Where a value was last drawn, down the window.
  float yOf(float value) const;

 private:
  struct Sample {
    float x = 0;
    JointPose values;
    std::optional<int> keyFrame;
    Interpolation interpolation = Interpolation::Linear;
  };

  /// The curves of one joint.
  struct Curves {
    const Joint* joint = nullptr;
    std::vector<std::size_t> axes;
    std::vector<Sample> samples;
  };

  float halfHeight() const;
  JointAxes shownAxes() const { return axesOf(motion_) & ~hiddenAxes_; }
  std::vector<Curves> trace(const Animator& animator, const TimeAxis& axis) const;
  static std::vector<Sample> sample(const KeyFile& keys, const Joint& joint, const TimeAxis& axis);
  void fit(const Animator& animator, const std::vector<Curves>& all);
  KeySet pointAt(const Animator& animator, const std::vector<Curves>& all, Vec2 point) const;
  KeySet pointsIn(const Animator& animator, const TimeAxis& axis, const Area& box) const;
  void takeInput(EditorState& state, const TimeAxis& axis);
  void showControls(EditorState& state, const Area& area);
  void paintScale() const;
  void paintCurves(const Curves& curves, const KeySet::Frames& selected, float opacity) const;
  void paintReadout(const Animator& animator) const;

  JointMotion motion_ = JointMotion::Turn;
  JointAxes hiddenAxes_;
  Area body_;
  float reach_ = 1;         ///< From the neutral value to the top line.
  float restingReach_ = 1;  ///< What that was before a drag, which may stretch it. The pointer goes by this one.
  int draggedFrames_ = 0;
  KeyMouse mouse_;
};

}  // namespace zygote
