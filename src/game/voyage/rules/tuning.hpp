// The numbers that set how the voyage plays. Lengths are world units, times seconds, angles radians, rates per second.
#pragma once

#include <array>
#include <cstddef>

#include "game/game_options.hpp"
#include "game/input.hpp"

namespace zygote::voyage::tuning {

struct DifficultyTuning {
  float damage;         ///< The share of it that the player takes.
  float warning;        ///< Stretches every wind-up and reload.
  float lead;           ///< How far enemies aim ahead of a moving player: 1 is exactly.
  float assistAngle;    ///< Aim is helped toward an enemy this near to the crosshair.
  float racerRate;      ///< Strokes a second, at the usual pace.
  float racerChase;     ///< The same, of a racer that has fallen far behind.
  float racerSlack;     ///< The share of its pace kept by a racer that is far ahead.
  float rivalBurn;      ///< The time that a racer needs to burn through the shell.
  float glucoseChance;  ///< That a destroyed rival leaves some.
  float rivalRate;      ///< Strokes a second of the five rivals, at the usual pace.
  float rivalThrift;    ///< Rivals wait this long between dashes.
  bool rivalsDrill;     ///< They fire at the ovum's shell, and do not only press on it.
  float tide;           ///< The share of its speed at which a tide comes.
  bool assisted;        ///< Levels and slides, unless the player says otherwise.
};

// clang-format off
inline constexpr std::array<DifficultyTuning, 3> kDifficulties{{
    {.damage = 0.5F, .warning = 1.35F, .lead = 0.4F, .assistAngle = 0.26F, .racerRate = 4.1F,
     .racerChase = 5.4F, .racerSlack = 0.55F, .rivalBurn = 24, .glucoseChance = 0.7F,
     .rivalRate = 4.0F, .rivalThrift = 25, .rivalsDrill = false, .tide = 0.7F, .assisted = true},
    {.damage = 1.0F, .warning = 1.0F, .lead = 0.8F, .assistAngle = 0.17F, .racerRate = 4.9F,
     .racerChase = 6.2F, .racerSlack = 0.7F, .rivalBurn = 14, .glucoseChance = 0.45F,
     .rivalRate = 5.45F, .rivalThrift = 9, .rivalsDrill = true, .tide = 1, .assisted = false},
    {.damage = 1.35F, .warning = 0.8F, .lead = 1.0F, .assistAngle = 0.1F, .racerRate = 5.7F,
     .racerChase = 6.6F, .racerSlack = 0.88F, .rivalBurn = 8, .glucoseChance = 0.3F,
     .rivalRate = 5.8F, .rivalThrift = 3, .rivalsDrill = true, .tide = 1.1F, .assisted = false},
}};
// clang-format on

constexpr const DifficultyTuning& difficultyTuning(Difficulty difficulty) {
  return kDifficulties[static_cast<std::size_t>(difficulty)];
}

namespace swim {
inline constexpr float kRadius = 0.8F;
inline constexpr float kDrag = 1.5F;
inline constexpr float kSideDrag = 3;  ///< A long body slips less sideways.
inline constexpr float kCarve = 0.7F;  ///< The share of a turn that the velocity follows at once.
inline constexpr float kTopSpeed = 20;
inline constexpr float kTopRate = 6;  ///< Strokes a second. Quicker ones gain nothing.
inline constexpr float kKick = kTopSpeed * kDrag / kTopRate;
inline constexpr float kSlowPush = 0.72F;  ///< The share of a kick in the slowest stroke.
inline constexpr float kRhythmBonus = 0.12F;
inline constexpr float kRhythmGain = 0.2F;        ///< For each steady stroke.
inline constexpr float kRhythmTolerance = 0.35F;  ///< A stroke is steady within this share of the last interval.
inline constexpr float kRhythmLapse = 0.6F;       ///< A longer pause breaks the rhythm.
inline constexpr float kHeldInterval = 10.5F * kTickSeconds;  ///< Of hold-to-swim: every eleventh tick.
inline constexpr float kHeldRhythm = 0.5F;
inline constexpr float kRideSeconds = 1.5F;  ///< The surge lets go of a body this long after its last stroke.

inline constexpr float kTurnRate = 2.0F;
inline constexpr float kRollRate = 4.2F;
inline constexpr float kTurnEasing = 13;
inline constexpr float kLevelling = 0.5F;  ///< Roll input for each radian of bank.

inline constexpr float kGlance = 0.26F;    ///< The sine of the steepest angle at which a sticky wall lets a body slide.
inline constexpr float kStuckTurn = 1.4F;  ///< A held body pivots faster.
inline constexpr float kPushOff = 3;
inline constexpr float kAudibleBump = 3;
inline constexpr float kMucusDrag = 1.0F;      ///< Added, as a share of the usual drag.
inline constexpr float kAntibodyDrag = 0.16F;  ///< The same, for each one.
inline constexpr float kFastRoll = 3;          ///< A roll is fast above this rate,
inline constexpr float kShakeAngle = 3.2F;     ///< and shakes antibodies off after this much.
}  // namespace swim

namespace energy {
inline constexpr float kSteadyStroke = 0.4F;  ///< For each stroke in full rhythm.
inline constexpr float kBeatWindow = 0.045F;  ///< A stroke this near to a heartbeat is on it.
inline constexpr float kOnBeat = 1;
inline constexpr float kStreakBonus = 0.75F;  ///< More, for each beat in a row before it.
inline constexpr int kMaxStreak = 4;
inline constexpr float kHeldShare = 0.25F;  ///< Of what strokes earn, while the key that swims by itself makes them.
inline constexpr float kMinSpeed = 12;      ///< For skimming, and for a slipstream.
inline constexpr float kSkimGap = 2.6F;
inline constexpr float kSkim = 7;
inline constexpr float kSlipstream = 9;
inline constexpr float kSlipstreamLength = 26;
inline constexpr float kSlipstreamRadius = 3.5F;
inline constexpr float kSlipstreamDrag = 0.93F;
inline constexpr float kKill = 12;
inline constexpr float kAtp = 4;
inline constexpr float kSecret = 50;
}  // namespace energy

namespace dash {
inline constexpr float kCost = 35;
inline constexpr float kSpeed = 27;  ///< Added at once.
inline constexpr float kSeconds = 0.8F;
inline constexpr float kDrag = 0.45F;      ///< The share of the usual drag, while it lasts.
inline constexpr float kRollInput = 0.6F;  ///< With this much roll held, it is a dodge.
inline constexpr float kDodgeCost = 20;
inline constexpr float kDodgeSpeed = 20;
inline constexpr float kDodgeSeconds = 0.5F;
inline constexpr float kParryRadius = 4.5F;  ///< A dodge turns back the shots that come this near.
inline constexpr float kParryDamage = 30;
}  // namespace dash

namespace rival {
inline constexpr float kRegrow = 3;      ///< A destroyed one is out for this long.
inline constexpr float kLane = 4.5F;     ///< Between those who start abreast.
inline constexpr float kShotDamage = 3;  ///< Of one swimmer's shot to another,
inline constexpr float kStagger = 0.5F;  ///< and the share of its speed that the other keeps.
inline constexpr float kRamDamage = 12;
inline constexpr float kShove = 4;  ///< A bump faster than this is felt.
inline constexpr std::array kPoints{10, 7, 5,
                                    3,  2, 1};  ///< By place. A secret, or being first at a gland, is one more.
inline constexpr std::size_t kLeastOffers = 2;  ///< Rivals leave this many mutations to choose from.
}  // namespace rival

namespace party {
inline constexpr std::size_t kField = 6;           ///< Rivals make up this many.
inline constexpr float kRegrow = 2;                ///< A destroyed person is out for this long.
inline constexpr float kLastCall = 20;             ///< The race ends this long after the first person has finished.
inline constexpr float kHandicapStrength = 0.05F;  ///< For each step of it.
inline constexpr float kHandicapArmour = 0.15F;
inline constexpr float kRestock = 2.5F;    ///< A pickup is back this long after it was taken.
inline constexpr float kLoanSeconds = 10;  ///< Of a mutation that would otherwise be for good.
inline constexpr float kLoanEnergy = 7;    ///< With a short-lived mutation, for each place behind the leader.
}  // namespace party

namespace mechanism {
inline constexpr float kPhaseSeconds = 2.5F;  ///< In which an arena changes.
inline constexpr float kPathFade = 10;        ///< Over this much of each end of an open path, a mover grows or shrinks.
inline constexpr float kTouchRest = 0.9F;     ///< Between hurts from mechanisms, so that a pinned body can get out.
inline constexpr float kBounce = 6;
inline constexpr float kLipThickness = 0.25F;  ///< From a valve's plane to its face, as a share of its hole's radius.
inline constexpr float kDiscThickness = 1.2F;  ///< The same of a plug or a gate, in units.
inline constexpr float kPinchDamage = 18;
inline constexpr float kSlamSpeed = 11;  ///< Meeting a valve faster than this hurts.
inline constexpr float kSlamDamage = 10;
inline constexpr float kPlugHealth = 30;
inline constexpr float kPlugRest = 6;  ///< Before it grows back.
inline constexpr float kOpenSeconds = 0.25F;
inline constexpr float kRegrowSeconds = 2;
inline constexpr float kSlackSqueeze = 0.6F;  ///< The share of its speed that a squeeze gives between contractions.
inline constexpr float kJetCore = 0.6F;       ///< The share of a jet's radius in which it runs at full speed.
inline constexpr float kJetPull = 0.25F;      ///< Toward its middle, as a share of its speed.
inline constexpr float kLampReach = 9;
inline constexpr float kLampSeconds = 6;
inline constexpr float kGlandReach = 3;
inline constexpr float kGlandMending = 40;
}  // namespace mechanism

namespace tide {
inline constexpr float kHeadStart = 60;
inline constexpr float kLongestLag = 100;      ///< It hurries, so as never to be further behind than this.
inline constexpr float kShallows = 220;        ///< Ahead of its front it already covers the floor for this far,
inline constexpr float kShallowsDepth = 0.3F;  ///< up to this share of the passage's height.
inline constexpr float kFrontLength = 35;      ///< In which it then rises to the roof.
}  // namespace tide

namespace enzyme {
inline constexpr float kCost = 5;
inline constexpr float kInterval = 0.19F;
inline constexpr float kRest = 0.4F;  ///< After a shot, before any returns.
inline constexpr float kReturn = 9;
inline constexpr float kSpeed = 70;
inline constexpr float kLife = 1;
inline constexpr float kRadius = 0.45F;
inline constexpr float kDamage = 10;
inline constexpr float kKnockBack = 0.3F;  ///< Speed for each point of damage, to a body of a sperm's size.
}  // namespace enzyme

namespace harm {
inline constexpr float kGrace = 0.35F;  ///< After a hit, no other lands for this long.
inline constexpr float kKnockBack = 0.45F;
inline constexpr float kAcid = 14;
}  // namespace harm

namespace food {
inline constexpr float kReach = 3;
inline constexpr float kGlucose = 25;
inline constexpr float kZinc = 60;
inline constexpr float kPullRange = 7;
inline constexpr float kPullSpeed = 12;
}  // namespace food

namespace mutated {
inline constexpr float kTwinKick = 1.08F;
inline constexpr float kLeapSpeed = 24;
inline constexpr float kLeapWindow = 0.06F;  ///< Two strokes this close together are one leap.
inline constexpr float kLeapRest = 3;
inline constexpr float kSpreadAngle = 0.11F;
inline constexpr float kSpreadDamage = 0.5F;  ///< Of each outer shot.
inline constexpr float kHomingTurn = 3.5F;
inline constexpr float kHomingRange = 40;
inline constexpr float kHomingAngle = 0.7F;
inline constexpr float kRamSpeed = 13;
inline constexpr float kRamDamage = 40;
inline constexpr float kShieldSeconds = 10;
inline constexpr float kFadeSeconds = 3;
inline constexpr float kHiddenSight = 0.35F;  ///< The share of their range at which enemies see a faded player.
inline constexpr float kAmbushDamage = 2;
inline constexpr int kLancePasses = 2;
inline constexpr float kBurstRadius = 5;
inline constexpr float kBurstDamage = 0.8F;
inline constexpr float kScavengeRange = 26;
inline constexpr float kScavengeSpeed = 26;
inline constexpr float kAcidEnzyme = 30;
inline constexpr float kWhirlRadius = 13;
inline constexpr float kWhirlDamage = 20;
inline constexpr float kWhirlRest = 2.5F;
inline constexpr float kRhythmMending = 1.2F;
}  // namespace mutated

struct SpeciesStats {
  float radius;
  float health;
  float sight;  ///< How far off it notices the player.
};

/// All that differs between versions of the rules.
struct EnemyTuning {
  std::array<SpeciesStats, 7> stats;  ///< In the order of Species.
  float shotHoming;                   ///< The rate at which a fighter's shot turns after its quarry.
  float lungeSteering;                ///< The same, of a neutrophil's lunge and an antibody's dart.
  float huntSpeed;                    ///< Of a neutrophil.
};

/// Of `rules 1` and `rules 2`.
inline constexpr EnemyTuning kFirstEnemies{.stats = {{
                                               {.radius = swim::kRadius, .health = 30, .sight = 42},
                                               {.radius = swim::kRadius, .health = 120, .sight = 0},
                                               {.radius = 2.2F, .health = 60, .sight = 48},
                                               {.radius = 0.7F, .health = 8, .sight = 24},
                                               {.radius = 6, .health = 0, .sight = 60},
                                               {.radius = 2.6F, .health = 30, .sight = 70},
                                               {.radius = 9, .health = 0, .sight = 80},
                                           }},
                                           .shotHoming = 0,
                                           .lungeSteering = 0,
                                           .huntSpeed = 13};

inline constexpr EnemyTuning kEnemies{.stats = {{
                                          {.radius = 1.6F, .health = 20, .sight = 62},
                                          {.radius = swim::kRadius, .health = 120, .sight = 0},
                                          {.radius = 3.2F, .health = 50, .sight = 58},
                                          {.radius = 1.15F, .health = 8, .sight = 34},
                                          {.radius = 6, .health = 0, .sight = 60},
                                          {.radius = 2.6F, .health = 30, .sight = 70},
                                          {.radius = 9, .health = 0, .sight = 80},
                                      }},
                                      .shotHoming = 0.85F,
                                      .lungeSteering = 1.3F,
                                      .huntSpeed = 16};

constexpr const EnemyTuning& enemyTuning(int rules) {
  return rules < 3 ? kFirstEnemies : kEnemies;
}

namespace enemy {
inline constexpr float kWakeRange = 150;
inline constexpr int kLookTicks = 6;
inline constexpr float kAlertSight = 1.5F;  ///< One that is already after the player sees this much further.
inline constexpr float kMemory = 1;         ///< Out of sight for longer, the player is lost.
inline constexpr float kCallRange = 75;
inline constexpr float kArrival = 4;
inline constexpr float kShoalRadius = 4.5F;
inline constexpr float kCheckpointPeace = 40;  ///< No enemy starts this near to a checkpoint.
inline constexpr float kRivalRemoteness =
    1.7F;  ///< To a hunter that picks its quarry, a rival seems this much further off.
inline constexpr float kAmbushRange = 46;
inline constexpr float kAmbushSpeed = 20;
}  // namespace enemy

namespace sleeper {
inline constexpr float kHearing = 42;
inline constexpr float kQuietSpeed = 13;      ///< A slower swimmer is not heard.
inline constexpr float kAlarmBySpeed = 0.3F;  ///< A second, for each unit of speed above that, from close by.
inline constexpr float kAlarmByShot = 0.35F;
inline constexpr float kAlarmByLamp = 1.5F;
inline constexpr float kLampRange = 34;
inline constexpr float kCalming = 0.2F;
}  // namespace sleeper

namespace fighter {
inline constexpr float kIdleRate = 1.4F;  ///< Strokes a second.
inline constexpr float kHuntRate = 4.2F;
inline constexpr float kAgility = 0.85F;
inline constexpr float kStandOff = 15;
inline constexpr float kRange = 38;
inline constexpr float kAimAngle = 0.35F;
inline constexpr float kReload = 0.7F;
inline constexpr float kWindUp = 0.55F;
inline constexpr float kRecover = 0.45F;
inline constexpr float kSearch = 5;
inline constexpr float kShotSpeed = 36;
inline constexpr float kShotDamage = 8;
inline constexpr float kShotRadius = 0.55F;
inline constexpr float kShotLife = 1.6F;
}  // namespace fighter

namespace racer {
inline constexpr float kPaceSpread = 0.03F;
inline constexpr float kFarGap = 70;       ///< The lead or lag at which its pace has changed all that it will.
inline constexpr float kEarlyLead = 75;    ///< It sets off as though it were this far behind,
inline constexpr float kTired = 0.85F;     ///< and has settled to its own pace by this share of the way.
inline constexpr float kOutOfTouch = 450;  ///< With a longer lead than this, it waits for nobody.
inline constexpr float kMinGain =
    5;  ///< However tired, it strokes hard enough for about this much more than the current.
inline constexpr float kWallGap = 3.4F;  ///< Against a current. A bolder swimmer finds slacker water.
inline constexpr float kStun = 0.35F;
}  // namespace racer

namespace neutrophil {
inline constexpr float kPatrolSpeed = 5;

inline constexpr float kTurnRate = 2.4F;
inline constexpr float kViewAngle = 1.3F;  ///< From its facing to the edge of what it sees on patrol.
inline constexpr float kFeelRange = 12;    ///< This near, it notices the player behind it too.
inline constexpr float kFlank = 11;
inline constexpr float kLungeRange = 21;
inline constexpr float kWindUp = 0.7F;
inline constexpr float kCommit = 0.55F;  ///< The share of the wind-up after which it turns no more.
inline constexpr float kLungeSpeed = 36;
inline constexpr float kLunge = 0.6F;
inline constexpr float kRecover = 1.4F;
inline constexpr float kSpentDamage = 2;  ///< It takes this much more while it recovers.
inline constexpr float kDamage = 16;
inline constexpr float kSearch = 8;
}  // namespace neutrophil

namespace antibody {
inline constexpr float kDriftSpeed = 3;
inline constexpr float kHuntSpeed = 12;
inline constexpr float kDartRange = 13;
inline constexpr float kWindUp = 0.4F;
inline constexpr float kDartSpeed = 30;
inline constexpr float kDart = 0.45F;
inline constexpr float kRecover = 1;
inline constexpr float kReach = 0.7F;  ///< Of its arms, beyond its body.
inline constexpr float kStun = 4;
inline constexpr float kFlingSpeed = 18;
inline constexpr float kFlingDamage = 4;  ///< So that none has to be shaken off for ever.
inline constexpr float kCallInterval = 2.5F;
inline constexpr int kMaxLatched = 6;
}  // namespace antibody

namespace macrophage {
inline constexpr std::array<float, 3> kPointHealth{50, 70, 150};  ///< Of each weak point, by phase.
inline constexpr std::array<float, 3> kPause{2.2F, 1.7F, 1.3F};   ///< Between attacks, by phase.
inline constexpr float kPointRadius = 1.5F;
inline constexpr float kPointLeniency = 0.6F;  ///< A shot this far outside one still counts.
inline constexpr float kSpeed = 4;
inline constexpr float kTurnRate = 1.1F;
inline constexpr float kLeash = 22;
inline constexpr float kStandOff = 22;
inline constexpr float kWindUp = 1.2F;
inline constexpr float kLungeWindUp = 1.9F;  ///< Time to turn from facing it and swim clear, from rest.
inline constexpr float kCommit = 0.35F;
inline constexpr float kLungeSpeed = 27;
inline constexpr float kLunge = 0.9F;
inline constexpr float kDaze = 4.5F;  ///< After a lunge.
inline constexpr float kRecover = 1.2F;
inline constexpr float kGulp = 2.6F;
inline constexpr float kGulpPull = 13;
inline constexpr float kGulpRange = 45;
inline constexpr int kVolley = 7;
inline constexpr float kVolleyAngle = 0.2F;
inline constexpr float kShotSpeed = 22;
inline constexpr float kShotRadius = 1;
inline constexpr float kShotLife = 3;
inline constexpr float kShotDamage = 8;
inline constexpr float kTouchDamage = 8;
inline constexpr float kTouchRest = 1.2F;  ///< So that a player pinned against it has time to get out.
inline constexpr float kStrikeDamage = 18;
inline constexpr int kBrood = 4;
inline constexpr int kMaxBrood = 6;
}  // namespace macrophage

namespace caster {
inline constexpr float kSpeed = 11;
inline constexpr float kTurnRate = 3;
inline constexpr float kStandOff = 26;
inline constexpr float kRange = 58;
inline constexpr float kReload = 1.5F;
inline constexpr float kWindUp = 0.9F;
inline constexpr float kRecover = 2.8F;  ///< Spent after a cast. Only then can one of a swarm be hurt.
inline constexpr float kNetSpeed = 25;
inline constexpr float kNetRadius = 3.6F;
inline constexpr float kNetLife = 2.8F;
inline constexpr float kNetDamage = 5;
inline constexpr float kSnareSeconds = 3;
inline constexpr float kSnareDrag = 2;  ///< Added, as a share of the usual drag.
}  // namespace caster

namespace swarm {
inline constexpr std::array kWave{3, 4, 5};  ///< Casters, by phase.
inline constexpr int kPointsToAPhase = 3;
inline constexpr float kPointHealth = 50;
inline constexpr float kPointRadius = 2.2F;
inline constexpr float kOrbitRadius = 26;
inline constexpr float kOrbitRate = 0.3F;
inline constexpr float kSpin = 0.45F;
inline constexpr float kPause = 2.6F;  ///< Between volleys, once its casters are gone.
inline constexpr float kWindUp = 1.1F;
inline constexpr int kVolley = 3;
inline constexpr float kVolleyAngle = 0.42F;
}  // namespace swarm

namespace ovum {
inline constexpr float kCellRadius = 2;
inline constexpr float kCellSpacing = 4.3F;
inline constexpr float kCloudHeight = 5;  ///< Of the cells' centres above the shell.
inline constexpr float kCloudRoughness = 1;
inline constexpr std::size_t kMaxCells = 320;
inline constexpr float kCellHealth = 20;
inline constexpr float kCellWear = 0.55F;  ///< The share of a cell that a head burns in a second.
inline constexpr float kShellHealth = 360;
inline constexpr float kHeadBurn = 16;  ///< The time that the player's head alone would need.
inline constexpr float kTouch = 0.7F;
inline constexpr float kLooseCellRadius = 4.5F;
inline constexpr float kLooseGap = 16;          ///< Of clear water between the shell and a loose cloud.
inline constexpr float kThinSpotAngle = 0.17F;  ///< From its middle to its edge, seen from her centre.
inline constexpr float kThinBurn = 2;           ///< How much faster a thin spot burns,
inline constexpr float kThickBurn = 0.5F;       ///< and the rest of a shell that has any.
}  // namespace ovum

namespace course {
inline constexpr float kMessageGap = 4;
inline constexpr float kLessonGap = 1;
inline constexpr float kLessonPatience = 9;     ///< A dash or a dodge is never needed, so its lesson waits no longer.
inline constexpr float kStaleProgress = 0.15F;  ///< Advice about a place this far behind is not given.
inline constexpr float kLessonStrokes = 6;
inline constexpr float kLessonShots = 3;
inline constexpr float kLessonTurn = 0.35F;  ///< Seconds of full input.
inline constexpr float kLeftBehind = 220;
inline constexpr float kSilver = 1.3F;  ///< Of the time for gold.
inline constexpr float kBronze = 2;

}  // namespace course

inline constexpr std::size_t kMaxEnemies = 4096;
inline constexpr std::size_t kMaxShots = 1024;
inline constexpr std::size_t kMaxPickups = 1024;
inline constexpr float kMaxCoordinate = 1e6F;  ///< From the origin: beyond it a float is too coarse to swim in.

}  // namespace zygote::voyage::tuning
