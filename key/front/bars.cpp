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

void showClipTabs(FileActions& files) {
  constexpr float kTabPadding = 12;
  const std::vector<Path> clips = files.clips();
  if (clips.size() < 2 && (clips.empty() || files.isOpen(clips.front()))) return;
  const auto widthOf = [](const Path& clip) {
    return ImGui::CalcTextSize(clip.stem().string().c_str()).x + 2 * kTabPadding;
  };
  ImGui::SameLine(0, kGroupGap);
  // If they don't all fit, the row ends with the open one.
  auto first = std::ranges::find_if(clips, [&files](const Path& clip) { return files.isOpen(clip); });
  float room = ImGui::GetContentRegionAvail().x - (first == clips.end() ? 0 : widthOf(*first));
  if (first == clips.end()) first = clips.begin();
  while (first != clips.begin() && (room -= widthOf(*std::prev(first))) > 0) --first;

  for (auto clip = first; clip != clips.end(); ++clip) {
    const Vec2 corner(ImGui::GetCursorScreenPos().x, 0);
    const Area tab{corner, corner + Vec2(widthOf(*clip), ImGui::GetFrameHeight())};
    ImGui::PushID(static_cast<int>(clip - clips.begin()));
    takeMouse("clip", tab);
    ImGui::PopID();
    const bool isOpen = files.isOpen(*clip);
    if (isOpen || ImGui::IsItemHovered()) paintBox(tab, isOpen ? tone::kPanel : tone::kControl);
    if (isOpen) paintBox({tab.min, {tab.max.x, tab.min.y + 2}}, tone::kAccent);
    paintText(tab.centre(), Vec2(0.5F), clip->stem().string(), isOpen ? tone::kText : tone::kQuiet);
    showTip(clip->string() + "  (PageUp, PageDown)");
    if (!isOpen && ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
        ImGui::IsItemDeactivated())
      files.switchClip(*clip);
    ImGui::SameLine(0, 0);
  }
}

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
  showText(state.water ? "" : fmt::format("{:g}×", state.animator.speed()), tone::kQuiet);

  // The View menu has these too, for a window with no room.
  const auto widthOf = [](const char* label) {
    return ImGui::CalcTextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x;
  };
  const float room = area.max.x - 10 - ImGui::GetItemRectMax().x - kGroupGap;
  const float water = widthOf("Try in Water");
  const float all = widthOf("Onion Skins") + kTightGap + widthOf("Trail") + kGroupGap + water;
  if (room < water) return;
  ImGui::SameLine(area.max.x - 10 - (room < all ? water : all));
  if (room >= all) {
    text("Onion Skins", "Onion Skins", kTightGap);
    text("Trail", "Trail", kGroupGap);
  }
  text("Try It in the Water", "Try in Water", 0);
}

void showStatusBar(const EditorState& state, std::string_view note, const Area& area) {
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
  } else {
    paintText({area.max.x - 12, area.centre().y}, {1, 0.5F}, note, tone::kQuiet);
  }
}

}  // namespace zygote
