#include "front/key_mouse.hpp"

#include <utility>

namespace zygote {
namespace {

/// Where frames are narrow, a hand that means to go straight up would otherwise land a key on its neighbour.
constexpr float kSidewaysSlack = 5;

}  // namespace

void KeyMouse::take(EditorState& state, const TimeAxis& axis, const Plot& plot) {
  Animator& animator = state.animator;
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Middle))
    animator.seek(axis.wholeFrameAt(mousePosition().x));
  if (!state.canEdit()) {
    drag_ = Drag::None;
    return;
  }
  if (isRightClicked()) {
    const KeySet hit = plot.keysAt(mousePosition());
    if (!animator.selectedKeys().includes(hit)) animator.selectKeys(hit);
    state.wantedMenu = ContextMenu::Keys;
  }
  if (ImGui::IsItemClicked()) press(animator, plot);
  if (drag_ == Drag::None) return;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) return release(animator, axis);
  hasMoved_ |= ImGui::IsMouseDragging(ImGuiMouseButton_Left, kDragThreshold);
  if (hasMoved_) move(animator, axis, plot);
}

void KeyMouse::press(Animator& animator, const Plot& plot) {
  pressedAt_ = mousePosition();
  pressedKeys_ = plot.keysAt(pressedAt_);
  hasMoved_ = false;
  adds_ = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
  keptKeys_ = animator.selectedKeys();
  drag_ = pressedKeys_.empty() ? Drag::Box : Drag::Keys;
  if (drag_ == Drag::Keys && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
    animator.seek(pressedKeys_.begin()->second.begin()->first);
  // A press on the selection leaves it whole, to be dragged.
  if (drag_ == Drag::Keys && keptKeys_.includes(pressedKeys_)) return;
  if (!adds_) keptKeys_ = {};
  KeySet selected = keptKeys_;
  selected.add(pressedKeys_);
  animator.selectKeys(std::move(selected));
}

void KeyMouse::move(Animator& animator, const TimeAxis& axis, const Plot& plot) {
  if (drag_ == Drag::Box) {
    const Area box{glm::min(pressedAt_, mousePosition()), glm::max(pressedAt_, mousePosition())};
    KeySet selected = plot.keysIn(box);
    selected.add(keptKeys_);
    animator.selectKeys(std::move(selected));
    paintBox(box, withOpacity(tone::kSelected, 0.12F));
    return paintBorder(box, withOpacity(tone::kSelected, 0.5F), 1);
  }
  Vec2 moved = mousePosition() - pressedAt_;
  if (ImGui::GetIO().KeyShift) (std::abs(moved.x) > std::abs(moved.y) ? moved.y : moved.x) = 0;
  if (std::abs(moved.x) < kSidewaysSlack) moved.x = 0;
  plot.drag(static_cast<int>(std::lround(axis.frameAt(moved.x) - axis.frameAt(0))), -moved.y);
}

void KeyMouse::release(Animator& animator, const TimeAxis& axis) {
  animator.finishGesture();
  const Drag ended = std::exchange(drag_, Drag::None);
  if (hasMoved_) return;
  if (ended == Drag::Box) {
    if (!adds_) animator.seek(axis.wholeFrameAt(pressedAt_.x));
  } else if (!adds_) {
    animator.selectKeys(pressedKeys_);
  } else if (keptKeys_.includes(pressedKeys_)) {
    keptKeys_.remove(pressedKeys_);
    animator.selectKeys(keptKeys_);
  }
}

void paintKey(Vec2 centre, float radius, Interpolation interpolation, ImU32 colour) {
  constexpr int kDiscCorners = 10;
  switch (interpolation) {
    case Interpolation::Linear: return paintDiamond(centre, radius, colour);
    case Interpolation::Smooth:
      return ImGui::GetWindowDrawList()->AddNgonFilled(toIm(centre), 0.85F * radius, colour, kDiscCorners);
    case Interpolation::Step: return paintBox({centre - 0.7F * radius, centre + 0.7F * radius}, colour);
  }
}

}  // namespace zygote
