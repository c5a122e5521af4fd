// Finding the way, for whatever swims without a person: the enemies and the autopilot. Nothing here changes the state.
#pragma once

#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

/// Between two unit vectors.
float angleBetween(Vec3 first, Vec3 second);

/// The pitch, yaw and roll, each from -1 to 1, that bring a body to face `direction` with its top upward.
Vec3 stickToward(const Swimmer& body, Vec3 direction);

/// Where to aim from `from`, for something that flies at `speed` to meet a target that keeps its velocity.
Vec3 interceptPoint(Vec3 from, float speed, Vec3 target, Vec3 targetVelocity);

/// How one swimmer likes to take the common way.
struct RacingLine {
  Vec3 lane{0};       ///< Its offset from the middle of the passage, within the unit ball.
  float wallGap = 3;  ///< How near to the floor or the ceiling it goes, to keep out of a current.
};

/// The direction in which to swim along a route: over acid, and in the slack water when there is a current.
Vec3 headingAlong(const Level& level, const FlowField& route, const Swimmer& body, const RacingLine& line);

/// `heading`, bent away from any wall that the body is held by or would soon meet.
Vec3 clearOfWalls(const World& world, const Swimmer& body, Vec3 heading);

}  // namespace zygote::voyage
