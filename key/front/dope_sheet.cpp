#include "front/dope_sheet.hpp"

#include <algorithm>

#include "front/joint_tree.hpp"

namespace zygote {
namespace {

constexpr float kTrackHeight = 17;
constexpr float kNamesWidth = 124;
constexpr float kKeyRadius = 5;

int rowCount(const Animator& animator) {
  return static_cast<int>(animator.model().joints.size()) + 1;
}

const Track& trackOf(const Animator& animator, const Joint& joint) {
  static const Track kNone;
  const auto track = animator.keys().tracks.find(joint.name);
  return track == animator.keys().tracks.end() ? kNone : track->second;
}

}  // namespace

void DopeSheet::show(EditorState& state, const Area& area) {
  const Panel panel("dope sheet", area, {10, 5});
  showHeading("Keys");
  const TimeAxis axis(state, {area.min + Vec2(kNamesWidth, 0), area.max});
  body_ = axis.body();
  axis.showRuler(state);

  const ImGuiIO& io = ImGui::GetIO();
  const float height = static_cast<float>(rowCount(state.animator)) * kTrackHeight;
  if (ImGui::IsWindowHovered() && !io.KeyCtrl && !io.KeyShift) scroll_ -= io.MouseWheel * 2 * kTrackHeight;
  scroll_ = std::clamp(scroll_, 0.0F, std::max(height - body_.size().y, 0.0F));

  ImGui::PushClipRect({area.min.x, body_.min.y}, toIm(area.max), false);
  showNames(state, {{area.min.x, body_.min.y}, {body_.min.x, area.max.y}});
  ImGui::PopClipRect();
  ImGui::PushClipRect(toIm(body_.min), toIm(body_.max), false);
  takeInput(state, axis);
  paintKeys(state.animator, axis);
  if (height > body_.size().y) {
    const Vec2 shown = body_.min.y + Vec2(scroll_, scroll_ + body_.size().y) / height * body_.size().y;
    paintBox({{body_.max.x - 5, shown[0]}, {body_.max.x - 1, shown[1]}}, tone::kHover, 2);
  }
  ImGui::PopClipRect();
  axis.paintPlayhead(state.animator);
}

float DopeSheet::yOf(int row) const {
  return body_.min.y - scroll_ + (static_cast<float>(row) + 0.5F) * kTrackHeight;
}

int DopeSheet::rowAt(float y) const {
  return static_cast<int>(std::floor((y - body_.min.y + scroll_) / kTrackHeight));
}

KeySet DopeSheet::keysIn(const Animator& animator, const TimeAxis& axis, const Area& box) const {
  const bool hasSummary = rowAt(box.min.y) == 0 && rowAt(box.max.y) == 0;
  KeySet found;
  int row = 0;
  for (const Joint& joint : animator.model().joints) {
    ++row;
    if (!hasSummary && (row < rowAt(box.min.y) || row > rowAt(box.max.y))) continue;
    const Track& track = trackOf(animator, joint);
    for (auto key = track.lower_bound(static_cast<int>(std::ceil(axis.frameAt(box.min.x))));
         key != track.end() && axis.xOf(key->first) <= box.max.x; ++key) {
      found.insert({joint.name, key->first});
    }
  }
  return found;
}

void DopeSheet::press(EditorState& state, const TimeAxis& axis) {
  Animator& animator = state.animator;
  pressedAt_ = mousePosition();
  const bool adds = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
  keptKeys_ = adds ? animator.selectedKeys() : KeySet{};

  // Of the keys within reach, those on the nearest frame.
  KeySet hit = keysIn(animator, axis, {pressedAt_ - Vec2(kKeyRadius + 2, 0), pressedAt_ + Vec2(kKeyRadius + 2, 0)});
  drag_ = hit.empty() ? Drag::Box : Drag::Keys;
  if (hit.empty()) return animator.selectKeys(keptKeys_);
  const auto miss = [&](const KeyPlace& place) { return std::abs(axis.xOf(place.frame) - pressedAt_.x); };
  const int frame = std::ranges::min_element(hit, [&](const KeyPlace& one, const KeyPlace& other) {
                      return miss(one) < miss(other);
                    })->frame;
  std::erase_if(hit, [frame](const KeyPlace& place) { return place.frame != frame; });

  KeySet selected = animator.selectedKeys();
  if (!std::includes(selected.begin(), selected.end(), hit.begin(), hit.end())) {
    selected = keptKeys_;
    selected.merge(hit);
  } else if (adds) {
    std::erase_if(selected, [&hit](const KeyPlace& place) { return hit.contains(place); });
  }
  animator.selectKeys(selected);
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) animator.seek(frame);
}

