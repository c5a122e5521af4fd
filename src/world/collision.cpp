// The solid is everything under the floor, over the ceiling or beyond the rim. Where the sheets cross, each runs on
// into the other's solid, where nothing in the water can reach it first. So the crease needs no geometry of its own.
#include "world/collision.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "world/cave_walk.hpp"
#include "world/ray_walk.hpp"
#include "world/sweep.hpp"

namespace zygote {
namespace {

/// The gap that moveBody keeps between a body and the wall. It is far more than rounding can take away.
constexpr float kSkin = 0.01F;

/// One of the rim's four upright walls. A point's distance in front of it is dot(normal, point) + offset.
struct RimWall {
  Vec3 normal;
  float offset;

  float distanceTo(Vec3 point) const { return glm::dot(normal, point) + offset; }
};

std::array<RimWall, 4> rimOf(const World& world) {
  const Vec2 extent = world.shape().extent;
  return {{{{1, 0, 0}, 0}, {{-1, 0, 0}, extent.x}, {{0, 0, 1}, 0}, {{0, 0, -1}, extent.y}}};
}

std::optional<Contact> sweepRim(const World& world, const Sphere& body, Vec3 motion) {
  std::optional<Contact> first;
  for (const RimWall& wall : rimOf(world)) {
    const float closing = -glm::dot(wall.normal, motion);
    const float gap = std::max(wall.distanceTo(body.centre) - body.radius, 0.0F);
    if (closing <= 0 || gap > closing * (first ? first->time : 1)) continue;
    const Vec3 centre = body.centre + motion * (gap / closing);
    first = Contact{gap / closing, centre - wall.normal * wall.distanceTo(centre), wall.normal};
  }
  return first;
}

bool isFinite(Vec3 vector) {
  return std::isfinite(vector.x + vector.y + vector.z);
}

Contact contactWith(const Triangle& triangle, Precise centre, double time) {
  const Precise point = nearestPoint(triangle, centre);
  return {static_cast<float>(time), point, directionOr(centre - point, triangle.normal())};
}

/// The contact of something that starts in the solid, and so gets nowhere.
Contact buried(Vec3 point, Vec3 motion) {
  return {0, point, directionOr(-motion, kUp)};
}

/// What is left of a motion that slides along the wall just met. If that would press it into the wall met before,
/// it follows the crease between the two. It leans a little away from them, so as not to meet them again at once.
Vec3 slideAlong(Vec3 motion, Vec3 wall, const std::optional<Vec3>& earlierWall) {
  constexpr float kLean = 0.004F;
  Vec3 slide = motion - wall * glm::dot(motion, wall);
  Vec3 away = wall;
  if (earlierWall && glm::dot(slide, *earlierWall) < 0) {
    const Vec3 crease = directionOr(glm::cross(wall, *earlierWall), Vec3(0));
    slide = crease * glm::dot(motion, crease);
    away = directionOr(wall + *earlierWall, wall);
  }
  return slide + away * (kLean * glm::length(slide));
}

/// Pushes a body that overlaps walls out of each in turn. That settles quickly, unless the gap is too tight for it.
std::optional<Vec3> pushedClear(const World& world, Sphere body) {
  constexpr int kPushes = 8;
  for (int push = 0; push < kPushes && world.isWater(body.centre); ++push) {
    const auto wall = nearestWall(world, body);
    if (!wall) return body.centre;
    body.centre = wall->point + wall->normal * (body.radius + 2 * kSkin);
  }
  return std::nullopt;
}

/// Where the body fits above one point of the plan, as near as may be to its own height.
std::optional<Vec3> roomInColumn(const World& world, Vec2 place, const Sphere& body, float within) {
  const Vec2 extent = world.shape().extent;
  if (std::min({place.x, place.y, extent.x - place.x, extent.y - place.y}) < body.radius) return std::nullopt;
  const WaterColumn water = world.waterAt(place.x, place.y);
  const float margin = body.radius + 2 * kSkin;
  if (water.depth() <= 2 * margin) return std::nullopt;
  const float nearest = std::clamp(body.centre.y, water.floor + margin, water.ceiling - margin);
  for (const float towardMiddle : {0.0F, 0.1F, 0.3F, 0.6F, 1.0F}) {
    const Vec3 centre{place.x, glm::mix(nearest, water.middle(), towardMiddle), place.y};
    if (glm::distance(centre, body.centre) >= within) break;
    if (fits(world, {centre, body.radius})) return centre;
  }
  return std::nullopt;
}

}  // namespace

/// Dopertchouk's test. Seen from the second sphere, only the first moves, and they touch when its centre enters a
/// ball whose radius is the sum of theirs.
std::optional<float> sweepSpheres(const Sphere& first, Vec3 firstMotion, const Sphere& second, Vec3 secondMotion) {
  const Precise offset = Precise(first.centre) - Precise(second.centre);
  const double reach = first.radius + second.radius;
  if (glm::dot(offset, offset) <= reach * reach) return 0.0F;
  const auto time = timeToBall(offset, firstMotion - secondMotion, reach);
  return time && *time <= 1 ? std::optional(static_cast<float>(*time)) : std::nullopt;
}

std::optional<Contact> castRay(const World& world, Vec3 from, Vec3 motion) {
  world.prefetch({from, 0}, motion);
  if (!world.isWater(from) || !isFinite(motion)) return buried(from, motion);
  const std::optional<Contact> rim =
      world.isWithinRim(from + motion) ? std::nullopt : sweepRim(world, {from, 0}, motion);
  const std::optional<RayHit> hit = walkRay(world, from, motion, rim ? rim->time : 1);
  if (!hit) return rim;
  return Contact{static_cast<float>(hit->time), Precise(from) + Precise(motion) * hit->time, hit->normal};
}

[[gnu::flatten]] std::optional<Contact> sweepSphere(const World& world, const Sphere& body, Vec3 motion) {
  if (body.radius <= 0) return castRay(world, body.centre, motion);
  world.prefetch(body, motion);
  if (!world.isWater(body.centre) || !isFinite(motion)) return buried(body.centre, motion);
  const std::optional<Contact> rim = sweepRim(world, body, motion);
  std::optional<Triangle> touched;
  CaveWalk walk(world, body, motion, rim ? rim->time : 1);
  walk.run([&](const Triangle& triangle) {
    if (const auto time = timeToTouch(body.centre, motion, body.radius, triangle, walk.limit())) {
      walk.shorten(*time);
      touched = triangle;
    }
  });
  if (!touched) return rim;
  return contactWith(*touched, Precise(body.centre) + Precise(motion) * walk.limit(), walk.limit());
}

bool inSight(const World& world, Vec3 from, Vec3 to) {
  // Most lines that are hidden have their end or their middle in a wall, which needs no walk.
  return world.isWater(to) && world.isWater((from + to) / 2.0F) && world.isWater(from) &&
         !walkRay(world, from, to - from, 1);
}

std::optional<Contact> nearestWall(const World& world, const Sphere& reach) {
  if (!world.isWater(reach.centre)) return buried(reach.centre, Vec3(0));
  std::optional<Contact> nearest;
  double min = reach.radius;
  for (const RimWall& wall : rimOf(world)) {
    const float distance = wall.distanceTo(reach.centre);
    if (distance >= min) continue;
    min = distance;
    nearest = Contact{0, reach.centre - wall.normal * distance, wall.normal};
  }
  const Precise centre = reach.centre;
  CaveWalk(world, reach, Vec3(0), 0).run([&](const Triangle& triangle) {
    const double distance = glm::distance(nearestPoint(triangle, centre), centre);
    if (distance >= min) return;
    min = distance;
    nearest = contactWith(triangle, centre, 0);
  });
  return nearest;
}

bool fits(const World& world, const Sphere& body) {
  return !nearestWall(world, body);
}

Moved moveBody(const World& world, const Sphere& body, Vec3 motion, WallResponse response) {
  if (!world.isWater(body.centre)) {
    const Vec3 room = nearestRoom(world, body).value_or(body.centre);
    return {room, Contact{0, body.centre, directionOr(room - body.centre, kUp)}};
  }
  if (!isFinite(motion)) return {body.centre, std::nullopt};

  constexpr double kMaxMotion = 1e6;  // Far beyond any cave, and short enough to square as a float.
  const double length = glm::length(Precise(motion));
  if (length > kMaxMotion) motion = Precise(motion) * (kMaxMotion / length);

  constexpr int kMaxSlides = 5;
  Moved moved{body.centre, std::nullopt};
  std::optional<Vec3> earlierWall;
  for (int slide = 0; slide < kMaxSlides; ++slide) {
    const auto contact = sweepSphere(world, {moved.position, body.radius + kSkin}, motion);
    moved.position += motion * (contact ? contact->time : 1);
    if (!contact) break;
    if (!moved.contact) moved.contact = contact;
    if (response == WallResponse::Stop) break;
    motion = slideAlong(motion * (1 - contact->time), contact->normal, earlierWall);
    earlierWall = contact->normal;
  }
  return moved;
}

/// Tries columns on ever larger square rings round the body, until a ring is further off than the best place so far.
std::optional<Vec3> nearestRoom(const World& world, const Sphere& body) {
  if (!isFinite(body.centre)) return std::nullopt;
  if (const auto pushed = pushedClear(world, body)) return pushed;

  constexpr float kMaxRings = 1024;
  const Vec2 extent = world.shape().extent;
  const Vec2 origin = glm::clamp(Vec2(body.centre.x, body.centre.z), Vec2(0), extent);
  const float longerSide = std::max(extent.x, extent.y);
  const float step = std::max(body.radius / 2, longerSide / kMaxRings);
  std::optional<Vec3> best;
  float min = std::numeric_limits<float>::infinity();
  for (int ring = 0; static_cast<float>(ring) * step < std::min(min, longerSide); ++ring) {
    for (int along = -ring; along <= ring; ++along) {
      for (const Vec2 offset : {Vec2(along, -ring), Vec2(along, ring), Vec2(-ring, along), Vec2(ring, along)}) {
        if (const auto room = roomInColumn(world, origin + offset * step, body, min)) {
          best = room;
          min = glm::distance(*room, body.centre);
        }
      }
    }
  }
  return best;
}

}  // namespace zygote
