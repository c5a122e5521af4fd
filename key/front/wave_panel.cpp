#include "front/wave_panel.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zygote {
namespace {

constexpr float kLabelWidth = 100;
constexpr int kMaxOnSlider = 120;

void showLabel(const char* name) {
  ImGui::AlignTextToFramePadding();
  showText(name, tone::kQuiet);
  ImGui::SameLine(kLabelWidth);
  ImGui::SetNextItemWidth(-1);
}

void showSettings(WaveDraft& draft) {
  for (const WaveSetting& setting : kWaveSettings) {
    ImGui::PushID(setting.name);
    showLabel(setting.name);
    float value = setting.get(draft.wave);
    const char* format = setting.whole ? "%.0f" : setting.max > 10 ? "%.1f°" : "%.2f";
    if (ImGui::SliderFloat("##value", &value, setting.min, setting.max, format)) setting.set(draft.wave, value);
    showTip(fmt::format("{}. Ctrl+click to type.", setting.help));
    ImGui::PopID();
  }
  showLabel("Frames");
  ImGui::SliderInt("##frames", &draft.frames, 4, kMaxOnSlider);
  showTip("The length of the clip. Other joints' keys are rescaled to it.");
  draft.frames = std::clamp(draft.frames, 1, kMaxFrames);
}

}  // namespace

void showWavePanel(EditorState& state, const Area& area) {
  const Panel panel("wave", area, {12, 10});
  const JointSet& chain = state.animator.selectedJoints();
  const std::vector<Joint>& joints = state.animator.model().joints;
  showHeading("Wave");
  ImGui::SameLine();
  showText(chain.empty() ? "select a chain"
                         : fmt::format("{} to {}", joints[*chain.begin()].name, joints[*chain.rbegin()].name),
           tone::kSelected);
  ImGui::Spacing();

  ImGui::BeginChild("settings", {0, -ImGui::GetFrameHeightWithSpacing()});
  showSettings(*state.wave);
  ImGui::EndChild();
  state.previewWave();

  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  if (litButton("Apply", true, tone::kAccent, width)) state.closeWave(true);
  showTip("Keep these keys (Enter)");
  ImGui::SameLine();
  if (ImGui::Button("Cancel", {width, 0})) state.closeWave(false);
  showTip("Put the old keys back (Esc)");
}

}  // namespace zygote
