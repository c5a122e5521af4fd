#pragma once

#include "stage/canvas.hpp"

namespace zygote {

/// The logo is this many times as wide as its letters are tall.
inline constexpr float kLogoWidth = 6.1F;

/// The word ZYGOTE, whose O is the ovum with a swimmer on its way to her. `corner` is the top left of the Z.
void paintLogo(Canvas& canvas, Vec2 corner, float height, float seconds);

}  // namespace zygote
