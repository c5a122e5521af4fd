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
  const auto parentOf = [&](const Joint& joint) {
    const std::optional<std::size_t> node = model.nodes[joint.node].parent;
    return node ? model.jointAbove(*node) : std::nullopt;
  };
  std::vector<int> children(model.joints.size());
  for (const Joint& joint : model.joints) {
    if (const auto parent = parentOf(joint)) ++children[*parent];
  }
  // A joint that continues its parent's chain stands one step in from the chain's first.
  std::vector<int> result;
  std::vector<bool> startsChain;
  for (const Joint& joint : model.joints) {
    const auto parent = parentOf(joint);
    startsChain.push_back(!parent || children[*parent] > 1);
    result.push_back(parent ? result[*parent] + (startsChain.back() || startsChain[*parent] ? 1 : 0) : 0);
  }
  return result;
}

void showAngles(EditorState& state, std::size_t index, Vec2 radians) {
  const Joint& joint = state.animator.model().joints[index];
  const Vec2 min = toKeyAngles(joint.minimum);
  const Vec2 max = toKeyAngles(joint.maximum);
  Vec2 degrees = toKeyAngles(radians);
  for (int axis = 0; axis < 2; ++axis) {
    ImGui::PushID(axis);
    ImGui::SameLine();
    ImGui::BeginDisabled(min[axis] == max[axis] || !state.canEdit());
    ImGui::SetNextItemWidth(kAngleWidth);
    if (ImGui::DragFloat("##angle", &degrees[axis], 0.4F, min[axis], max[axis], "%.1f",
                         ImGuiSliderFlags_NoRoundToFormat)) {
      state.animator.setAngles(index, degrees);
    }
    if (ImGui::IsItemDeactivated() && state.canEdit()) state.animator.finishGesture();
    ImGui::EndDisabled();
    showTip(fmt::format("About {}, from {:g}° to {:g}°. Drag, or click and type.", "xy"[axis], min[axis], max[axis]));
    ImGui::PopID();
  }
}

void showRow(EditorState& state, std::size_t index, int indent, Vec2 radians) {
  Animator& animator = state.animator;
  const std::string& name = animator.model().joints[index].name;
  const bool selected = animator.selectedJoints().contains(index);
  const Vec2 corner = fromIm(ImGui::GetCursorScreenPos());
  const float width = ImGui::GetContentRegionAvail().x;
  const Area label{corner, corner + Vec2(width - 2 * kAngleWidth - kRowHeight - 3 * kGap, ImGui::GetFrameHeight())};
  ImGui::PushID(static_cast<int>(index));

  takeMouse("name", label);
  if (ImGui::IsItemClicked()) clickJointName(animator, index);
  if (selected || ImGui::IsItemHovered())
    paintBox(label, selected ? withOpacity(tone::kSelected, 0.16F) : tone::kControl, 4);
  const Vec2 mark(corner.x + 11 + kIndent * static_cast<float>(std::min(indent, kMaxIndent)), label.centre().y);
  const bool keyed = hasKey(animator.keys(), {name, animator.frame()});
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
  showAngles(state, index, radians);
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
  paintText(lastColumn - Vec2(kAngleWidth + kGap, 0), {0.5F, 0}, "x°", tone::kAngleX);
  paintText(lastColumn, {0.5F, 0}, "y°", tone::kAngleY);
  if (model.joints.empty()) showParagraph("This model has no gr.joint, so there is nothing to animate.", tone::kQuiet);

  ImGui::BeginChild("rows", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {4, (kRowHeight - 2 - ImGui::GetFontSize()) / 2});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {kGap, 2});
  const std::vector<int> indent = indents(model);
  const JointAngles pose = state.animator.pose();
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(model.joints.size()), kRowHeight);
  while (clipper.Step()) {
    for (auto joint = static_cast<std::size_t>(clipper.DisplayStart); static_cast<int>(joint) < clipper.DisplayEnd;
         ++joint) {
      showRow(state, joint, indent[joint], pose[joint]);
    }
  }
  ImGui::PopStyleVar(2);
  ImGui::EndChild();
}

void clickJointName(Animator& animator, std::size_t joint) {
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
