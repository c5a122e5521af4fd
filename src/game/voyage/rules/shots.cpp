#include "game/voyage/rules/shots.hpp"

#include <algorithm>

#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/harm.hpp"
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

Id quarryFor(const Step& step, const Shot& shot, Vec3 heading) {
  Id quarry = kNoId;
  float nearest = kHomingRange;
  for (const Enemy& enemy : step.state.enemies) {
    const float distance = glm::distance(enemy.position(), shot.position);
    if (distance >= nearest || enemy.id == shot.lastHit || !markOn(enemy, shot.position, heading)) continue;
    if (angleBetween(heading, directionOr(enemy.position() - shot.position, heading)) > kHomingAngle) continue;
    nearest = distance;
    quarry = enemy.id;
  }
  return quarry;
}

void home(const Step& step, Shot& shot) {
  const Vec3 heading = directionOr(shot.velocity, kForward);
  if (shot.target == kNoId) shot.target = quarryFor(step, shot, heading);
  const Enemy* quarry = findEnemy(step.state, shot.target);
  const std::optional<Vec3> mark = quarry != nullptr ? markOn(*quarry, shot.position, heading) : std::nullopt;
  if (!mark) {
    shot.target = kNoId;
    return;
  }
  const Quat turned = turnToward(facing(heading), *mark - shot.position, kHomingTurn * kTickSeconds);
  shot.velocity = turned * kForward * glm::length(shot.velocity);
}

/// The first enemy that the shot meets before the time `limit`.
EnemyHit firstEnemyHit(const Step& step, const Shot& shot, Vec3 motion, float limit) {
  EnemyHit first{limit};
  const Sphere body{shot.position, shot.radius};
  const float reach = glm::length(motion) / 2 + shot.radius + 2 * tuning::macrophage::kPointRadius;
  step.neighbours.forEachNear({shot.position + motion / 2.0F, reach}, [&](std::size_t index) {
    Enemy& enemy = step.state.enemies[index];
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

void burst(const Step& step, const Shot& shot, Id spared) {
  if (shot.shooter != Shooter::Player || !step.has(Mutation::BurstShot)) return;
  step.tell(Happening::ShotBurst, shot.position, Vec3(0), kBurstRadius);
  hurtAllWithin(step, {shot.position, kBurstRadius}, shot.damage * kBurstDamage, spared);
}

void strikeEnemy(const Step& step, Shot& shot, const EnemyHit& hit) {
  Enemy& enemy = *hit.enemy;
  const Vec3 heading = directionOr(shot.velocity, kForward);
  const bool armoured = !enemy.weakPoints.empty();
  if (hit.point != nullptr) {
    hurtWeakPoint(step, enemy, *hit.point, shot.damage, heading);
  } else if (armoured) {
    step.tell(Happening::ShotGlanced, shot.position, directionOr(shot.position - enemy.position(), -heading));
    provoke(step, enemy);
  } else {
    hurtEnemy(step, enemy, shot.damage, heading);
  }
  burst(step, shot, armoured && hit.point == nullptr ? kNoId : enemy.id);
  shot.lastHit = enemy.id;
  shot.target = kNoId;
  if (armoured || shot.passes-- == 0) shot.secondsLeft = 0;
}

void strikeWall(const Step& step, Shot& shot, const Contact& wall) {
  shot.position = wall.point + wall.normal * kReboundGap;
  step.tell(Happening::ShotHitWall, wall.point, wall.normal).index = static_cast<int>(shot.shooter);
  burst(step, shot, kNoId);
  shot.velocity = glm::reflect(shot.velocity, wall.normal);
  shot.lastHit = kNoId;
  if (shot.passes-- == 0) shot.secondsLeft = 0;
}

/// Each of these two says whether the shot met a body before the time `limit`.
bool flyAtEnemies(const Step& step, Shot& shot, Vec3 motion, float limit) {
  const std::optional<OvumHit> ovum = firstOvumHit(step.level, step.state.ovum, {shot.position, shot.radius}, motion);
  const bool meetsOvum = ovum && ovum->time < limit;
  const EnemyHit hit = firstEnemyHit(step, shot, motion, meetsOvum ? ovum->time : limit);
  if (hit.enemy == nullptr && !meetsOvum) return false;
  shot.position += motion * hit.time;
  if (hit.enemy != nullptr) {
    strikeEnemy(step, shot, hit);
  } else {
    burnOvum(step, *ovum, shot.position, shot.damage);
    if (!ovum->cell || shot.passes-- == 0) shot.secondsLeft = 0;
  }
  return true;
}

bool flyAtPlayer(const Step& step, Shot& shot, Vec3 motion, float limit) {
  const Player& player = step.state.player;
  const std::optional<float> time =
      sweepSpheres({shot.position, shot.radius}, motion, {player.previous.position, player.radius}, player.motion());
  if (!step.playing() || !time || *time >= limit) return false;
  hurtPlayer(step, shot.damage, player.position() - shot.velocity);
  shot.secondsLeft = 0;
  return true;
}

void fly(const Step& step, Shot& shot) {
  shot.previous = shot.position;
  shot.secondsLeft -= kTickSeconds;
  if (!step.world().isWater(shot.position)) {
    shot.secondsLeft = 0;
    return;
  }
  const bool own = shot.shooter == Shooter::Player;
  if (own && step.has(Mutation::HomingShot)) home(step, shot);

  const Vec3 motion = shot.velocity * kTickSeconds;
  const std::optional<Contact> wall = castRay(step.world(), shot.position, motion);
  const float limit = wall ? wall->time : 1;
  if (own ? flyAtEnemies(step, shot, motion, limit) : flyAtPlayer(step, shot, motion, limit)) return;
  if (wall) {
    strikeWall(step, shot, *wall);
  } else {
    shot.position += motion;
  }
}

}  // namespace

void launch(const Step& step, Shot shot) {
  // Room is kept for the player's own, however many enemies fire.
  const std::size_t most = shot.shooter == Shooter::Player ? tuning::kMostShots : tuning::kMostShots / 2;
  if (step.state.shots.size() >= most) return;
  shot.id = ++step.state.lastId;
  shot.previous = shot.position;
  step.state.shots.push_back(shot);
}

void tickShots(const Step& step) {
  for (Shot& shot : step.state.shots) fly(step, shot);
  std::erase_if(step.state.shots, [](const Shot& shot) { return shot.secondsLeft <= 0; });
}

}  // namespace zygote::voyage
