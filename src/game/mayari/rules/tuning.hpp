// The numbers that the rules and the valley's puzzles are measured by. Speeds are units a second.
#pragma once

#include "physics/body.hpp"

namespace zygote::mayari {

enum class Action { Forward, Back, Left, Right, Float, DayNight, RedSun, Swift, Hint };

inline constexpr float kGravity = 20;

namespace layer {
inline constexpr physics::Layers kLand = 1;
inline constexpr physics::Layers kDeck = 2;  ///< Bridges, stairs, platforms and seated boulders.
inline constexpr physics::Layers kWall = 4;
inline constexpr physics::Layers kPost = 8;  ///< Solid, but too slight to stop the camera.
inline constexpr physics::Layers kBoulder = 16;
inline constexpr physics::Layers kSpirit = 32;
inline constexpr physics::Layers kCarrier = 64;
inline constexpr physics::Layers kStone = kDeck | kWall;  ///< Rocks, and what casts a shadow.
inline constexpr physics::Layers kFooting = kLand | kDeck | kCarrier;
inline constexpr physics::Layers kMovers = kSpirit | kBoulder;
}  // namespace layer

namespace movement {
inline constexpr float kRadius = 0.6F;
inline constexpr float kRunSpeed = 7.5F;
inline constexpr float kBackSpeed = 4;
inline constexpr float kSwiftness = 3.5F;  ///< Multiplies her speed, for testing.
inline constexpr float kSpeedRate = 11;    ///< For `easing`.
inline constexpr float kTurnSpeed = 2.4F;  ///< Radians a second.
inline constexpr float kTurnRate = 16;
inline constexpr float kFastestFall = 20;
/// The least y of the normal of ground that she can stand on.
inline constexpr float kGentle = 0.74F;
/// Floating lifts her this far above where she last stood, and no farther. No cliff is so low.
inline constexpr float kFloatRise = 1.5F;
inline constexpr float kFloatSeconds = 1.5F;
inline constexpr float kRefillSeconds = 0.3F;
/// For this long after she runs off an edge, a float still rises from it.
inline constexpr int kGraceTicks = 12;
/// With nothing to stand on for this long, she is put back.
inline constexpr int kMaxTicksAdrift = 330;
/// Being put back takes this long. She is moved half way through.
inline constexpr int kReturnTicks = 56;
}  // namespace movement

namespace boulder {
inline constexpr float kRadius = 1.7F;
inline constexpr float kMass = 30;
inline constexpr float kPushSpeed = 5.2F;
inline constexpr float kBrakeRate = 1.7F;
/// Left this near to the middle of its hollow's mouth, it drifts there.
inline constexpr float kLureRadius = 4.5F;
inline constexpr float kGlideSpeed = 8;
/// A seated boulder grows a flat cap of moss.
inline constexpr float kCapRadius = 2.5F;
inline constexpr int kMaxTicksLost = 100;
/// One that nobody has pushed for this long goes home too, in case it is wedged where she can't get behind it.
inline constexpr int kMaxTicksIdle = 45 * 60;
}  // namespace boulder

namespace fixture {
inline constexpr float kWallHeight = 7;
inline constexpr float kWallThickness = 2.6F;
inline constexpr float kBridgeWidth = 7;
inline constexpr float kStairsWidth = 5;
inline constexpr float kRailHeight = 1.1F;
inline constexpr float kDeckThickness = 0.5F;
inline constexpr float kPlatformRadius = 3;
inline constexpr float kSunflowerSpeed = 3.6F;
inline constexpr float kStatueRadius = 4.4F;
inline constexpr float kTrunkRadius = 0.55F;
}  // namespace fixture

namespace shadow {
inline constexpr float kSlope = 0.4F;  ///< Fall over run.
inline constexpr float kHalfWidth = 3;
inline constexpr float kSteleHalfThickness = 0.6F;
/// A stele stands this far above its shadow, which is more than she can float.
inline constexpr float kCrownHeight = 3;
/// A dial has a shadow only if she calls the night from this near.
inline constexpr float kGlowReach = 42;
}  // namespace shadow

namespace carrier {
inline constexpr float kRadius = 3.3F;
inline constexpr float kSwanRadius = 2.4F;
/// How far a top is above the sea.
inline constexpr float kRaftFreeboard = 0.4F;
inline constexpr float kSwanFreeboard = 1;
inline constexpr float kSwanHaste = 1.2F;  ///< Multiplies her speed.
inline constexpr float kSaddleRate = 5;    ///< The share of the way to a swan's middle that she slides in a second.
/// At each end of a route that is no ring.
inline constexpr float kPauseSeconds = 1.6F;
/// A sleeping puffer throws her this high.
inline constexpr float kBounceHeight = 7;
}  // namespace carrier

inline constexpr float kLanternReach = 8;
inline constexpr float kShardReach = 1.8F;
/// Its middle is this far above the ground.
inline constexpr float kPortalRadius = 4.2F;

}  // namespace zygote::mayari
