// The editor's look: its colours, and the small widgets that several panels share.
#pragma once

#include <imgui.h>

#include <array>
#include <string>
#include <string_view>

#include "core/algebra.hpp"

namespace zygote {

namespace tone {
inline constexpr ImU32 kWell = IM_COL32(15, 19, 27, 255);
inline constexpr ImU32 kPanel = IM_COL32(25, 30, 41, 255);
inline constexpr ImU32 kControl = IM_COL32(41, 49, 65, 255);
inline constexpr ImU32 kHover = IM_COL32(57, 68, 90, 255);
inline constexpr ImU32 kText = IM_COL32(226, 233, 242, 255);
inline constexpr ImU32 kQuiet = IM_COL32(137, 151, 172, 255);
inline constexpr ImU32 kAccent = IM_COL32(96, 214, 224, 255);
inline constexpr ImU32 kSelected = IM_COL32(255, 190, 92, 255);
inline constexpr ImU32 kAlert = IM_COL32(255, 112, 104, 255);
/// Of x, y and z.
inline constexpr std::array<ImU32, 3> kAxes{IM_COL32(255, 132, 150, 255), IM_COL32(128, 222, 150, 255),
                                            IM_COL32(128, 172, 255, 255)};
}  // namespace tone

/// A pointer that moves less than this with a button down has clicked.
inline constexpr float kDragThreshold = 4;

inline ImU32 withOpacity(ImU32 colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT;
}

inline ImVec2 toIm(Vec2 point) {
  return {point.x, point.y};
}

inline Vec2 fromIm(ImVec2 point) {
  return {point.x, point.y};
}

/// A rectangle of the window, with y down.
struct Area {
  Vec2 min{0};
  Vec2 max{0};

  Vec2 size() const { return max - min; }
  Vec2 centre() const { return (min + max) / 2.0F; }
  bool contains(Vec2 point) const { return glm::clamp(point, min, max) == point; }
};

void applyTheme();

/// A window fixed to an area, for as long as this lives.
class Panel {
 public:
  enum class Layer { Under, Over };

  Panel(const char* id, const Area& area, Vec2 padding, ImU32 background = tone::kPanel, Layer layer = Layer::Under);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  ~Panel();
};

// Names come from users' files, so these take text as it is: never as a format or as a widget's id.
void showText(std::string_view text, ImU32 colour = tone::kText);
void showParagraph(std::string_view text, ImU32 colour = tone::kText);
void showHeading(std::string_view text);
/// `anchor` is the point of the text that lands on `position`, from 0 0 at its top left to 1 1.
void paintText(Vec2 position, Vec2 anchor, std::string_view text, ImU32 colour);
/// Over everything else.
void paintBanner(Vec2 centre, const std::string& text);
/// For the last widget.
void showTip(std::string_view text);

void paintBox(const Area& area, ImU32 colour, float rounding = 0);
/// Just inside the area.
void paintBorder(const Area& area, ImU32 colour, float width);
void paintLine(Vec2 from, Vec2 to, ImU32 colour, float width = 1);
void paintDiamond(Vec2 centre, float radius, ImU32 colour);

/// Filled with `colour` while it is lit.
bool litButton(const char* label, bool lit, ImU32 colour = tone::kAccent, float width = 0);

enum class Icon { Play, Stop, NextFrame, PreviousFrame, NextKey, PreviousKey, Chain, Folder };
void paintIcon(Icon icon, Vec2 centre, ImU32 colour);
bool iconButton(Icon icon, float width);

/// Covers an area with an invisible widget that takes every mouse button.
void takeMouse(const char* id, const Area& area);
/// Whether the right button has just been released on the last widget, without a drag.
bool isRightClicked();
Vec2 mousePosition();

}  // namespace zygote
