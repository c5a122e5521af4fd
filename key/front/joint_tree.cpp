#include "front/joint_tree.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zygote {
namespace {

constexpr float kRowHeight = 23;
constexpr float kAngleWidth = 54;
constexpr float kGap = 4;
constexpr float kIndent = 10;
constexpr int kMaxIndent = 5;

/// How far each joint is indented. Only a fork indents, or a long tail would run off the side.
std::vector<int> indents(const Model& model) {
  std::vector<int> children(model.joints.size());
  for (std::size_t joint = 0; joint < model.joints.size(); ++joint) {
    if (const auto parent = model.parentJoint(joint)) ++children[*parent];
  }
  // A joint that continues its parent's chain stands one step in from the chain's first.
  std::vector<int> result;
  std::vector<bool> startsChain;
  for (std::size_t joint = 0; joint < model.joints.size(); ++joint) {
    const auto parent = model.parentJoint(joint);
    startsChain.push_back(!parent || children[*parent] > 1);
    result.push_back(parent ? result[*parent] + (startsChain.back() || startsChain[*parent] ? 1 : 0) : 0);
  }
  return result;
}

/// A joint's own row has x and y. Each other axis that the model gave it has a row below.
struct JointRow {
  std::size_t joint = 0;
  std::optional<std::size_t> axis;
};

std::vector<JointRow> rowsOf(const Model& model) {
  std::vector<JointRow> rows;
  for (std::size_t joint = 0; joint < model.joints.size(); ++joint) {
    rows.push_back({joint});
    for (std::size_t axis = kAxisZ; axis < kAxisCount; ++axis) {
      if (model.joints[joint].axes[axis]) rows.push_back({joint, axis});
    }
  }
  return rows;
}

/// In the columns, the heading names the axis. Elsewhere the field does.
std::string formatOf(std::size_t axis) {
  if (axis < kAxisZ) return "%.1f";
  return fmt::format("{} {}", kAxisNames[axis], axis == kAxisZ ? "%.1f°" : "%.2f");
}

void showAxis(EditorState& state, std::size_t index, std::size_t axis, const JointPose& pose, float width) {
  constexpr float kDegreesPerDrag = 0.4F;
  constexpr float kDragForRange = 200;
  const Joint& joint = state.animator.model().joints[index];
  const float min = toKeyUnits(joint.minimum)[axis];
  const float max = toKeyUnits(joint.maximum)[axis];
  float value = toKeyUnits(pose)[axis];
  const bool turns = motionOf(axis) == JointMotion::Turn;
  ImGui::PushID(static_cast<int>(axis));
  ImGui::SameLine();
  ImGui::BeginDisabled(min == max || state.wave.has_value());
  ImGui::SetNextItemWidth(width);
  const bool changed = ImGui::DragFloat("##value", &value, turns ? kDegreesPerDrag : (max - min) / kDragForRange, min,
                                        max, formatOf(axis).c_str(), ImGuiSliderFlags_NoRoundToFormat);
  if (changed && state.canEdit()) state.animator.setAxis(index, axis, value);
  if (ImGui::IsItemDeactivated() && state.canEdit()) state.animator.finishGesture();
  ImGui::EndDisabled();
  showTip(fmt::format("{0}{1}, from {2:g}{4} to {3:g}{4}. Drag, or click and type.", turns ? "About " : "",
                      kAxisNames[axis], min, max, turns ? "°" : ""));
  ImGui::PopID();
}

/// Below the joint's name, and clear of the columns for x and y.
void showAxisRow(EditorState& state, std::size_t index, std::size_t axis, const JointPose& pose) {
  constexpr float kFieldWidth = 116;
  ImGui::PushID(static_cast<int>(index));
  ImGui::Dummy({kIndent, ImGui::GetFrameHeight()});
  ImGui::PushStyleColor(ImGuiCol_Text, tone::kAxes[axis % 3]);
  showAxis(state, index, axis, pose, kFieldWidth);
  ImGui::PopStyleColor();
  ImGui::PopID();
}

void showRow(EditorState& state, std::size_t index, int indent, const JointPose& pose) {
  Animator& animator = state.animator;
  const std::string& name = animator.model().joints[index].name;
  const bool selected = animator.selectedJoints().contains(index);
  const Vec2 corner = fromIm(ImGui::GetCursorScreenPos());
  const float width = ImGui::GetContentRegionAvail().x;
  const Area label{corner, corner + Vec2(width - 2 * kAngleWidth - kRowHeight - 3 * kGap, ImGui::GetFrameHeight())};
  ImGui::PushID(static_cast<int>(index));

  takeMouse("name", label);
  clickJointName(state, index);
  if (selected || ImGui::IsItemHovered())
    paintBox(label, selected ? withOpacity(tone::kSelected, 0.16F) : tone::kControl, 4);
  const Vec2 mark(corner.x + 11 + kIndent * static_cast<float>(std::min(indent, kMaxIndent)), label.centre().y);
  const bool keyed = animator.keys().trackOf(name).contains(animator.frame());
  const bool unkeyed = animator.document().work().unkeyed.contains(name);
  paintDiamond(mark, keyed || unkeyed ? 4.5F : 2.5F, unkeyed ? tone::kAlert : keyed ? tone::kAccent : tone::kHover);
  ImGui::PushClipRect(toIm(label.min), toIm(label.max), true);
  paintText(mark + Vec2(10, 0), {0, 0.5F}, name, selected ? tone::kSelected : tone::kText);
  ImGui::PopClipRect();

  ImGui::SameLine();
  ImGui::PushStyleColor(ImGuiCol_Button, IM_COL32_BLACK_TRANS);
  ImGui::PushStyleColor(ImGuiCol_Text, withOpacity(tone::kQuiet, 0.7F));
  if (iconButton(Icon::Chain, kRowHeight)) {
    if (!ImGui::GetIO().KeyCtrl) animator.selectJoints({});
    animator.selectChain(index);
  }
  ImGui::PopStyleColor(2);
  showTip("Select this joint and all below it");
  for (std::size_t axis = 0; axis < kAxisZ; ++axis) showAxis(state, index, axis, pose, kAngleWidth);
  ImGui::PopID();
}

}  // namespace

