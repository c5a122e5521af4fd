#include "game/voyage/rules/shots.hpp"

#include <algorithm>

#include "game/voyage/rules/damage.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/ovum.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/weapon.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::mutated;

constexpr float kReboundGap = 0.05F;

struct EnemyHit {
  float time = 1;
  Enemy* enemy = nullptr;
  WeakPoint* point = nullptr;
};

Id quarryFor(const TickContext& tick, const Shot& shot, Vec3 heading) {
  Id quarry = kNoId;
  float nearest = kHomingRange;
  for (const Enemy& enemy : tick.state.enemies) {
    const float distance = glm::distance(enemy.position(), shot.position);
    if (distance >= nearest || enemy.id == shot.lastHit || !markOn(enemy, shot.position, heading)) continue;
    if (angleBetween(heading, directionOr(enemy.position() - shot.position, heading)) > kHomingAngle) continue;
    nearest = distance;
    quarry = enemy.id;
  }
  return quarry;
}

void home(const TickContext& tick, Shot& shot) {
  const Vec3 heading = directionOr(shot.velocity, kForward);
  if (shot.target == kNoId) shot.target = quarryFor(tick, shot, heading);
  const Enemy* quarry = findEnemy(tick.state, shot.target);
  const std::optional<Vec3> mark = quarry != nullptr ? markOn(*quarry, shot.position, heading) : std::nullopt;
  if (!mark) {
    shot.target = kNoId;
    return;
  }
  const Quat turned = turnToward(facing(heading), *mark - shot.position, kHomingTurn * kTickSeconds);
  shot.velocity = turned * kForward * glm::length(shot.velocity);
}

/// The first enemy that the shot meets before the time `limit`.
EnemyHit firstEnemyHit(const TickContext& tick, const Shot& shot, Vec3 motion, float limit) {
  EnemyHit first{limit};
  const Sphere body{shot.position, shot.radius};
  const float reach = glm::length(motion) / 2 + shot.radius + 2 * tuning::macrophage::kPointRadius;
  tick.neighbours.forEachNear({shot.position + motion / 2.0F, reach}, [&](std::size_t index) {
    Enemy& enemy = tick.state.enemies[index];
    if (enemy.health <= 0 || enemy.mode == Mode::Latched || enemy.id == shot.lastHit) return true;
    const auto consider = [&](Sphere target, WeakPoint* point) {
      target.centre -= enemy.motion();
      const std::optional<float> time = sweepSpheres(body, motion, target, enemy.motion());
      if (time && *time < first.time) first = {*time, &enemy, point};
    };
    for (WeakPoint& point : enemy.weakPoints) {
      if (point.open)
        consider({enemy.sphereOf(point).centre, point.radius + tuning::macrophage::kPointLeniency}, &point);
    }
    consider(enemy.sphere(), nullptr);
    return true;
  });
  return first;
}

void burst(const TickContext& tick, const Shot& shot, Id spared) {
  if (shot.shooter != Shooter::Player || !tick.has(Mutation::BurstShot)) return;
  tick.emit(EventKind::ShotBurst, shot.position, Vec3(0), kBurstRadius);
  hurtAllWithin(tick, {shot.position, kBurstRadius}, shot.damage * kBurstDamage, spared);
}

void strikeEnemy(const TickContext& tick, Shot& shot, const EnemyHit& hit) {
  Enemy& enemy = *hit.enemy;
  const Vec3 heading = directionOr(shot.velocity, kForward);
  const bool armoured = !enemy.weakPoints.empty();
  if (hit.point != nullptr) {
    hurtWeakPoint(tick, enemy, *hit.point, shot.damage, heading);
  } else if (armoured) {
    tick.emit(EventKind::ShotGlanced, shot.position, directionOr(shot.position - enemy.position(), -heading));
    provoke(tick, enemy);
  } else {
    hurtEnemy(tick, enemy, shot.damage, heading);
  }
  burst(tick, shot, armoured && hit.point == nullptr ? kNoId : enemy.id);
  shot.lastHit = enemy.id;
  shot.target = kNoId;
  if (armoured || shot.passes-- == 0) shot.secondsLeft = 0;
}

void strikeWall(const TickContext& tick, Shot& shot, const Contact& wall) {
  shot.position = wall.point + wall.normal * kReboundGap;
  tick.emit(EventKind::ShotHitWall, wall.point, wall.normal).index = static_cast<int>(shot.shooter);
  burst(tick, shot, kNoId);
  shot.velocity = glm::reflect(shot.velocity, wall.normal);
  shot.lastHit = kNoId;
  if (shot.passes-- == 0) shot.secondsLeft = 0;
}

/// Each of these two says whether the shot met a body before the time `limit`.
bool flyAtEnemies(const TickContext& tick, Shot& shot, Vec3 motion, float limit) {
  const std::optional<OvumHit> ovum = firstOvumHit(tick.level, tick.state.ovum, {shot.position, shot.radius}, motion);
  const bool meetsOvum = ovum && ovum->time < limit;
  const EnemyHit hit = firstEnemyHit(tick, shot, motion, meetsOvum ? ovum->time : limit);
  if (hit.enemy == nullptr && !meetsOvum) return false;
  shot.position += motion * hit.time;
  if (hit.enemy != nullptr) {
    strikeEnemy(tick, shot, hit);
  } else {
    burnOvum(tick, *ovum, shot.position, shot.damage);
    if (!ovum->cell || shot.passes-- == 0) shot.secondsLeft = 0;
  }
  return true;
}

bool flyAtPlayer(const TickContext& tick, Shot& shot, Vec3 motion, float limit) {
  const Player& player = tick.state.player;
  const std::optional<float> time =
      sweepSpheres({shot.position, shot.radius}, motion, {player.previous.position, player.radius}, player.motion());
  if (!tick.playing() || !time || *time >= limit) return false;
  hurtPlayer(tick, shot.damage, player.position() - shot.velocity);
  shot.secondsLeft = 0;
  return true;
}

void fly(const TickContext& tick, Shot& shot) {
  shot.previous = shot.position;
  shot.secondsLeft -= kTickSeconds;
  if (!tick.world().isWater(shot.position)) {
    shot.secondsLeft = 0;
    return;
  }
  const bool own = shot.shooter == Shooter::Player;
  if (own && tick.has(Mutation::HomingShot)) home(tick, shot);

  const Vec3 motion = shot.velocity * kTickSeconds;
  const std::optional<Contact> wall = castRay(tick.world(), shot.position, motion);
  const float limit = wall ? wall->time : 1;
  if (own ? flyAtEnemies(tick, shot, motion, limit) : flyAtPlayer(tick, shot, motion, limit)) return;
  if (wall) {
    strikeWall(tick, shot, *wall);
  } else {
    shot.position += motion;
  }
}

}  // namespace

void launch(const TickContext& tick, Shot shot) {
  // Room is kept for the player's own, however many enemies fire.
  const std::size_t max = shot.shooter == Shooter::Player ? tuning::kMaxShots : tuning::kMaxShots / 2;
  if (tick.state.shots.size() >= max) return;
  shot.id = ++tick.state.lastId;
  shot.previous = shot.position;
  tick.state.shots.push_back(shot);
}

void tickShots(const TickContext& tick) {
  for (Shot& shot : tick.state.shots) fly(tick, shot);
  std::erase_if(tick.state.shots, [](const Shot& shot) { return shot.secondsLeft <= 0; });
}

}  // namespace zygote::voyage
