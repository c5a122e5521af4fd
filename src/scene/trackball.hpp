#pragma once

#include "core/algebra.hpp"

namespace zygote {

/// The turn, in the viewer's space, of a virtual trackball dragged between two points. Points are measured from the
/// ball's centre in ball radii, with y up. Outside the ball, a drag rolls about the line of sight.
Quat trackballTurn(Vec2 from, Vec2 to);

}  // namespace zygote
