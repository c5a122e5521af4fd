#include "front/bars.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zygote {
namespace {

constexpr float kTightGap = 3;
constexpr float kGroupGap = 22;
constexpr float kIconWidth = 34;

/// Runs the command when `button` says that it was pressed.
void offer(const MenuCommand& command, float gapAfter, const std::function<bool()>& button) {
  ImGui::BeginDisabled(!command.isEnabled());
  const bool pressed = button();
  ImGui::EndDisabled();
  showTip(fmt::format("{}  ({})", command.label, command.shortcutText()));
  ImGui::SameLine(0, gapAfter);
  if (pressed) command.run();
}

}  // namespace

void showToolbar(const EditorState& state, const MenuCommands& commands, const Area& area) {
  const Panel panel("toolbar", area, {10, 7});
  const auto text = [&](const char* name, const char* label, float gapAfter, ImU32 colour = tone::kAccent) {
    const MenuCommand& command = commands.named(name);
    offer(command, gapAfter, [&] { return litButton(label, command.isChecked(), colour); });
  };
  const auto icon = [&](const char* name, Icon picture, float width = kIconWidth) {
    offer(commands.named(name), kTightGap, [&] { return iconButton(picture, width); });
  };
  text("View Mode", "View", kTightGap);
  text("Joints Mode", "Joints", kGroupGap);
  text("Animate", "Animate", kTightGap, tone::kAlert);
  text("Key", "Key", kTightGap);
  text("Wave…", "Wave", kGroupGap);

  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), area.centre().x - 3 * kIconWidth));
  icon("Previous Key", Icon::PreviousKey);
  icon("Previous Frame", Icon::PreviousFrame);
  icon("Play/Stop", state.animator.isPlaying() ? Icon::Stop : Icon::Play, 1.5F * kIconWidth);
  icon("Next Frame", Icon::NextFrame);
  icon("Next Key", Icon::NextKey);
  ImGui::SameLine(0, 10);
  showText(fmt::format("{:g}×", state.animator.speed()), tone::kQuiet);

  const float lastGroup = ImGui::CalcTextSize("Onion SkinsTrail").x + 4 * ImGui::GetStyle().FramePadding.x + kTightGap;
  const float start = area.max.x - 10 - lastGroup;
  if (start < ImGui::GetItemRectMax().x + kGroupGap) return;  // The View menu has them too.
  ImGui::SameLine(start);
  text("Onion Skins", "Onion Skins", kTightGap);
  text("Trail", "Trail", 0);
}

void showStatusBar(const EditorState& state, const Area& area) {
  constexpr float kMessageStart = 290;
  const Panel panel("status", area, {12, 5});
  const Animator& animator = state.animator;
  showHeading(fmt::format("Frame {}{}", animator.frame(), animator.frameHasKey() ? "*" : ""));
  ImGui::SameLine(std::max(ImGui::GetItemRectMax().x + 10, 110.0F));
  showText(fmt::format("{} frames", animator.keys().frames), tone::kQuiet);
  ImGui::SameLine(kMessageStart);
  if (!state.messageIsProblem && !animator.document().work().unkeyed.empty()) {
    showText("This pose has no key. To keep it, turn on Animate (T) and press K.", tone::kSelected);
  } else if (!state.message.empty()) {
    showText(state.message, state.messageIsProblem ? tone::kAlert : tone::kQuiet);
    if (ImGui::GetItemRectMax().x > area.max.x) showTip(state.message);
  }
}

}  // namespace zygote