void showJointTree(EditorState& state, const Area& area) {
  const Panel panel("joints", area, {10, 10});
  const Model& model = state.animator.model();
  showHeading("Joints");
  ImGui::SameLine();
  showText(fmt::format("{} of {}", state.animator.selectedJoints().size(), model.joints.size()), tone::kQuiet);
  const Vec2 lastColumn(area.max.x - 10 - ImGui::GetStyle().ScrollbarSize - kAngleWidth / 2, area.min.y + 10);
  paintText(lastColumn - Vec2(kAngleWidth + kGap, 0), {0.5F, 0}, "x°", tone::kAxes[0]);
  paintText(lastColumn, {0.5F, 0}, "y°", tone::kAxes[1]);
  if (model.joints.empty()) showParagraph("This model has no gr.joint, so there is nothing to animate.", tone::kQuiet);

  ImGui::BeginChild("rows", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {4, (kRowHeight - 2 - ImGui::GetFontSize()) / 2});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {kGap, 2});
  const std::vector<int> indent = indents(model);
  const JointPoses poses = state.animator.pose();
  const std::vector<JointRow> rows = rowsOf(model);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()), kRowHeight);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const auto& [joint, axis] = rows[static_cast<std::size_t>(row)];
      axis ? showAxisRow(state, joint, *axis, poses[joint]) : showRow(state, joint, indent[joint], poses[joint]);
    }
  }
  ImGui::PopStyleVar(2);
  ImGui::EndChild();
}

void clickJointName(EditorState& state, std::size_t joint) {
  if (isRightClicked()) state.askForJointMenu(joint);
  if (!ImGui::IsItemClicked()) return;
  Animator& animator = state.animator;
  JointSet selected = animator.selectedJoints();
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    animator.selectChain(joint);
  } else if (ImGui::GetIO().KeyCtrl) {
    animator.toggleJoint(joint);
  } else if (ImGui::GetIO().KeyShift && !selected.empty()) {
    const std::size_t last = std::max(joint, *selected.rbegin());
    for (std::size_t between = std::min(joint, *selected.begin()); between <= last; ++between) selected.insert(between);
    animator.selectJoints(selected);
  } else {
    animator.selectJoints({joint});
  }
}

}  // namespace zygote
