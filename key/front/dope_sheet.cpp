#include "front/dope_sheet.hpp"

#include <algorithm>

#include "front/joint_tree.hpp"

namespace zygote {
namespace {

constexpr float kTrackHeight = 17;
constexpr float kNamesWidth = 124;
constexpr float kKeyRadius = 5;
constexpr float kColumnWidth = 2;
constexpr std::size_t kFewKeys = 64;

int rowCount(const Animator& animator) {
  return static_cast<int>(animator.model().joints.size()) + 1;
}

}  // namespace

void DopeSheet::show(EditorState& state, const Area& area) {
  const Panel panel("dope sheet", area, {10, 5});
  showHeading("Keys");
  const TimeAxis axis = axisOf(state, area);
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
  Animator& animator = state.animator;
  takeMouse("keys", body_);
  mouse_.take(state, axis,
              {[&](Vec2 point) { return keysAt(animator, axis, point); },
               [&](const Area& box) { return keysIn(animator, axis, box); },
               [&](int frames, float /*rise*/) { animator.dragSelectedKeys(frames); }});
  paintKeys(animator, axis);
  if (height > body_.size().y) {
    const Vec2 shown = body_.min.y + Vec2(scroll_, scroll_ + body_.size().y) / height * body_.size().y;
    paintBox({{body_.max.x - 5, shown[0]}, {body_.max.x - 1, shown[1]}}, tone::kHover, 2);
  }
  ImGui::PopClipRect();
  axis.paintPlayhead(state.animator);
}

TimeAxis DopeSheet::axisOf(const EditorState& state, const Area& area) {
  return {state, {area.min + Vec2(kNamesWidth, 0), area.max}};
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
    found.add(joint.name, framesBetween(animator.keys().trackOf(joint.name), axis.firstFrameFrom(box.min.x),
                                        static_cast<int>(std::floor(axis.frameAt(box.max.x)))));
  }
  return found;
}

/// Of the keys within reach, those on the nearest frame.
KeySet DopeSheet::keysAt(const Animator& animator, const TimeAxis& axis, Vec2 point) const {
  const Vec2 reach(kKeyRadius + 2, 0);
  const KeySet near = keysIn(animator, axis, {point - reach, point + reach});
  const auto miss = [&](int frame) { return std::abs(axis.xOf(frame) - point.x); };
  int nearest = -kMaxFrames;
  for (const auto& joint : near) {
    for (const auto& key : joint.second) nearest = miss(key.first) < miss(nearest) ? key.first : nearest;
  }
  KeySet found;
  for (const auto& [joint, frames] : near) {
    if (frames.contains(nearest)) found.add({{joint, nearest}});
  }
  return found;
}

void DopeSheet::showNames(EditorState& state, const Area& area) const {
  Animator& animator = state.animator;
  takeMouse("names", area);
  const int pointed = rowAt(mousePosition().y);
  if (pointed == 0 && ImGui::IsItemClicked()) animator.selectAllJoints();
  if (pointed > 0 && pointed < rowCount(animator)) clickJointName(state, static_cast<std::size_t>(pointed - 1));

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
  const auto pointOf = [&](int row, int frame) { return Vec2(std::floor(axis.xOf(frame)) + 0.5F, yOf(row)); };
  // The summary has one mark for all the keys in a column of the window, however many frames that holds.
  struct Column {
    std::optional<int> frame;
    Interpolation interpolation = Interpolation::Linear;
    bool isSelected = true;
  };
  std::vector<Column> columns(static_cast<std::size_t>(std::max(body_.size().x, 0.0F) / kColumnWidth) + 1);
  for (int row = 1; row < rowCount(animator); ++row) {
    const auto index = static_cast<std::size_t>(row - 1);
    const Joint& joint = animator.model().joints[index];
    const bool inView = row >= rowAt(body_.min.y) && row <= rowAt(body_.max.y);
    const bool lit = animator.selectedJoints().contains(index);
    if (inView) paintRow(row, lit ? withOpacity(tone::kSelected, 0.08F) : withOpacity(tone::kPanel, 0.5F));
    const KeySet::Frames selected = animator.selectedKeys().of(joint.name);
    const auto mark = [&](int frame, const JointKey& key, bool isSelected) {
      if (inView)
        paintKey(pointOf(row, frame), kKeyRadius, key.interpolation, isSelected ? tone::kSelected : tone::kQuiet);
      const auto place = static_cast<std::size_t>(std::max(axis.xOf(frame) - body_.min.x, 0.0F) / kColumnWidth);
      Column& column = columns[std::min(place, columns.size() - 1)];
      const bool agrees = !column.frame || column.interpolation == key.interpolation;
      column = {frame, agrees ? key.interpolation : Interpolation::Linear, column.isSelected && isSelected};
    };
    const Track track = animator.keys().trackOf(joint.name);
    axis.forKeysInView(track, [&](int frame, const JointKey& key) { mark(frame, key, selected.contains(frame)); });
    // Where keys are too dense to paint them all, a few that are selected must still show.
    if (!inView || selected.size() > kFewKeys) continue;
    for (const auto& place : selected) {
      if (const JointKey* key = track.find(place.first))
        paintKey(pointOf(row, place.first), kKeyRadius, key->interpolation, tone::kSelected);
    }
  }
  paintRow(0, withOpacity(tone::kControl, 0.6F));
  for (const Column& column : columns) {
    if (column.frame)
      paintKey(pointOf(0, *column.frame), kKeyRadius, column.interpolation,
               column.isSelected ? tone::kSelected : tone::kText);
  }
  if (animator.keys().tracks.empty()) {
    paintText(body_.centre(), Vec2(0.5F), "No keys yet: turn on Animate and pose, or try Wave", tone::kQuiet);
  }
}

}  // namespace zygote
