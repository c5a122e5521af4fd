#pragma once

#include "front/bars.hpp"
#include "front/curve_editor.hpp"
#include "front/dope_sheet.hpp"
#include "front/joint_tree.hpp"
#include "front/panes.hpp"
#include "front/staging.hpp"

namespace zygote::test {

/// The editor's real panes at 1280x720, worked by a mouse, with no window: ImGui fills draw lists that nothing draws.
class TimelineRig {
 public:
  explicit TimelineRig(Document document) : state(std::move(document)) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {1280, 720};
    io.DeltaTime = 1;  // So that no two clicks are a double click.
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if IMGUI_VERSION_NUM >= 19200
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
    io.Fonts->Build();
#endif
    applyTheme();
    settle();
  }
  TimelineRig(const TimelineRig&) = delete;
  TimelineRig& operator=(const TimelineRig&) = delete;
  ~TimelineRig() {
    ImGui::DestroyContext();
  }

  /// One frame of all that the editor does short of OpenGL, with the pointer there and perhaps a button down.
  void frame(Vec2 pointer, std::optional<ImGuiMouseButton> held = {}) {
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = toIm(pointer);
    for (int button = 0; button < ImGuiMouseButton_COUNT; ++button) io.MouseDown[button] = held == button;
    ImGui::NewFrame();
    layout = layOut(fromIm(io.DisplaySize), state.panes, false);
    showSplitters(layout, false, state.panes);
    showScrubber(state, layout.scrubber);
    dopeSheet_.show(state, layout.dopeSheet);
    curves_.show(state, layout.curves);
    showJointTree(state, layout.joints);
    fillFrame(state, picture_);
    showStatusBar(state, state.animator.document().isModified() ? "modified" : "", layout.status);
    ImGui::Render();
  }

  void settle() {
    for (int pass = 0; pass < 2; ++pass) frame(Vec2(0));
  }

  void drag(Vec2 from, Vec2 to, ImGuiMouseButton button = ImGuiMouseButton_Left) {
    frame(from);
    for (const float share : {0.0F, 0.5F, 1.0F}) frame(glm::mix(from, to, share), button);
    frame(to);
  }
  void click(Vec2 point, ImGuiMouseButton button = ImGuiMouseButton_Left) {
    drag(point, point, button);
  }

  /// Row 0 is the summary, and row N the joint N - 1.
  Vec2 onDopeSheet(int row, int frame) const {
    return {DopeSheet::axisOf(state, layout.dopeSheet).xOf(frame), dopeSheet_.yOf(row)};
  }
  Vec2 onCurves(int frame, float value) const {
    return {CurveEditor::axisOf(state, layout.curves).xOf(frame), curves_.yOf(value)};
  }

  EditorState state;
  Layout layout;

 private:
  DopeSheet dopeSheet_;
  CurveEditor curves_;
  Frame picture_;
};

}  // namespace zygote::test
