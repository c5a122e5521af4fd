#include "game/voyage/autopilot/tactics.hpp"

#include <algorithm>

#include "game/voyage/autopilot/hazards.hpp"
#include "game/voyage/autopilot/siege.hpp"
#include "game/voyage/endless/pilot_habits.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/pickups.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/water.hpp"
#include "game/voyage/rules/weapon.hpp"

namespace zygote::voyage {

namespace {

constexpr float kFightRange = 48;
constexpr float kFightAngle = 0.75F;  ///< An enemy further off the way than this is outswum, not fought.
constexpr float kNearestFight = 5;
constexpr float kForageRange = 48;
constexpr float kForageAngle = 1;
constexpr float kHungry = 78;
constexpr float kStarving = 45;
constexpr float kDry = 45;
constexpr float kPatience = 6;
constexpr float kResolve = 4;
constexpr float kSavingRange = 110;  ///< This near the ovum's shell, enzyme is kept for it.
constexpr float kDashRoom = 38;
constexpr float kDashAngle = 0.3F;

bool isWorthShooting(const Enemy& enemy) {
  return enemy.active && enemy.species != Species::Racer && enemy.mode != Mode::Asleep;
}

std::optional<Vec3> preyAlong(const Situation& now, Vec3 way) {
  std::optional<Vec3> prey;
  float nearest = kFightRange;
  for (const Enemy& enemy : now.state.enemies) {
    const float distance = now.distanceTo(enemy.position());
    if (distance >= nearest || distance < kNearestFight + enemy.radius || !isWorthShooting(enemy) || enemy.isDormant())
      continue;
    // A rival fights only what is after it.
    if (now.player.rival && enemy.quarry != now.index()) continue;
    const std::optional<Vec3> mark = markOn(enemy, now.player.position(), now.player.forward());
    if (!mark || angleBetween(way, now.bearingOf(*mark)) > kFightAngle || !now.sees(enemy.position())) continue;
    nearest = distance;
    prey = mark;
  }
  return prey;
}

bool isWorthHaving(const Player& player, const Pickup& pickup) {
  const PickupKind kind = pickup.kind;
  if (kind == PickupKind::Glucose && player.membrane > kHungry) return false;
  return wants(player, pickup) && (kind != PickupKind::Zinc || player.enzyme <= kDry);
}

/// The nearest pickup that is worth having, and no further than `angle` off the way.
std::optional<Vec3> foodAlong(const Situation& now, Vec3 way, float angle, float range = kForageRange) {
  const Player& player = now.player;
  std::optional<Vec3> food;
  float nearest = range;
  for (const Pickup& pickup : now.state.pickups) {
    const float distance = now.distanceTo(pickup.position);
    if (distance >= nearest || !isWorthHaving(player, pickup)) continue;
    const bool vital = pickup.kind == PickupKind::Glucose && player.membrane < kStarving;
    if (angleBetween(way, now.bearingOf(pickup.position)) > (vital ? 2 * angle : angle)) continue;
    if (isInAcid(now.level, now.state, {pickup.position, 2 * player.radius}) || !now.hasClearWay(pickup.position))
      continue;
    nearest = distance;
    food = pickup.position;
  }
  return food;
}

/// Whether the aim is locked on something that deserves the enzyme.
bool hasMark(const Situation& now) {
  const Player& player = now.player;
  const Enemy* target = findEnemy(now.state, player.target);
  if (target == nullptr || !isWorthShooting(*target)) return false;
  if (player.rival && (target->quarry != now.index() || target->mode == Mode::Idle)) return false;
  if (now.level.goalKind == Goal::Ovum && player.remaining < kSavingRange + now.level.goal.radius &&
      player.membrane > kStarving)
    return false;
  return now.distanceTo(target->position()) < kSiegeRange;
}

void riseFromAcid(const Situation& now, Intent& intent) {
  const Player& player = now.player;
  const Sphere soon{player.position() + player.velocity / 2.0F, 2 * player.radius};
  const WaterColumn water = now.level.world->waterAt(player.position().x, player.position().z);
  // Under the crest of a tide there is no way up, and only haste will do.
  const bool flooded = isInTide(now.level, now.state, soon) && player.position().y < water.middle();
  if (!flooded && !isInAcid(now.level, now.state, soon) && !isInAcid(now.level, now.state, player.sphere())) return;
  intent.heading = directionOr(Vec3(intent.heading.x, std::max(intent.heading.y, 0.5F), intent.heading.z), kUp);
  intent.pace = 1;
}

bool hasRoomToDash(const Situation& now, const FlowField& route, Vec3 heading) {
  const Player& player = now.player;
  const Vec3 landing = player.position() + player.forward() * kDashRoom;
  const float gain =
      route.distanceFrom(player.position()).value_or(0) - route.distanceFrom(landing).value_or(now.level.length);
  return angleBetween(player.forward(), heading) < kDashAngle && gain > kDashRoom * 0.85F && now.hasClearWay(landing);
}

}  // namespace

Intent Tactics::decide(const Situation& now, const Orders& orders, float seconds) {
  const Player& player = now.player;
  resolve_ = std::max(0.0F, resolve_ - seconds);
  const bool held = player.latched > 0 || player.snared > 0;
  if (std::optional<Intent> intent = enterOvum(now, !player.rival)) {
    if (now.distanceTo(now.level.goal.centre) > now.level.goal.radius + tuning::ovum::kLooseGap)
      avoidObstacles(now, false, *intent);
    intent->fire = intent->fire && orders.mayDrill;
    intent->dash = intent->dash && style_.usesEnergy && angleBetween(player.forward(), intent->heading) < kDashAngle;
    intent->roll = held;
    return *intent;
  }
  const Enemy* boss = findBoss(now.state);
  const bool atBoss =
      boss != nullptr && (player.remaining < boss->remaining + kSiegeRange ||
                          (now.distanceTo(boss->home) < 1.6F * kSiegeRange && now.sees(boss->position())));
  Intent intent = !atBoss ? race(now, orders, seconds) : player.rival ? circleBoss(now, *boss) : fight(now, *boss);
  intent.fire = intent.fire || hasMark(now);
  if (style_.creeps) creep(now, intent);
  evade(now, style_.usesEnergy, intent);
  avoidObstacles(now, style_.creeps, intent);
  riseFromAcid(now, intent);
  if (intent.pace > 0 || player.stuck) intent.heading = clearOfWalls(*now.level.world, player, intent.heading);
  intent.roll = held || endless::isWorthWhirling(now);
  return intent;
}

const FlowField& Tactics::routeFor(const Situation& now, const Orders& orders) const {
  const Player& player = now.player;
  if (const FlowField* toExit = endless::routeToExit(now, style_)) return *toExit;
  if (player.glands == allGlandsOf(now.level)) return routeFrom(now.level, player.position(), style_.bold);
  const std::optional<std::size_t> gland =
      player.glands == 0 && orders.firstGland
          ? orders.firstGland
          : tourFrom(now.level, player.position(), player.glands).value_or(Tour{}).first;
  return gland ? routeTo(now.level.glands[*gland], now.level, player.position(), style_.bold) : *now.level.route;
}

Intent Tactics::travel(const Situation& now, const FlowField& route) const {
  return {headingAlong(now.level, route, now.player, {style_.lane, style_.wallGap})};
}

Intent Tactics::race(const Situation& now, const Orders& orders, float seconds) {
  const FlowField& route = routeFor(now, orders);
  Intent intent = travel(now, route);
  takeRides(now, intent);
  if (passBarrier(now, route, intent)) return intent;
  const Vec3 way = intent.heading;
  if (orders.follow && angleBetween(way, now.bearingOf(*orders.follow)) < kDashAngle)
    intent.heading = now.bearingOf(*orders.follow);
  if (const std::optional<Vec3> place = detour(now, way, seconds)) intent.heading = now.bearingOf(*place);
  intent.pace = orders.pace;
  intent.fire = orders.fire;
  // Enough for one dodge is kept back.
  intent.dash = style_.usesEnergy && orders.mayDash &&
                now.player.drive.energy >= tuning::dash::kCost + tuning::dash::kDodgeCost &&
                angleBetween(intent.heading, way) < kDashAngle && hasRoomToDash(now, route, intent.heading);
  return intent;
}

std::optional<Vec3> Tactics::detour(const Situation& now, Vec3 way, float seconds) {
  std::optional<Vec3> place;
  if (resolve_ == 0) {
    // A race leaves time only for what is nearly on the way.
    place = foodAlong(now, way, now.state.race.racers > 0 ? kForageAngle / 2 : kForageAngle);
    if (!place && now.player.enzyme >= tuning::enzyme::kCost) place = preyAlong(now, way);
  }
  distraction_ = std::max(0.0F, distraction_ + (place ? seconds : -seconds));
  if (distraction_ > kPatience) {
    distraction_ = 0;
    resolve_ = kResolve;
  }
  return place;
}

Intent Tactics::fight(const Situation& now, const Enemy& boss) {
  if (now.distanceTo(boss.position()) < 1.6F * kSiegeRange && now.sees(boss.position()))
    return besiege(now, boss, foodAlong(now, -now.bearingOf(boss.position()), kPi, kSiegeRange));
  if (!toBoss_ || glm::distance(toBoss_->goal(), boss.position()) > kSiegeRange / 4)
    toBoss_.emplace(now.level.route->navGrid(), boss.position());
  return travel(now, *toBoss_);
}

}  // namespace zygote::voyage
