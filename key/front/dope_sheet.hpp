#pragma once

#include "front/time_axis.hpp"

namespace zygote {

/// A row of keys for each joint, under a row that stands for them all.
class DopeSheet {
 public:
  void show(EditorState& state, const Area& area);

 private:
  enum class Drag { None, Keys, Box };

  /// Row 0 is the summary, and row N the joint N - 1.
  float yOf(int row) const;
  int rowAt(float y) const;
  KeySet keysIn(const Animator& animator, const TimeAxis& axis, const Area& box) const;
  void press(EditorState& state, const TimeAxis& axis);
  void takeInput(EditorState& state, const TimeAxis& axis);
  void showNames(EditorState& state, const Area& area) const;
  void paintKeys(const Animator& animator, const TimeAxis& axis) const;

  Area body_;
  float scroll_ = 0;
  Drag drag_ = Drag::None;
  Vec2 pressedAt_{0};
  KeySet keptKeys_;  ///< The selection that a box adds to.
};

}  // namespace zygote
