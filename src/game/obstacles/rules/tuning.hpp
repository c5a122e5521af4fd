// The numbers that make the game feel as it does. The runner is 1.8 tall, and a toy block about 2.7 wide.
#pragma once

namespace zygote::obstacles::tuning {

inline constexpr float kGravity = 34;

// The runner's capsule floats above the ground on legs that are only a force, so that no seam can catch it.
inline constexpr float kRunnerMass = 30;
inline constexpr float kRunnerRadius = 0.38F;
inline constexpr float kCapsuleHeight = 1.15F;
inline constexpr float kRideHeight = 1.05F;     ///< From the soles to the capsule's centre.
inline constexpr float kStepDown = 0.3F;        ///< The feet follow ground that drops by this much in a tick.
inline constexpr float kSteepestGround = 0.6F;  ///< The least y of a normal that can be stood on.
inline constexpr float kLegStiffness = 25;      ///< A wrong ride height closes at this rate, a second.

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
inline constexpr float kDragHeight = 3.5F;  ///< With drag, a gain also fades this near above a platform.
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

// A dive is a flat lunge that can hardly be steered. Its speed is added to the running speed.
inline constexpr float kDiveLift = 6;  ///< Her upward speed as it begins, whatever it was.
inline constexpr float kDiveGravity = 24;
inline constexpr float kMaxLunge = 4;  ///< Boost takes the place of some of it.
inline constexpr float kMinLunge = 2;
inline constexpr float kDiveSteering = 0.25F;
inline constexpr int kRollEarlyTicks = 3;  ///< A press for the landing may be this much earlier than a jump's.
inline constexpr int kRollLockoutTicks = 24;
inline constexpr int kRollTicks = 24;
inline constexpr int kSprawlTicks = 24;
inline constexpr int kWindedTicks = 180;
inline constexpr float kRollBoost = 1;
inline constexpr float kDaringRollBoost = 7;
inline constexpr float kDaringGap = 8;
inline constexpr float kGapDepth = 10;  ///< It is a gap if there is no ground within this far below.

// The lie of the land.
inline constexpr float kHillSpeed = 12;      ///< Lost for each unit of grade.
inline constexpr float kSlipSeconds = 0.3F;  ///< A sideways pull becomes a drift of this many seconds' worth.
inline constexpr float kBankPull = 22;       ///< Down a sideways slope, for each unit of it.
inline constexpr float kMaxBoost = 12;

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

// Toys.
inline constexpr float kMotorStrength = 1e7F;

inline constexpr float kSpringSpeed = 19;
inline constexpr float kSpringBoost = 4;
inline constexpr float kDiveSpringSpeed = 23;  ///< For a runner who dives onto it.
inline constexpr float kDiveSpringBoost = 8;
inline constexpr float kPadHeight = 0.4F;
inline constexpr float kPadDepth = 0.3F;
inline constexpr float kPadTravel = 3;
inline constexpr float kPadMass = 4;
inline constexpr float kPadStiffness = 500;
inline constexpr float kPadDamping = 8;

inline constexpr float kSeesawTilt = 0.2F;
inline constexpr float kSeesawStiffness = 1500;
inline constexpr float kPlankDepth = 0.5F;
inline constexpr float kPlankMassPerLength = 4;
inline constexpr float kRockerTilt = 0.5F;  ///< A rocker is a seesaw that tips to the sides.
inline constexpr float kRockerInertia = 260;
inline constexpr float kRockerStiffness = 4500;
inline constexpr float kRockerDamping = 700;

inline constexpr float kDiscHeight = 0.2F;
inline constexpr float kDiscDepth = 0.6F;
inline constexpr float kDiscMass = 400;

inline constexpr float kUpdraft = 24;  ///< At the level of the ground. It fades to nothing at the fan's reach.
inline constexpr float kCrosswind = 5;
inline constexpr float kWindGrip = 6;   ///< A body takes on the wind's speed at this rate, a second.
inline constexpr float kGlideGain = 9;  ///< The boost that a diver gets from a second in an updraft.
inline constexpr float kMaxGlideBoost = 8;
inline constexpr float kFanDepth = 4;  ///< Of an updraft's rotor, below the ground.
inline constexpr float kRotorDepth = 0.4F;
inline constexpr float kRotorSpeed = 11;

inline constexpr float kMarbleRadius = 0.9F;
inline constexpr float kMarbleMass = 12;
inline constexpr float kStompSpeed = 15;
inline constexpr float kStompBoost = 6;

inline constexpr float kBoardDepth = 0.4F;
inline constexpr float kBoardMass = 200;
inline constexpr float kBoardSpeed = 24;
inline constexpr float kBoardAcceleration = 32;
inline constexpr float kBoardGrip = 160;  ///< The acceleration that a rider's feet can give her.
inline constexpr float kShuffleRate = 2.5F;
inline constexpr float kBufferSpeed = 13;  ///< Upward, when the board hits its buffer.
inline constexpr float kBufferBoost = 8;

inline constexpr float kTowerDepth = 1.35F;
inline constexpr float kTowerMass = 300;
inline constexpr float kTowerShove = 0.5F;  ///< Radians a second.

inline constexpr float kAbyssDepth = 9;  ///< Below the lowest platform.
inline constexpr float kRunOut = 14;     ///< The ground that there must be beyond the finish line.
inline constexpr float kPullUp = 9;      ///< How far beyond it the runner stops.
inline constexpr float kBrakingDistance = 5;
inline constexpr int kCheerTicks = 150;
inline constexpr int kLastCheerTicks = 300;

}  // namespace zygote::obstacles::tuning
