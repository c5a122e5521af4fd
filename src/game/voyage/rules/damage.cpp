#include "game/voyage/rules/damage.hpp"

#include <algorithm>

#include "game/voyage/endless/run_rules.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/energy.hpp"
#include "game/voyage/rules/objectives.hpp"
#include "game/voyage/rules/pickups.hpp"
#include "game/voyage/rules/race.hpp"

namespace zygote::voyage {
namespace {

void leaveFood(const TickContext& tick, const Enemy& enemy) {
  if (enemy.as<CasterState>().swarm != kNoId) {
    dropFood(tick, enemy.id % 2 == 0 ? PickupKind::Zinc : PickupKind::Glucose, enemy.position());
  } else if (enemy.species == Species::Antibody) {
    if (tick.has(Mutation::Scavenger)) dropFood(tick, PickupKind::Zinc, enemy.position());
  } else if (tick.state.random.chance(tick.difficulty().glucoseChance) || tick.has(Mutation::Scavenger)) {
    dropFood(tick, PickupKind::Glucose, enemy.position());
  }
}

void wound(const TickContext& tick, Enemy& enemy, float damage, Vec3 position, Vec3 direction) {
  enemy.health = std::max(0.0F, enemy.health - damage);
  enemy.sinceHurt = 0;
  Event& event = tick.emit(EventKind::EnemyHurt, enemy, damage);
  event.position = position;
  event.direction = direction;
  if (enemy.health > 0) {
    provoke(tick, enemy);
    return;
  }
  tick.emit(EventKind::EnemyDestroyed, enemy, enemy.radius);
  leaveFood(tick, enemy);
  // Antibodies come by the dozen.
  earnEnergy(tick, tuning::energy::kKill / (enemy.species == Species::Antibody ? 3.0F : 1.0F));
  tick.emit(EventKind::KillRewarded, enemy.position());
}

bool isInvulnerable(const TickContext& tick) {
  return !tick.playing() || (tick.options.god && tick.isPerson()) || !tick.player.isSwimming();
}

bool touch(const Sphere& first, const Sphere& second) {
  return glm::distance(first.centre, second.centre) <= first.radius + second.radius;
}

}  // namespace

void hurtPlayer(const TickContext& tick, float damage, Vec3 source, Harm harm) {
  Player& player = tick.player;
  if (isInvulnerable(tick) || player.drive.dodgeLeft > 0 || player.sinceHurt < tuning::harm::kGrace) return;
  player.sinceHurt = 0;
  const Vec3 toSource = directionOr(source - player.position(), player.forward());
  if (tick.has(Mutation::Shield) && player.shield >= 1) {
    player.shield = 0;
    tick.emit(EventKind::ShieldBroke, player.position(), toSource);
    return;
  }
  player.velocity -= toSource * (damage * tuning::harm::kKnockBack);
  tick.emit(EventKind::PlayerHurt, player.position(), toSource, damage * tick.difficulty().damage);
  wearPlayer(tick, damage, harm);
}

void staggerPlayer(const TickContext& tick, float damage, Vec3 source, std::size_t attacker) {
  const Player& player = tick.player;
  const bool guarded = player.sinceHurt < tuning::harm::kGrace || player.drive.dodgeLeft > 0 ||
                       (tick.has(Mutation::Shield) && player.shield >= 1);
  if (!guarded) tick.player.velocity *= tuning::rival::kStagger;
  hurtPlayer(tick, damage, source, {Harm::Kind::Rival, attacker});
}

void wearPlayer(const TickContext& tick, float damage, Harm harm) {
  if (isInvulnerable(tick)) return;
  Player& player = tick.player;
  damage *= endless::damageShare(tick.state);
  const float taken =
      std::min(player.membrane, damage * tick.difficulty().damage *
                                    (1 - tuning::party::kHandicapArmour * static_cast<float>(player.handicap)));
  player.membrane -= taken;
  player.damageTaken += taken;
  player.lastHarm = harm;
  if (player.membrane > 0) return;
  tick.isSoloist() ? lose(tick, Defeat::Destroyed) : knockOut(tick);
}

void hurtEnemy(const TickContext& tick, Enemy& enemy, float damage, Vec3 direction) {
  if (enemy.health <= 0 || isBoss(enemy.species) || enemy.isShielded()) return;
  if (enemy.species == Species::Neutrophil && enemy.mode == Mode::Recover) damage *= tuning::neutrophil::kSpentDamage;
  const float lightness = std::min(1.0F, tuning::swim::kRadius / enemy.radius);
  enemy.velocity += direction * (damage * tuning::enzyme::kKnockBack * lightness);
  wound(tick, enemy, damage, enemy.position(), direction);
}

void hurtWeakPoint(const TickContext& tick, Enemy& boss, WeakPoint& point, float damage, Vec3 direction) {
  // A boss is the person's to beat.
  if (!point.open || point.health <= 0 || !tick.isPerson()) return;
  const Vec3 position = boss.sphereOf(point).centre;
  point.health = std::max(0.0F, point.health - damage);
  if (point.health == 0) {
    point.open = false;
    tick.emit(EventKind::WeakPointBurst, boss, point.radius).position = position;
  }
  // Summed afresh, so that no rounding leaves it alive with every weak point gone.
  float left = 0;
  for (const WeakPoint& each : boss.weakPoints) left += each.health;
  wound(tick, boss, boss.health - left, position, direction);
}

void hurtAllWithin(const TickContext& tick, const Sphere& blast, float damage, Id spared) {
  for (Enemy& enemy : tick.state.enemies) {
    if (enemy.id == spared || !touch(blast, enemy.sphere())) continue;
    const Vec3 outward = directionOr(enemy.position() - blast.centre, kUp);
    if (enemy.mode != Mode::Latched) hurtEnemy(tick, enemy, damage, outward);
    for (WeakPoint& point : enemy.weakPoints) {
      if (touch(blast, enemy.sphereOf(point))) hurtWeakPoint(tick, enemy, point, damage, outward);
    }
  }
}

}  // namespace zygote::voyage
