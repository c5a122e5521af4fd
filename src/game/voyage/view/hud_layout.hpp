#pragma once

#include <algorithm>

#include "core/algebra.hpp"

namespace zygote::voyage {

struct Region {
  Vec2 corner{0};
  Vec2 size{0};

  Vec2 centre() const { return corner + size / 2.0F; }
  /// The point at these shares of its width and height.
  Vec2 at(float across, float down) const { return corner + size * Vec2(across, down); }
};

/// Where each fixed part of the HUD goes. No two overlap on a canvas of at least Canvas::kMinSize, and the top left
/// is left to the debug text.
struct HudLayout {
  static constexpr float kMargin = 22;
  static constexpr Vec2 kGaugeSize{124, 146};
  static constexpr float kRadarSide = 156;
  static constexpr float kClearOfCrosshair = 70;

  explicit HudLayout(Vec2 canvas) {
    const auto centred = [&](float top, float width, float height) {
      return Region{{(canvas.x - width) / 2, top}, {width, height}};
    };
    const float right = canvas.x - kMargin;
    const float bottom = canvas.y - kMargin;
    membrane = {{kMargin, bottom - kGaugeSize.y}, kGaugeSize};
    enzyme = {Vec2(right, bottom) - kGaugeSize, kGaugeSize};
    radar = {{right - kRadarSide, kMargin}, Vec2(kRadarSide)};
    mutations = {{right - 76, kMargin + kRadarSide + 16}, {76, 228}};
    race = centred(kMargin, 260, 54);
    contest = centred(kMargin + 62, 300, 44);
    title = centred(canvas.y * 0.19F, 580, 104);
    const float width = std::min(canvas.x - 2 * (kGaugeSize.x + 2 * kMargin), 860.0F);
    voice = centred(bottom - 70, width, 70);
    notices = centred(bottom - 130, width, 58);
    tail = centred(bottom - 178, 480, 44);
    secrets = {membrane.corner - Vec2(0, 28), {kGaugeSize.x, 24}};
    gaps = {{kMargin, 140}, {164, 156}};
    const float mapWidth = std::min(canvas.x / 2 - kMargin - kClearOfCrosshair, 560.0F);
    map = {gaps.corner, {mapWidth, std::min(tail.corner.y - gaps.corner.y - 4, 560.0F)}};
  }

  Region membrane;
  Region enzyme;
  Region radar;
  Region mutations;
  Region race;     ///< The clock, the place and the way left.
  Region contest;  ///< A boss, the shell, the tide or the glands.
  Region title;
  Region voice;
  Region notices;
  Region tail;  ///< The warning of a rival behind.
  Region secrets;
  Region gaps;
  Region map;  ///< It alone overlaps others: it hides `gaps`, and lies under `title`.
};

}  // namespace zygote::voyage
