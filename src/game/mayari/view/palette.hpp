// The picture book's colours, and its light by day and by night.
#pragma once

#include "game/mayari/level/valley.hpp"
#include "stage/frame.hpp"

namespace zygote::mayari {

inline constexpr Vec3 kMoonBlue = rgb(0xa8dcff);
inline constexpr Vec3 kStarGold = rgb(0xffdc78);
inline constexpr Vec3 kPetalPink = rgb(0xffb3cc);
inline constexpr Vec3 kPortalOrange = rgb(0xff8a24);
/// Marks what the night will bring, against a bright day.
inline constexpr Vec3 kTrailViolet = rgb(0x6a40e0);
inline constexpr Vec3 kShadowGlow{0.2F, 0.03F, 0.04F};

/// Where the day stands. Each is from 0 to 1.
struct Hour {
  float darkness = 0;  ///< The sun has set by a half, and then the moon rises.
  float redness = 0;   ///< Of the sun.
  float moonShown = 1;
};

/// Sets the frame's one directional light, its fog, its sky and its effects. The camera must be set already.
void addDaylight(Frame& frame, const Valley& valley, Hour hour);

}  // namespace zygote::mayari
