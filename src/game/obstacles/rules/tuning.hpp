// The numbers that make the game feel as it does. The runner is 1.8 tall, and a toy block about 2.7 wide.
#pragma once

namespace zygote::obstacles::tuning {

inline constexpr float kGravity = 34;

// The runner's capsule floats above the ground on legs that are only a force, so that no seam can catch it.
inline constexpr float kRunnerMass = 30;
inline constexpr float kRunnerRadius = 0.38F;
inline constexpr float kCapsuleHeight = 1.15F;
inline constexpr float kRideHeight = 1.05F;  ///< From the soles to the capsule's centre.
inline constexpr float kStepDown = 0.3F;     ///< The feet follow ground that drops by this much in a tick.
inline constexpr float kLegStiffness = 25;   ///< A wrong ride height closes at this rate, a second.

inline constexpr float kRunSpeed = 12;
inline constexpr float kRunAcceleration = 36;
inline constexpr float kSteerSpeed = 8.5F;
inline constexpr float kSteerAcceleration = 70;
inline constexpr float kJumpSpeed = 12;
inline constexpr int kGraceTicks = 6;  ///< A jump counts this long before a landing, or after an edge.
inline constexpr int kEasyGraceTicks = 12;

// Boost is added to the running speed. It fades at these rates, a second: a gain only while on the ground.
inline constexpr float kBoostFade = 0.55F;
inline constexpr float kRecovery = 2.2F;
inline constexpr float kStarBoost = 0.7F;
inline constexpr float kMaxStarBoost = 4;
inline constexpr float kRampBoost = 7;
inline constexpr float kTrapBoost = -7;
inline constexpr float kStumbleBoost = -6;
inline constexpr float kHardStumbleBoost = -11;
inline constexpr int kStumbleTicks = 30;

inline constexpr float kRampLaunchSpeed = 14;
inline constexpr float kTripSpeed = 9.5F;  ///< Upward, over what tripped the runner.
inline constexpr float kStarReach = 1.35F;

// However a duck is met, its throw peaks at this height and comes down this far beyond it.
inline constexpr float kDuckHeight = 7;
inline constexpr float kDuckThrow = 16;
inline constexpr float kDuckRadius = 1.3F;
inline constexpr float kDuckTall = 1.3F;

inline constexpr float kCrateSide = 1.3F;
inline constexpr float kCrateMass = 5;
inline constexpr float kCrateKickSpeed = 11;
inline constexpr float kCrateKickReach = 2;

inline constexpr float kPlatformDepth = 2.4F;
inline constexpr float kBiscuitDepth = 0.9F;
inline constexpr float kBiscuitSinkSpeed = 2;

inline constexpr float kPencilHeight = 0.7F;
inline constexpr float kPencilRadius = 0.26F;
inline constexpr float kHubRadius = 0.55F;
inline constexpr float kHubHeight = 1.2F;
inline constexpr float kBallRadius = 1.35F;
inline constexpr float kRopeLength = 11;

inline constexpr float kAbyssDepth = 9;  ///< Below the lowest platform.
inline constexpr float kRunOut = 14;     ///< The ground that there must be beyond the finish line.
inline constexpr float kPullUp = 9;      ///< How far beyond it the runner stops.
inline constexpr float kBrakingDistance = 5;
inline constexpr int kCheerTicks = 150;
inline constexpr int kLastCheerTicks = 300;

}  // namespace zygote::obstacles::tuning
