#include "front/panes.hpp"

#include <algorithm>

namespace zygote {
namespace {

constexpr float kSeam = 1;
constexpr float kGrip = 4;  ///< Each side of a seam.
constexpr float kToolbarHeight = 40;
constexpr float kScrubberHeight = 28;
constexpr float kStatusHeight = 26;
constexpr Vec2 kMinViewport{160, 130};

/// How large a pane is until it has been resized, and how small it may be made.
struct PaneRule {
  float share;
  float usualMin;
  float usualMax;
  float min;

  float size(std::optional<float> chosen, float window, float max) const {
    const float wanted = chosen ? *chosen * window : std::clamp(share * window, usualMin, usualMax);
    return std::round(std::max(std::min(wanted, max), min));
  }
};

constexpr PaneRule kJointsRule{0.22F, 230, 330, 230};
constexpr PaneRule kWaveRule{0.22F, 210, 300, 210};
constexpr PaneRule kTimelineRule{0.32F, 120, 340, 120};
constexpr PaneRule kDopeSheetRule{0.62F, 0, 1e6F, 200};
constexpr float kMinCurves = 240;

/// `across` is 0 for an upright seam. `edge` is the side of the window's axis that the pane is measured from.
void showSplitter(const char* id, const Area& seam, int across, float edge, std::optional<float>& share) {
  Area grip = seam;
  grip.min[across] -= kGrip;
  grip.max[across] += kGrip;
  const Panel panel(id, grip, Vec2(0), IM_COL32_BLACK_TRANS, Panel::Layer::Over);
  ImGui::PushClipRect(toIm(grip.min), toIm(grip.max), false);
  takeMouse("seam", grip);
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(across == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    paintBox({seam.min - 1.0F, seam.max + 1.0F}, withOpacity(tone::kAccent, 0.7F));
  }
  ImGui::PopClipRect();
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) share.reset();
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, kDragThreshold)) return;
  const float reach = (mousePosition()[across] - edge) * (edge == 0 ? 1.0F : -1.0F);
  share = std::clamp(reach / fromIm(ImGui::GetIO().DisplaySize)[across], 0.01F, 0.99F);
}

}  // namespace

Layout layOut(Vec2 window, const PaneSizes& sizes, bool hasWave) {
  const float top = ImGui::GetFrameHeight() + kToolbarHeight;
  const float bottom = window.y - kScrubberHeight - kStatusHeight;
  const float timeline = bottom - kTimelineRule.size(sizes.timeline, window.y, bottom - top - kMinViewport.y);
  const float wave = hasWave ? kWaveRule.size(sizes.wave, window.x, window.x - kJointsRule.min - kMinViewport.x) : 0;
  const float right = window.x - wave;
  const float left = kJointsRule.size(sizes.joints, window.x, right - kMinViewport.x);
  const float split = kDopeSheetRule.size(sizes.dopeSheet, window.x, window.x - kMinCurves);
  return {.toolbar = {{0, ImGui::GetFrameHeight()}, {window.x, top - kSeam}},
          .joints = {{0, top}, {left, timeline - kSeam}},
          .viewport = {{left, top}, {right, timeline - kSeam}},
          .wave = {{right, top}, {window.x, timeline - kSeam}},
          .dopeSheet = {{0, timeline}, {split, bottom}},
          .curves = {{split, timeline}, {window.x, bottom}},
          .scrubber = {{0, bottom}, {window.x, bottom + kScrubberHeight}},
          .status = {{0, bottom + kScrubberHeight}, window}};
}

void showSplitters(const Layout& layout, bool hasWave, PaneSizes& sizes) {
  const auto leftOf = [](const Area& pane) { return Area{pane.min, {pane.min.x, pane.max.y}}; };
  const Area& curves = layout.curves;
  showSplitter("joints seam", leftOf(layout.viewport), 0, 0, sizes.joints);
  showSplitter("curves seam", leftOf(curves), 0, 0, sizes.dopeSheet);
  showSplitter("timeline seam", {layout.dopeSheet.min, {curves.max.x, curves.min.y}}, 1, curves.max.y, sizes.timeline);
  if (hasWave) showSplitter("wave seam", leftOf(layout.wave), 0, layout.wave.max.x, sizes.wave);
}

}  // namespace zygote
