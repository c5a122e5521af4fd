#pragma once

#include "front/key_mouse.hpp"

namespace zygote {

/// A row of keys for each joint, under a row that stands for them all.
class DopeSheet {
 public:
  void show(EditorState& state, const Area& area);

  static TimeAxis axisOf(const EditorState& state, const Area& area);
  /// Where a row was last drawn. Row 0 is the summary, and row N the joint N - 1.
  float yOf(int row) const;

 private:
  int rowAt(float y) const;
  KeySet keysIn(const Animator& animator, const TimeAxis& axis, const Area& box) const;
  KeySet keysAt(const Animator& animator, const TimeAxis& axis, Vec2 point) const;
  void showNames(EditorState& state, const Area& area) const;
  void paintKeys(const Animator& animator, const TimeAxis& axis) const;

  Area body_;
  float scroll_ = 0;
  KeyMouse mouse_;
};

}  // namespace zygote
