#include "game/voyage/autopilot/tactics.hpp"

#include <algorithm>

#include "game/voyage/rules/ovum.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/water.hpp"
#include "game/voyage/rules/weapon.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kFightRange = 42;
constexpr float kFightAngle = 0.75F;  ///< An enemy further off the way than this is outswum, not fought.
constexpr float kNearestFight = 5;
constexpr float kForageRange = 38;
constexpr float kForageAngle = 1;
constexpr float kHungry = 78;
constexpr float kStarving = 45;
constexpr float kDry = 45;
constexpr float kPatience = 6;
constexpr float kResolve = 4;
constexpr float kSiegeRange = 60;
constexpr float kSiegeNear = 15;
constexpr float kSiegeFar = 32;
constexpr float kSavingRange = 110;  ///< This near the ovum, enzyme is kept for her shell.
constexpr float kDodgeSeconds = 1.1F;
constexpr float kDodgeMargin = 1;

Vec3 bearingOf(const Player& player, Vec3 point) {
  return directionOr(point - player.position(), player.forward());
}

bool hasClearWay(const Level& level, const Player& player, Vec3 point) {
  return !sweepSphere(*level.world, player.sphere(), point - player.position());
}

std::optional<Vec3> preyAlong(const Level& level, const State& state, Vec3 way) {
  const Player& player = state.player;
  std::optional<Vec3> prey;
  float nearest = kFightRange;
  for (const Enemy& enemy : state.enemies) {
    const float distance = glm::distance(enemy.position(), player.position());
    if (distance >= nearest || distance < kNearestFight + enemy.radius || enemy.species == Species::Racer) continue;
    const std::optional<Vec3> mark = markOn(enemy, player.position(), player.forward());
    if (!mark || angleBetween(way, bearingOf(player, *mark)) > kFightAngle) continue;
    if (!inSight(*level.world, player.position(), enemy.position())) continue;
    nearest = distance;
    prey = mark;
  }
  return prey;
}

/// The nearest pickup that is worth having, and no further than `angle` off the way.
std::optional<Vec3> foodAlong(const Level& level, const State& state, Vec3 way, float angle) {
  const Player& player = state.player;
  std::optional<Vec3> food;
  float nearest = kForageRange;
  for (const Pickup& pickup : state.pickups) {
    const float distance = glm::distance(pickup.position, player.position());
    const bool glucose = pickup.kind == PickupKind::Glucose;
    if (distance >= nearest || (glucose && player.membrane > kHungry)) continue;
    if (pickup.kind == PickupKind::Zinc && player.enzyme > kDry) continue;
    const bool vital = glucose && player.membrane < kStarving;
    if (angleBetween(way, bearingOf(player, pickup.position)) > (vital ? 2 * angle : angle)) continue;
    if (isInAcid(level, {pickup.position, 2 * player.radius}) || !hasClearWay(level, player, pickup.position)) continue;
    nearest = distance;
    food = pickup.position;
  }
  return food;
}

/// The way to step out of the path of something that moves straight, if it would otherwise hit soon.
Vec3 sidestep(const Player& player, const Sphere& threat, Vec3 velocity, float horizon) {
  const Vec3 offset = player.position() - threat.centre;
  const Vec3 closing = velocity - player.motion() / kTickSeconds;
  const float time = glm::dot(offset, closing) / std::max(glm::dot(closing, closing), 1e-3F);
  const Vec3 miss = offset - closing * time;
  if (time < 0 || time > horizon || glm::length(miss) > threat.radius + player.radius + kDodgeMargin) return Vec3(0);
  // Passages are wider than they are tall, so it goes sideways, and to the side that it is already nearer.
  const Vec3 side = directionOr(glm::cross(velocity, kUp), kRight);
  return glm::dot(miss + player.forward(), side) < 0 ? -side : side;
}

Vec3 escapeFrom(const State& state) {
  Vec3 escape(0);
  for (const Shot& shot : state.shots) {
    if (shot.shooter == Shooter::Player) continue;
    escape += sidestep(state.player, {shot.position, shot.radius}, shot.velocity, kDodgeSeconds);
  }
  for (const Enemy& enemy : state.enemies) {
    const bool coming = enemy.attack == Attack::Lunge && (enemy.mode == Mode::Strike || enemy.warning() > 0.35F);
    if (!coming || enemy.species == Species::Antibody) continue;
    const bool large = enemy.species == Species::Macrophage;
    const Vec3 velocity = enemy.forward() * (large ? tuning::macrophage::kLungeSpeed : tuning::neutrophil::kLungeSpeed);
    escape += 2.0F * sidestep(state.player, enemy.sphere(), velocity, kDodgeSeconds + (large ? 0.4F : 0));
  }
  return directionOr(escape, Vec3(0));
}

