#include "front/widgets.hpp"

namespace zygote {

void applyTheme() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {12, 10};
  style.WindowMinSize = {8, 8};
  style.FramePadding = {10, 5};
  style.ItemSpacing = {8, 7};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = style.ChildRounding = 4;
  style.ScrollbarSize = 11;
  style.DisabledAlpha = 0.4F;

  const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(tone::kText, {ImGuiCol_Text});
  paint(tone::kQuiet, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(tone::kWell, {ImGuiCol_MenuBarBg, ImGuiCol_FrameBg});
  paint(tone::kPanel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  paint(tone::kControl, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Header,
                         ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
  paint(tone::kHover, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive,
                       ImGuiCol_Border, ImGuiCol_ScrollbarGrabHovered});
  paint(tone::kAccent, {ImGuiCol_CheckMark});
  paint(withOpacity(tone::kAccent, 0.45F), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_TextSelectedBg});
  paint(IM_COL32(4, 6, 10, 150), {ImGuiCol_ModalWindowDimBg});
  paint(IM_COL32_BLACK_TRANS, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
}

Panel::Panel(const char* id, const Area& area, Vec2 padding, ImU32 background, Layer layer) {
  ImGui::SetNextWindowPos(toIm(area.min));
  ImGui::SetNextWindowSize(toIm(glm::max(area.size(), 8.0F)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, toIm(padding));
  ImGui::PushStyleColor(ImGuiCol_WindowBg, background);
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoFocusOnAppearing |
                   (layer == Layer::Under ? ImGuiWindowFlags_NoBringToFrontOnFocus : 0));
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
}

Panel::~Panel() {
  ImGui::End();
}

void showText(std::string_view text, ImU32 colour) {
  if (text.empty()) text = " ";
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopStyleColor();
}

void showParagraph(std::string_view text, ImU32 colour) {
  ImGui::PushTextWrapPos();
  showText(text, colour);
  ImGui::PopTextWrapPos();
}

void showHeading(std::string_view text) {
  ImGui::PushFont(ImGui::GetIO().Fonts->Fonts.back());
  showText(text);
  ImGui::PopFont();
}

void paintText(Vec2 position, Vec2 anchor, std::string_view text, ImU32 colour) {
  if (text.empty()) return;
  const Vec2 size = fromIm(ImGui::CalcTextSize(text.data(), text.data() + text.size()));
  ImGui::GetWindowDrawList()->AddText(toIm(position - size * anchor), colour, text.data(), text.data() + text.size());
}

void paintBanner(Vec2 centre, const std::string& text) {
  constexpr Vec2 kPadding{24, 14};
  constexpr float kRounding = 8;
  const Vec2 half = fromIm(ImGui::CalcTextSize(text.c_str())) / 2.0F;
  ImDrawList* const list = ImGui::GetForegroundDrawList();
  list->AddRectFilled(toIm(centre - half - kPadding), toIm(centre + half + kPadding), tone::kAccent, kRounding);
  list->AddText(toIm(glm::floor(centre - half)), tone::kWell, text.c_str());
}

void showTip(std::string_view text) {
  constexpr float kWidth = 380;
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(kWidth);
  showText(text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void paintBox(const Area& area, ImU32 colour, float rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(toIm(area.min), toIm(area.max), colour, rounding);
}

void paintBorder(const Area& area, ImU32 colour, float width) {
  const Area inner{area.min + width, area.max - width};
  paintBox({area.min, {area.max.x, inner.min.y}}, colour);
  paintBox({{area.min.x, inner.max.y}, area.max}, colour);
  paintBox({{area.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, colour);
  paintBox({{inner.max.x, inner.min.y}, {area.max.x, inner.max.y}}, colour);
}

void paintLine(Vec2 from, Vec2 to, ImU32 colour, float width) {
  ImGui::GetWindowDrawList()->AddLine(toIm(from), toIm(to), colour, width);
}

void paintDiamond(Vec2 centre, float radius, ImU32 colour) {
  ImGui::GetWindowDrawList()->AddNgonFilled(toIm(centre), radius, colour, 4);
}

bool litButton(const char* label, bool lit, ImU32 colour, float width) {
  if (!lit) return ImGui::Button(label, {width, 0});
  ImGui::PushStyleColor(ImGuiCol_Text, tone::kWell);
  ImGui::PushStyleColor(ImGuiCol_Button, withOpacity(colour, 0.88F));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, colour);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, colour);
  const bool pressed = ImGui::Button(label, {width, 0});
  ImGui::PopStyleColor(4);
  return pressed;
}

void paintIcon(Icon icon, Vec2 centre, ImU32 colour) {
  // ImGui smooths the edges of a shape only if its corners run clockwise.
  const auto arrow = [&](float x, float size) {
    ImGui::GetWindowDrawList()->AddTriangleFilled(toIm(centre + Vec2(x - size * 0.7F, -size)),
                                                  toIm(centre + Vec2(x + size * 0.9F, 0)),
                                                  toIm(centre + Vec2(x - size * 0.7F, size)), colour);
  };
  const auto box = [&](Vec2 min, Vec2 max) { paintBox({centre + min, centre + max}, colour, 1); };
  const float way = icon == Icon::PreviousFrame || icon == Icon::PreviousKey ? -1 : 1;
  switch (icon) {
    case Icon::Play: return arrow(0.5F, 7);
    case Icon::Stop: return box(Vec2(-5), Vec2(5));
    case Icon::NextFrame:
    case Icon::PreviousFrame: box({-way * 5 - 1, -5}, {-way * 5 + 1, 5}); return arrow(way * 2, way * 5);
    case Icon::NextKey:
    case Icon::PreviousKey: paintDiamond(centre + Vec2(way * 4, 0), 4.5F, colour); return arrow(-way * 5, way * 4);
    case Icon::Folder: box({-7, -6}, {-1, -3}); return box({-7, -4}, {7, 5});
    case Icon::Chain:
      paintLine(centre - Vec2(5), centre + Vec2(4), colour);
      for (const float step : {-4.5F, 0.0F, 4.5F}) {
        ImGui::GetWindowDrawList()->AddCircleFilled(toIm(centre + step), 2.3F, colour);
      }
  }
}

bool iconButton(Icon icon, float width) {
  ImGui::PushID(static_cast<int>(icon));
  const bool pressed = ImGui::Button("##icon", {width, 0});
  ImGui::PopID();
  paintIcon(icon, Area{fromIm(ImGui::GetItemRectMin()), fromIm(ImGui::GetItemRectMax())}.centre(),
            ImGui::GetColorU32(ImGuiCol_Text));
  return pressed;
}

void takeMouse(const char* id, const Area& area) {
  ImGui::SetCursorScreenPos(toIm(area.min));
  ImGui::InvisibleButton(
      id, toIm(glm::max(area.size(), 1.0F)),
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle | ImGuiButtonFlags_MouseButtonRight);
}

bool isRightClicked() {
  return ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
         ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < kDragThreshold * kDragThreshold;
}

Vec2 mousePosition() {
  return fromIm(ImGui::GetIO().MousePos);
}

}  // namespace zygote
