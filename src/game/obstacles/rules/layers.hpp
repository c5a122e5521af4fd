// The kinds of body on a course, for Bullet's collision filter.
#pragma once

#include "physics/body.hpp"

namespace zygote::obstacles::layer {

inline constexpr physics::Layers kGround = 1;
inline constexpr physics::Layers kCrates = 2;
inline constexpr physics::Layers kHazards = 4;
inline constexpr physics::Layers kDucks = 8;  ///< Found by overlap: nothing collides with them.
inline constexpr physics::Layers kRunner = 16;
inline constexpr physics::Layers kMarbles = 32;
inline constexpr physics::Layers kLoose = kCrates | kMarbles;

}  // namespace zygote::obstacles::layer
