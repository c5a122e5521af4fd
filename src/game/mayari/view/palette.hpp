// The picture book's colours, and its light by day and by night.
#pragma once

#include "stage/frame.hpp"

namespace zygote::mayari {

/// From a colour written as 0xRRGGBB.
constexpr Vec3 paint(unsigned hex) {
  return Vec3(hex >> 16U, hex >> 8U & 0xffU, hex & 0xffU) / 255.0F;
}

inline constexpr Vec3 kMoonBlue = paint(0xa8dcff);
inline constexpr Vec3 kStarGold = paint(0xffdc78);
inline constexpr Vec3 kPetalPink = paint(0xffb3cc);
inline constexpr Vec3 kPortalOrange = paint(0xff8a24);

/// Where the day stands. Each is from 0 to 1.
struct Hour {
  float darkness = 0;  ///< The sun has set by a half, and then the moon rises.
  float redness = 0;   ///< Of the sun.
};

/// Sets the frame's one directional light, its fog, its sky and its effects. The camera must be set already.
void addDaylight(Frame& frame, Hour hour);

}  // namespace zygote::mayari
