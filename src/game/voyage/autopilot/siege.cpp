#include "game/voyage/autopilot/siege.hpp"

#include <algorithm>

#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/ovum.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/weapon.hpp"

namespace zygote::voyage {

namespace {

constexpr float kSiegeNear = 15;
constexpr float kSiegeFar = 32;
constexpr float kSwarmFar = 44;  ///< From outside their ring, every caster is in front.

/// Round `centre`, the way that it already faces, and toward a ring of this radius.
Vec3 orbit(const Situation& now, Vec3 centre, float radius, float slack) {
  const Vec3 offset = now.player.position() - centre;
  const Vec3 outward = directionOr({offset.x, 0, offset.z}, kRight);
  const Vec3 side = glm::cross(outward, kUp);
  const Vec3 correction = (outward * radius - offset) / slack;
  return directionOr(side * (glm::dot(side, now.player.forward()) < 0 ? -1.0F : 1.0F) + correction, side);
}

/// A caster that can be hurt, or else the one that soon can be.
const Enemy* casterToFace(const Situation& now, const Enemy& boss) {
  const Enemy* best = nullptr;
  float least = 0;
  for (const Enemy& enemy : now.state.enemies) {
    if (enemy.as<CasterState>().swarm == kNoId) continue;
    const float wait = !enemy.isShielded() ? 0 : enemy.mode == Mode::WindUp ? 1 : 2;
    const bool hidden =
        sweepSpheres(now.player.sphere(), enemy.position() - now.player.position(), boss.sphere(), Vec3(0)).has_value();
    const float turn = angleBetween(now.player.forward(), now.bearingOf(enemy.position()));
    const float cost = wait + turn + (hidden ? kPi : 0);
    if (best != nullptr && cost >= least) continue;
    best = &enemy;
    least = cost;
  }
  return best;
}

/// The nearest that is on her side of the horizon.
std::optional<Vec3> thinSpotInSight(const Situation& now) {
  const Sphere& shell = now.level.goal;
  std::optional<Vec3> nearest;
  for (const Vec3 spot : now.state.ovum.thinSpots) {
    const Vec3 point = shell.centre + spot * shell.radius;
    if (glm::dot(now.player.position() - point, spot) > 0 &&
        (!nearest || now.distanceTo(point) < now.distanceTo(*nearest)))
      nearest = point;
  }
  return nearest;
}

/// In the clear water under her cloud, where nothing is left to save energy for.
Intent circleOvum(const Situation& now) {
  const Sphere& shell = now.level.goal;
  return {.heading = orbit(now, shell.centre, shell.radius + tuning::ovum::kLooseGap / 2, kSiegeFar),
          .dash = now.distanceTo(shell.centre) < shell.radius + tuning::ovum::kLooseGap &&
                  now.player.drive.energy >= tuning::dash::kCost};
}

}  // namespace

Intent besiege(const Situation& now, const Enemy& boss, std::optional<Vec3> food) {
  const Player& player = now.player;
  const float distance = now.distanceTo(boss.position()) - bulkOf(now.state, boss);
  const Vec3 inward = now.bearingOf(boss.position());
  if (distance < kSiegeNear && boss.mode != Mode::Recover) {
    const Vec3 side = directionOr(glm::cross(inward, kUp), kRight);
    return {directionOr(side * (glm::dot(side, player.forward()) < 0 ? -1.0F : 1.0F) - inward, side)};
  }
  const Enemy* caster = casterToFace(now, boss);
  const Enemy& foe = caster != nullptr ? *caster : boss;
  const std::optional<Vec3> mark = markOn(foe, player.position(), player.forward());
  const bool needy = !mark || player.enzyme < 2 * tuning::enzyme::kCost || player.membrane < kFullMembrane / 2;
  if (needy && food && glm::distance(*food, boss.position()) > kSiegeNear + bulkOf(now.state, boss))
    return {now.bearingOf(*food)};
  const bool far =
      now.distanceTo(foe.position()) - foe.radius > (boss.species == Species::Swarm ? kSwarmFar : kSiegeFar - 6);
  return {now.bearingOf(mark.value_or(foe.position())), far ? 1.0F : 0.0F};
}

Intent circleBoss(const Situation& now, const Enemy& boss) {
  constexpr float kIdlingPace = 0.7F;
  return {orbit(now, boss.home, kSiegeRange, kSiegeNear), kIdlingPace};
}

std::optional<Intent> enterOvum(const Situation& now, bool seeks) {
  constexpr float kFiringAngle = 0.3F;
  const Player& player = now.player;
  const Sphere& shell = now.level.goal;
  const Sphere bounds = cloudBounds(now.level);
  if (now.level.goalKind != Goal::Ovum || player.stuck || now.distanceTo(shell.centre) > bounds.radius + kSiegeNear)
    return std::nullopt;
  Vec3 mark = shell.centre - now.bearingOf(shell.centre) * (shell.radius + player.radius);
  if (!now.hasClearWay(mark)) return std::nullopt;
  if (seeks && !now.state.ovum.thinSpots.empty() && player.burn < 1) {
    const std::optional<Vec3> spot = thinSpotInSight(now);
    if (!spot) return circleOvum(now);
    // It comes down on it from above, since a slanting shot would land short.
    mark = *spot + (*spot - shell.centre) * (std::max(0.0F, now.distanceTo(*spot) - kSiegeNear) / (3 * shell.radius));
  }
  const Vec3 inward = now.bearingOf(mark);
  const bool inRange = now.level.cloudDepth == 0 || now.distanceTo(mark) < kSiegeNear;
  return Intent{.heading = inward,
                .fire = player.burn < 1 && inRange && angleBetween(player.forward(), inward) < kFiringAngle};
}

}  // namespace zygote::voyage