void DopeSheet::takeInput(EditorState& state, const TimeAxis& axis) {
  takeMouse("keys", body_);
  if (!state.canEdit()) return;
  if (ImGui::IsItemClicked()) press(state, axis);
  if (ImGui::IsItemDeactivated()) {
    state.animator.finishGesture();
    drag_ = Drag::None;
  }
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) return;

  if (drag_ == Drag::Keys) {
    const float moved = axis.frameAt(mousePosition().x) - axis.frameAt(pressedAt_.x);
    state.animator.dragSelectedKeys(static_cast<int>(std::lround(moved)));
  } else if (drag_ == Drag::Box) {
    const Area box{glm::min(pressedAt_, mousePosition()), glm::max(pressedAt_, mousePosition())};
    KeySet selected = keysIn(state.animator, axis, box);
    selected.insert(keptKeys_.begin(), keptKeys_.end());
    state.animator.selectKeys(std::move(selected));
    paintBox(box, withOpacity(tone::kSelected, 0.14F));
  }
}

void DopeSheet::showNames(EditorState& state, const Area& area) const {
  Animator& animator = state.animator;
  takeMouse("names", area);
  const int clicked = ImGui::IsItemClicked() ? rowAt(mousePosition().y) : -1;
  if (clicked == 0) animator.selectAllJoints();
  if (clicked > 0 && clicked < rowCount(animator)) clickJointName(animator, static_cast<std::size_t>(clicked - 1));

  ImGui::PushClipRect(toIm(area.min), toIm(area.max - Vec2(4, 0)), true);
  paintText({area.min.x + 10, yOf(0)}, {0, 0.5F}, "All joints", tone::kText);
  for (int row = std::max(rowAt(area.min.y), 1); row <= rowAt(area.max.y) && row < rowCount(animator); ++row) {
    const auto joint = static_cast<std::size_t>(row - 1);
    paintText({area.min.x + 18, yOf(row)}, {0, 0.5F}, animator.model().joints[joint].name,
              animator.selectedJoints().contains(joint) ? tone::kSelected : tone::kQuiet);
  }
  ImGui::PopClipRect();
}

void DopeSheet::paintKeys(const Animator& animator, const TimeAxis& axis) const {
  const auto paintRow = [&](int row, ImU32 colour) {
    paintBox({{body_.min.x, yOf(row) - kTrackHeight / 2}, {body_.max.x, yOf(row) + kTrackHeight / 2 - 1}}, colour);
  };
  const auto paintKey = [&](int row, int frame, ImU32 colour) {
    paintDiamond({std::floor(axis.xOf(frame)) + 0.5F, yOf(row)}, kKeyRadius, colour);
  };
  const KeySet selected = animator.selectedKeys();
  Track summary;
  std::set<int> partlyUnselected;
  for (int row = 1; row < rowCount(animator); ++row) {
    const auto index = static_cast<std::size_t>(row - 1);
    const Joint& joint = animator.model().joints[index];
    const bool inView = row >= rowAt(body_.min.y) && row <= rowAt(body_.max.y);
    const bool lit = animator.selectedJoints().contains(index);
    if (inView) paintRow(row, lit ? withOpacity(tone::kSelected, 0.08F) : withOpacity(tone::kPanel, 0.5F));
    axis.forKeysInView(trackOf(animator, joint), [&](int frame, Vec2 degrees) {
      const bool isSelected = selected.contains({joint.name, frame});
      if (inView) paintKey(row, frame, isSelected ? tone::kSelected : tone::kQuiet);
      summary[frame] = degrees;
      if (!isSelected) partlyUnselected.insert(frame);
    });
  }
  paintRow(0, withOpacity(tone::kControl, 0.6F));
  axis.forKeysInView(summary, [&](int frame, Vec2 /*degrees*/) {
    paintKey(0, frame, partlyUnselected.contains(frame) ? tone::kText : tone::kSelected);
  });
  if (animator.keys().tracks.empty()) {
    paintText(body_.centre(), Vec2(0.5F), "No keys yet: turn on Animate and pose, or try Wave", tone::kQuiet);
  }
}

}  // namespace zygote
