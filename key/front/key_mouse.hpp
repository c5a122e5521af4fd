#pragma once

#include "front/time_axis.hpp"

namespace zygote {

/// What the mouse does to keys, which is alike in the dope sheet and on the curves: a click selects, a drag moves the
/// selection or draws a box, a right click opens the menu, and a middle drag scrubs.
class KeyMouse {
 public:
  /// How one of those panes lays its keys out.
  struct Plot {
    std::function<KeySet(Vec2 point)> keysAt;
    std::function<KeySet(const Area& box)> keysIn;
    /// The selection is being dragged by so many frames, and by `rise` up the window.
    std::function<void(int frames, float rise)> drag;
  };

  /// For the widget that has just covered the pane.
  void take(EditorState& state, const TimeAxis& axis, const Plot& plot);
  bool isMovingKeys() const { return drag_ == Drag::Keys && hasMoved_; }
  /// The keys that the button went down on.
  const KeySet& pressedKeys() const { return pressedKeys_; }

 private:
  enum class Drag { None, Keys, Box };

  void press(Animator& animator, const Plot& plot);
  void move(Animator& animator, const TimeAxis& axis, const Plot& plot);
  void release(Animator& animator, const TimeAxis& axis);

  Drag drag_ = Drag::None;
  bool hasMoved_ = false;
  bool adds_ = false;
  Vec2 pressedAt_{0};
  KeySet pressedKeys_;
  KeySet keptKeys_;  ///< The selection that a box adds to.
};

/// A diamond for a linear key, a disc for a smooth one, and a square for a step.
void paintKey(Vec2 centre, float radius, Interpolation interpolation, ImU32 colour);

}  // namespace zygote
