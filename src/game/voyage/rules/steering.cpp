#include "game/voyage/rules/steering.hpp"

#include <algorithm>

#include "game/voyage/rules/swimming.hpp"
#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/rules/water.hpp"

namespace zygote::voyage {
namespace {

constexpr float kStickGain = 3;  ///< For each radian of error.
constexpr float kStickDamping = 0.08F;
constexpr std::array kLookAheads{16.0F, 9.0F, 4.0F};
constexpr float kHomeStraight = 45;  ///< From this near, a swimmer makes straight for the goal.
constexpr float kLaneWidth = 3;
constexpr float kLaneMargin = 4;
constexpr float kAcidMargin = 3;
constexpr float kFeelerLength = 2.5F;
constexpr float kFeelerSeconds = 0.35F;

/// The height at which to pass a point that is in mid-water.
float cruisingHeight(const Level& level, const Swimmer& body, Vec3 point, const RacingLine& line) {
  const WaterColumn there = level.world->waterAt(point.x, point.z);
  float height = point.y + line.lane.y * std::clamp(there.depth() / 2 - kLaneMargin, 0.0F, kLaneWidth);
  if (level.current > 0) {
    const Vec3 between = (body.position() + point) / 2.0F;
    const WaterColumn halfway = level.world->waterAt(between.x, between.z);
    const bool high = body.position().y > halfway.middle();
    height = high ? std::max(std::min(there.ceiling, halfway.ceiling) - line.wallGap, there.middle())
                  : std::min(std::max(there.floor, halfway.floor) + line.wallGap, there.middle());
  }
  for (const AcidPool& pool : level.acid) {
    const float reach = pool.radius + kLookAheads[0];
    if (glm::length(Vec2(point.x - pool.surface.x, point.z - pool.surface.z)) > reach) continue;
    height = std::max(height, std::min(pool.surface.y + kAcidMargin, there.ceiling - kAcidMargin / 2));
  }
  return height;
}

}  // namespace

float angleBetween(Vec3 first, Vec3 second) {
  return strict::acos(std::clamp(glm::dot(first, second), -1.0F, 1.0F));
}

Vec3 stickToward(const Swimmer& body, Vec3 direction) {
  const Vec3 local = glm::conjugate(body.placement.orientation) * directionOr(direction, body.forward());
  const Vec2 across(local.y, -local.x);
  const float offset = glm::length(across);
  const Vec2 error = (offset > 1e-6F ? across / offset : Vec2(0, 1)) * strict::atan2(offset, -local.z);
  Vec2 stick = error * kStickGain - Vec2(body.spin) * kStickDamping;
  stick /= std::max({1.0F, std::abs(stick.x), std::abs(stick.y)});
  return {stick, levellingRoll(body.placement)};
}

Vec3 interceptPoint(Vec3 from, float speed, Vec3 target, Vec3 targetVelocity) {
  // Each round shrinks the error by the ratio of the two speeds, and a target too fast to catch does no harm.
  Vec3 point = target;
  for (int round = 0; round < 3; ++round) point = target + targetVelocity * (glm::distance(from, point) / speed);
  return point;
}

Vec3 headingAlong(const Level& level, const FlowField& route, const Swimmer& body, const RacingLine& line) {
  const Vec3 from = body.position();
  const Vec3 toGoal = route.goal() - from;
  if (glm::length(toGoal) < kHomeStraight && !sweepSphere(*level.world, body.sphere(), toGoal)) {
    return directionOr(toGoal, body.forward());
  }
  Vec3 middle = from;
  for (const float distance : kLookAheads) {
    middle = route.ahead(from, distance);
    Vec3 point = middle;
    if (middle != route.goal()) {
      point += directionOr(glm::cross(middle - from, kUp), Vec3(0)) * (line.lane.x * kLaneWidth);
      point.y = cruisingHeight(level, body, point, line);
    }
    if (inSight(*level.world, from, point)) return directionOr(point - from, body.forward());
  }
  return directionOr(middle - from, body.forward());
}

Vec3 clearOfWalls(const World& world, const Swimmer& body, Vec3 heading) {
  const auto bend = [&heading](Vec3 normal, float urgency) {
    const Vec3 along = heading - normal * std::min(0.0F, glm::dot(heading, normal));
    heading = directionOr(glm::mix(heading, along + normal * (urgency / 2), std::min(1.0F, 2 * urgency)), normal);
  };
  if (body.stuck) {
    bend(body.wallNormal, 1);
    return heading;
  }
  const float reach = body.radius + kFeelerLength + glm::length(body.velocity) * kFeelerSeconds;
  for (const Vec3 direction : {heading, directionOr(body.velocity, body.forward())}) {
    const std::optional<Contact> wall = castRay(world, body.position(), direction * reach);
    if (wall) bend(wall->normal, 1 - wall->time);
  }
  // A ray from the centre misses the floor that the belly is about to scrape.
  const WaterColumn water = world.waterAt(body.position().x, body.position().z);
  const float margin = std::min(2.2F * body.radius, water.depth() / 2);
  if (margin <= 0) return heading;
  const float lift = std::max(0.0F, margin - (body.position().y - water.floor)) -
                     std::max(0.0F, margin - (water.ceiling - body.position().y));
  return directionOr(heading + kUp * (lift / margin), heading);
}

}  // namespace zygote::voyage
