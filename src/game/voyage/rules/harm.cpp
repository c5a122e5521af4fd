#include "game/voyage/rules/harm.hpp"

#include <algorithm>

#include "game/voyage/rules/course.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/pickups.hpp"

namespace zygote::voyage {
namespace {

void leaveFood(const Step& step, const Enemy& enemy) {
  if (enemy.species == Species::Antibody) {
    if (step.has(Mutation::Scavenger)) dropFood(step, PickupKind::Zinc, enemy.position());
  } else if (step.state.random.chance(step.challenge().glucoseChance) || step.has(Mutation::Scavenger)) {
    dropFood(step, PickupKind::Glucose, enemy.position());
  }
}

void wound(const Step& step, Enemy& enemy, float damage, Vec3 position, Vec3 direction) {
  enemy.health = std::max(0.0F, enemy.health - damage);
  enemy.sinceHurt = 0;
  Event& event = step.tell(Happening::EnemyHurt, enemy, damage);
  event.position = position;
  event.direction = direction;
  if (enemy.health > 0) {
    provoke(step, enemy);
    return;
  }
  step.tell(Happening::EnemyDestroyed, enemy, enemy.radius);
  leaveFood(step, enemy);
}

bool touch(const Sphere& first, const Sphere& second) {
  return glm::distance(first.centre, second.centre) <= first.radius + second.radius;
}

}  // namespace

void hurtPlayer(const Step& step, float damage, Vec3 source) {
  Player& player = step.state.player;
  if (!step.playing() || step.rules.god || player.sinceHurt < tuning::harm::kGrace) return;
  player.sinceHurt = 0;
  const Vec3 toSource = directionOr(source - player.position(), player.forward());
  if (step.has(Mutation::Shield) && player.shield >= 1) {
    player.shield = 0;
    step.tell(Happening::ShieldBroke, player.position(), toSource);
    return;
  }
  player.velocity -= toSource * (damage * tuning::harm::kKnockBack);
  step.tell(Happening::PlayerHurt, player.position(), toSource, damage * step.challenge().damage);
  wearPlayer(step, damage);
}

void wearPlayer(const Step& step, float damage) {
  if (!step.playing() || step.rules.god) return;
  Player& player = step.state.player;
  const float taken = std::min(player.membrane, damage * step.challenge().damage);
  player.membrane -= taken;
  player.damageTaken += taken;
  if (player.membrane <= 0) lose(step, Defeat::Destroyed);
}

void hurtEnemy(const Step& step, Enemy& enemy, float damage, Vec3 direction) {
  if (enemy.health <= 0 || enemy.species == Species::Macrophage) return;
  if (enemy.species == Species::Neutrophil && enemy.mode == Mode::Recover) damage *= tuning::neutrophil::kSpentDamage;
  const float lightness = std::min(1.0F, tuning::swim::kRadius / enemy.radius);
  enemy.velocity += direction * (damage * tuning::enzyme::kKnockBack * lightness);
  wound(step, enemy, damage, enemy.position(), direction);
}

void hurtWeakPoint(const Step& step, Enemy& macrophage, WeakPoint& point, float damage, Vec3 direction) {
  if (!point.open || point.health <= 0) return;
  const Vec3 position = macrophage.sphereOf(point).centre;
  point.health = std::max(0.0F, point.health - damage);
  if (point.health == 0) {
    point.open = false;
    step.tell(Happening::WeakPointBurst, macrophage, point.radius).position = position;
  }
  // Summed afresh, so that no rounding leaves it alive with every weak point gone.
  float left = 0;
  for (const WeakPoint& each : macrophage.weakPoints) left += each.health;
  wound(step, macrophage, macrophage.health - left, position, direction);
}

void hurtAllWithin(const Step& step, const Sphere& blast, float damage, Id spared) {
  for (Enemy& enemy : step.state.enemies) {
    if (enemy.id == spared || !touch(blast, enemy.sphere())) continue;
    const Vec3 outward = directionOr(enemy.position() - blast.centre, kUp);
    if (enemy.mode != Mode::Latched) hurtEnemy(step, enemy, damage, outward);
    for (WeakPoint& point : enemy.weakPoints) {
      if (touch(blast, enemy.sphereOf(point))) hurtWeakPoint(step, enemy, point, damage, outward);
    }
  }
}

}  // namespace zygote::voyage