/// Whether the aim is locked on something that deserves the enzyme.
bool hasMark(const Level& level, const State& state) {
  const Enemy* target = findEnemy(state, state.player.target);
  if (target == nullptr || target->species == Species::Racer) return false;
  if (level.goalKind == Goal::Ovum && state.remaining < kSavingRange && state.player.membrane > kStarving) return false;
  return glm::distance(target->position(), state.player.position()) < kSiegeRange;
}

const Enemy* guardOf(const State& state) {
  const auto guard =
      std::ranges::find_if(state.enemies, [](const Enemy& enemy) { return enemy.species == Species::Macrophage; });
  return state.goalOpen || guard == state.enemies.end() ? nullptr : &*guard;
}

bool isAtOvum(const Level& level, const Player& player) {
  const Sphere bounds = cloudBounds(level);
  if (level.goalKind != Goal::Ovum || player.stuck) return false;
  if (glm::distance(player.position(), bounds.centre) > bounds.radius + kSiegeNear) return false;
  return hasClearWay(level, player,
                     bounds.centre - bearingOf(player, bounds.centre) * (level.goal.radius + player.radius));
}

}  // namespace

Intent Tactics::decide(const Level& level, const State& state) {
  const Player& player = state.player;
  resolve_ = std::max(0.0F, resolve_ - kTickSeconds);
  if (isAtOvum(level, player)) {
    const Vec3 inward = bearingOf(player, level.goal.centre);
    return {inward, true, player.burn < 1 && angleBetween(player.forward(), inward) < 0.3F, player.latched > 0};
  }

  Intent intent = choose(level, state);
  if (const Vec3 escape = escapeFrom(state); escape != Vec3(0)) {
    intent.heading = directionOr(intent.heading + 1.5F * escape, escape);
    intent.swim = true;
  }
  if (isInAcid(level, {player.position() + player.velocity / 2.0F, 2 * player.radius}) || player.inAcid) {
    intent.heading = directionOr(Vec3(intent.heading.x, std::max(intent.heading.y, 0.5F), intent.heading.z), kUp);
    intent.swim = true;
  }
  if (intent.swim || player.stuck) intent.heading = clearOfWalls(*level.world, player, intent.heading);
  intent.fire = hasMark(level, state);
  intent.roll = player.latched > 0;
  return intent;
}

Intent Tactics::choose(const Level& level, const State& state) {
  const Enemy* guard = guardOf(state);
  if (guard != nullptr && state.remaining < guard->remaining + kSiegeRange) return besiege(level, state, *guard);
  const Intent onward = travel(level, *level.route, state.player);
  return detour(level, state, onward.heading).value_or(onward);
}

Intent Tactics::travel(const Level& level, const FlowField& route, const Player& player) const {
  return {headingAlong(level, route, player, {Vec3(0), wallGap_})};
}

std::optional<Intent> Tactics::detour(const Level& level, const State& state, Vec3 way) {
  const Player& player = state.player;
  std::optional<Vec3> place;
  if (resolve_ == 0) {
    // A race leaves time only for what is nearly on the way.
    place = foodAlong(level, state, way, state.race.racers > 0 ? kForageAngle / 2 : kForageAngle);
    if (!place && player.enzyme >= tuning::enzyme::kCost) place = preyAlong(level, state, way);
  }
  distraction_ = std::max(0.0F, distraction_ + (place ? kTickSeconds : -kTickSeconds));
  if (distraction_ > kPatience) {
    distraction_ = 0;
    resolve_ = kResolve;
  }
  if (!place) return std::nullopt;
  return Intent{bearingOf(player, *place)};
}

Intent Tactics::besiege(const Level& level, const State& state, const Enemy& macrophage) {
  const Player& player = state.player;
  const float distance = glm::distance(macrophage.position(), player.position());
  if (distance > kSiegeRange || !inSight(*level.world, player.position(), macrophage.position())) {
    if (!toGuard_ || glm::distance(toGuard_->goal(), macrophage.position()) > kSiegeNear) {
      toGuard_.emplace(level.route->navGrid(), macrophage.position());
    }
    return travel(level, *toGuard_, player);
  }

  const Vec3 inward = bearingOf(player, macrophage.position());
  const bool harmless = macrophage.mode == Mode::Recover;
  if (distance < kSiegeNear && !harmless) {
    const Vec3 side = directionOr(glm::cross(inward, kUp), kRight);
    return {directionOr(side * (glm::dot(side, player.forward()) < 0 ? -1.0F : 1.0F) - inward, side)};
  }
  const std::optional<Vec3> mark = markOn(macrophage, player.position(), player.forward());
  if (!mark || player.enzyme < tuning::enzyme::kCost || player.membrane < kStarving) {
    const std::optional<Vec3> food = foodAlong(level, state, -inward, 2 * kForageAngle);
    if (food && glm::distance(*food, macrophage.position()) > kSiegeNear) return {bearingOf(player, *food)};
  }
  return {mark ? bearingOf(player, *mark) : inward, distance > kSiegeFar};
}

}  // namespace zygote::voyage
