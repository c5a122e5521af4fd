#pragma once

#include "game/obstacles/rules/course.hpp"
#include "game/obstacles/view/moment.hpp"
#include "stage/frame.hpp"

namespace zygote::obstacles {

/// Where the lantern that trails the runner at night hangs.
Vec3 lanternAt(const Moment& moment);

/// Sets the sky, the lights and the tuning of the effects.
void light(Frame& frame, Setting setting, const Moment& moment);

}  // namespace zygote::obstacles
