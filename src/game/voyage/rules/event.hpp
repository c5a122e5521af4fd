// What happened in a tick. Particles, sounds and messages react to these; the rules never read them back.
#pragma once

#include <vector>

#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

enum class EventKind {
  // The player.
  Stroked,       ///< `amount` is the push, near 1 at best. Player::tail has the side.
  StrokeWasted,  ///< The same side twice.
  Leapt,         ///< With the second tail.
  Whirled,       ///< `amount` is the wave's radius.
  HitWall,       ///< `direction` is the wall's normal, and `amount` the speed into it.
  Stuck,         ///< `direction` is the wall's normal.
  CameFree,
  Fired,
  OutOfEnzyme,  ///< Tried to fire.
  PlayerHurt,   ///< `direction` points to where it came from, and `amount` is the damage.
  ShieldBroke,  ///< `direction` points to where the hit came from.
  ShieldRegrew,
  EnteredAcid,  ///< Acid burns without a PlayerHurt: see Player::inAcid.
  EnteredMucus,
  GlucoseEaten,
  ZincEaten,
  MutationGained,  ///< `index` is the Mutation.
  Teleported,      ///< The camera should cut, not glide.

  // Shots.
  ShotHitWall,  ///< `direction` is the wall's normal. `index` is the Shooter.
  ShotGlanced,  ///< Off the macrophage's hide, to no effect.
  ShotBurst,    ///< `amount` is the burst's radius.

  // Enemies: each has its `enemy` and `species`.
  EnemyNoticed,
  EnemyCalled,     ///< A neutrophil or a latched antibody calls the hunters.
  EnemyWoundUp,    ///< `index` is the Attack, and `amount` the seconds until it comes.
  EnemyStruck,     ///< `index` is the Attack.
  EnemyHurt,       ///< `direction` is the blow's, and `amount` the damage.
  EnemyDestroyed,  ///< `amount` is its radius.
  Rammed,
  AntibodyLatched,
  AntibodyShaken,
  WeakPointBurst,
  PhaseBegan,  ///< `index` is the macrophage's new phase.

  // The level.
  Heartbeat,
  BeaconSpoke,  ///< `index` is into Level::messages.
  LessonLearned,
  CheckpointPassed,
  PassageOpened,
  PassageBarred,  ///< The player has come to it while it is shut.
  PlaceChanged,   ///< `index` is the place before.
  RacerFinished,
  CloudCellHit,
  CloudCellBurst,  ///< `index` is into Ovum::cloud.
  ShellBurned,     ///< By the player. `direction` is the shell's normal.
  ShellBreached,   ///< The player has only to swim in.
  Won,
  Lost,
};

struct Event {
  EventKind kind = EventKind::Heartbeat;
  Vec3 position{0};
  Vec3 direction{0};
  float amount = 0;
  int index = 0;
  Id enemy = kNoId;
  Species species = Species::Fighter;
  int plan = -1;  ///< The enemy's.
};

using Events = std::vector<Event>;

}  // namespace zygote::voyage
