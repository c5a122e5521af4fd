#pragma once

#include "game/obstacles/rules/course.hpp"
#include "game/obstacles/view/snapshot.hpp"
#include "stage/frame.hpp"

namespace zygote::obstacles {

struct SkyColours {
  Vec3 below{0};
  Vec3 level{0};
  Vec3 above{0};
  /// A cloud glows with one colour and reflects another, so that it is bright in the light and never grey in shade.
  Vec3 cloudShade{0};
  Vec3 cloudLight{0};
};

const SkyColours& skyOf(const Course& course);

/// Where the lantern that trails the runner at night hangs.
Vec3 lanternAt(const Snapshot& snapshot);

/// Sets the sky, the lights and the tuning of the effects.
void light(Frame& frame, const Course& course, const Snapshot& snapshot);

}  // namespace zygote::obstacles
