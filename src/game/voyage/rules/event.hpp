// What happened in a tick. Particles, sounds and messages react to these; the rules never read them back.
#pragma once

#include <vector>

#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

enum class EventKind {
  // A player: each has its `player`.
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
  OnBeat,          ///< A stroke fell on the heartbeat. `index` is the streak, from 1.
  Charged,         ///< There is now energy for a dash.
  Dashed,
  Dodged,        ///< `direction` is the way that it went.
  OutOfEnergy,   ///< Tried to dash.
  Parried,       ///< A dodge has turned back the shot at `position`.
  KillRewarded,  ///< With energy, from the enemy that was at `position`.
  AtpEaten,
  SecretFound,
  Snared,
  Shoved,          ///< By the player `index`, who is toward `direction`.
  Squeezed,        ///< `index` is into Level::movers, and `amount` is 1 on a contraction, and less between.
  HitMechanism,    ///< `direction` is its normal, and `amount` the speed into it.
  GlandWoken,      ///< `index` is into Level::glands, and `amount` is 1 if it was the first there.
  RivalDestroyed,  ///< This and the next are of a person too, in a party.
  RivalRegrew,
  Teleported,  ///< The camera should cut, not glide.

  // Shots.
  ShotHitWall,  ///< `direction` is the wall's normal. `index` is the Shooter.
  ShotGlanced,  ///< Off a hide, a shield or a mechanism, to no effect.
  ShotBurst,    ///< `amount` is the burst's radius.

  // Enemies: each has its `enemy` and `species`.
  EnemyNoticed,
  EnemyCalled,     ///< A neutrophil or a latched antibody calls the hunters.
  EnemyWoundUp,    ///< `index` is the Attack, and `amount` the seconds until it comes.
  EnemyStruck,     ///< `index` is the Attack.
  EnemyHurt,       ///< `direction` is the blow's, and `amount` the damage.
  EnemyDestroyed,  ///< `amount` is its radius.
  EnemyWoke,
  EnemyAmbushed,
  Rammed,
  AntibodyLatched,
  AntibodyShaken,
  WeakPointBurst,
  PhaseBegan,  ///< `index` is a boss's new phase.

  // The level.
  Heartbeat,
  ValveShut,  ///< `index` is into Level::barriers, as for the next three.
  ValveOpened,
  PlugHit,
  PlugBurst,
  LampLit,  ///< `index` is into Level::lamps.
  TideSetOff,
  BeaconSpoke,  ///< `index` is into Level::messages.
  LessonLearned,
  CheckpointPassed,
  PassageOpened,
  PassageBarred,  ///< The player has come to it while it is shut.
  PlaceChanged,   ///< `index` is the place before.
  RacerFinished,  ///< It is the `enemy`, or if there is none the `player`.
  CloudCellHit,
  CloudCellBurst,  ///< `index` is into Ovum::cloud.
  ShellBurned,     ///< By the `player`. `direction` is the shell's normal.
  ShellBreached,   ///< The `player` has only to swim in.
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
  int plan = -1;           ///< The enemy's.
  std::size_t player = 0;  ///< Into State::players: whom it befell, or whom the enemy was after.
};

/// Whether it tells of what a rival did or felt, which is no news for the person's own senses.
inline bool befellRival(const Event& event) {
  const bool personal = event.kind <= EventKind::Teleported || event.kind == EventKind::ShellBurned ||
                        event.kind == EventKind::ShellBreached || event.kind == EventKind::AntibodyLatched ||
                        event.kind == EventKind::AntibodyShaken || event.kind == EventKind::Rammed;
  return personal && event.player != 0;
}

using Events = std::vector<Event>;

}  // namespace zygote::voyage
