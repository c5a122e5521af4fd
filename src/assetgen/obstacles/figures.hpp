// Flat figures as signed distances, negative inside. They are centred, about 2 across, and y is up.
#pragma once

#include "core/algebra.hpp"

namespace zygote::obstacles {

float toSegment(Vec2 point, Vec2 from, Vec2 to);
float toRoundedSquare(Vec2 point, float halfSide, float rounding);
float toStar(Vec2 point);
/// A line that points up.
float toChevron(Vec2 point);
/// A letter, digit or emblem for the side of a block. They repeat after a while.
float toGlyph(Vec2 point, int glyph);

}  // namespace zygote::obstacles
