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

std::string describeLimbs(const Animator& animator) {
  const Model& model = animator.model();
  const std::vector joints(animator.selectedJoints().begin(), animator.selectedJoints().end());
  if (joints.empty()) return "select a chain";
  const auto limbs = std::ranges::count(limbsOf(model, joints), false, &Limb::forks);
  if (limbs > 1) return fmt::format("{} limbs", limbs);
  return fmt::format("{} to {}", model.joints[joints.front()].name, model.joints[joints.back()].name);
}

}  // namespace

void showWavePanel(EditorState& state, const Area& area) {
  const Panel panel("wave", area, {12, 10});
  showHeading("Wave");
  ImGui::SameLine();
  showText(describeLimbs(state.animator), tone::kSelected);
  ImGui::Spacing();

  ImGui::BeginChild("settings", {0, -ImGui::GetFrameHeightWithSpacing()});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 4});
  showSettings(*state.wave);
  ImGui::PopStyleVar();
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
