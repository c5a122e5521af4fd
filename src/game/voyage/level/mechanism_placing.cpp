#include "game/voyage/level/mechanism_placing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kWidestBarrier = 80;
constexpr float kBarrierOverlap = 3;  ///< Into the wall.

/// How far the walls are from a place, at most, in the plane that it faces through.
float spanOf(const World& world, const Placement& placement) {
  constexpr int kRays = 48;
  float span = 0;
  for (int ray = 0; ray < kRays; ++ray) {
    const float angle = kTau * static_cast<float>(ray) / kRays;
    const Vec3 outward = placement.orientation * Vec3(strict::cos(angle), strict::sin(angle), 0);
    const std::optional<Contact> wall = castRay(world, placement.position, outward * kWidestBarrier);
    span = std::max(span, (wall ? wall->time : 1) * kWidestBarrier);
  }
  return span;
}

template <typename Thing>
Thing placed(const Unplaced<Thing>& draft, const Surveyor& surveyor, const Level& level) {
  Thing thing = draft.thing;
  const Vec3 point = surveyor.findLoosely(draft.place);
  thing.placement = {point, surveyor.orientationAt(draft.place, point, draft.heading)};
  thing.colliders = level.looks[thing.look].colliders;
  if (!thing.colliders)
    surveyor.refuse(draft.place, fmt::format("has a {} whose model did not load", draft.place.call));
  return thing;
}

/// A ring's `radius` is that of its hole at the widest.
float scaleOfRing(const Mechanism& ring, float radius, const Surveyor& surveyor, const Place& place) {
  if (ring.colliders->widest() <= 0) surveyor.refuse(place, "needs a model whose solid nodes open round its Z axis");
  return radius / ring.colliders->widest();
}

Sphere placeMover(const Unplaced<Mover>& draft, const Surveyor& surveyor, Level& level) {
  Mover mover = placed(draft, surveyor, level);
  if (mover.colliders->size() == 0)
    surveyor.refuse(draft.place, "has a model with no node called `solid`; for one that stops nothing, use ornament{}");
  if (mover.boost > 0) mover.scale = scaleOfRing(mover, draft.radius, surveyor, draft.place);
  if (!draft.path.empty()) mover.path = surveyor.splineThrough(draft.path, draft.loop);
  level.movers.push_back(mover);
  return {mover.placement.position, mover.colliders->reach() * mover.scale};
}

Sphere placeBarrier(const Unplaced<Barrier>& draft, const Surveyor& surveyor, Level& level) {
  /// A valve's model has a skirt that reaches this many times as far as its hole.
  constexpr float kSkirt = 4;
  Barrier barrier = placed(draft, surveyor, level);
  const float span = spanOf(*level.world, barrier.placement);
  if (barrier.kind == Barrier::Kind::Valve) {
    barrier.scale = scaleOfRing(barrier, draft.radius, surveyor, draft.place);
    barrier.radius = kSkirt * draft.radius;
  } else {
    barrier.scale = barrier.radius = draft.radius > 0 ? draft.radius : span + kBarrierOverlap;
  }
  if (span >= std::min(barrier.radius, kWidestBarrier))
    surveyor.warn(draft.place,
                  fmt::format("is too wide for this {} to close: swimmers can go round it", draft.place.call));
  level.barriers.push_back(barrier);
  return {barrier.placement.position, barrier.radius};
}

Sphere placeTrail(const Unplaced<TrailDraft>& trail, const Surveyor& surveyor, Level& level) {
  const Vec3 first = surveyor.find(trail.place);
  const Spline path = trail.path.empty() ? Spline() : surveyor.splineThrough(trail.path, false);
  for (int spark = 0; spark < trail.thing.count; ++spark) {
    const float share = static_cast<float>(spark) / static_cast<float>(std::max(trail.thing.count - 1, 1));
    const Vec3 point = path.empty() ? first : path.at(share * path.length());
    if (const auto room = nearestRoom(*level.world, {point, kSmallBody}))
      level.pickups.push_back({PickupKind::Atp, *room});
  }
  return {first, 0};
}

bool barsTheWay(const Level& level, const Jet& jet) {
  constexpr float kTooFast = 18;

  const auto remainingAt = [&](float share) {
    return level.route->distanceFrom(jet.path.at(share * jet.path.length())).value_or(0);
  };
  if (jet.speed <= kTooFast || jet.phases != 0 || remainingAt(1) - remainingAt(0) < jet.path.length() / 2) return false;
  // Where the route is when it is as far from the goal as the jet's middle.
  const Vec3 abreast = level.route->ahead(level.start.position, level.length - remainingAt(0.5F));
  return jet.path.nearest(abreast, jet.radius).has_value();
}

/// The route knows of jets and shortcuts, and goes round where it can. Where it can't, the level's maker should hear.
void warnOfWaymarks(const Draft& draft, const Surveyor& surveyor, const Level& level) {
  if (!level.route || level.jets.size() != draft.jets.size() || level.shortcuts.size() != draft.shortcuts.size())
    return;
  for (std::size_t index = 0; index < level.shortcuts.size(); ++index) {
    const Shortcut& shortcut = level.shortcuts[index];
    if (std::abs(shortcut.remainingAtEnds[0] - shortcut.remainingAtEnds[1]) < 1.1F * shortcut.line.length())
      surveyor.warn(draft.shortcuts[index].place,
                    "begins a shortcut that the route goes through or beside: it needs a long way round, and a "
                    "`radius` as wide as its passage");
  }
  for (std::size_t index = 0; index < level.jets.size(); ++index) {
    if (barsTheWay(level, level.jets[index]))
      surveyor.warn(draft.jets[index].place,
                    "begins a jet that runs against the only way to the goal, faster than anyone swims");
  }
}

Sphere placeTide(const Unplaced<Tide>& draft, const Surveyor& surveyor, Level& level) {
  const Vec3 point = surveyor.find(draft.place);
  if (!level.route) return {point, 0};
  Tide tide = draft.thing;
  tide.setsOff = level.route->distanceFrom(point).value_or(0);
  for (int station = 0; static_cast<float>(station) * Tide::kStationSpacing < level.length + Tide::kStationSpacing;
       ++station) {
    const Vec3 centre = surveyor.pointAlong(1 - static_cast<float>(station) * Tide::kStationSpacing / level.length);
    const Placement across{centre, facing(level.route->directionAt(centre))};
    tide.stations.push_back({centre, level.world->waterAt(centre.x, centre.z), spanOf(*level.world, across)});
  }
  level.tide = std::move(tide);
  return {point, 0};
}

}  // namespace

void placeWaymarks(const Draft& draft, const Surveyor& surveyor, Level& level) {
  surveyor.attemptEach(draft.jets, [&](const Unplaced<Jet>& unplaced) {
    Jet jet = unplaced.thing;
    jet.path = surveyor.splineThrough(unplaced.path, unplaced.loop);
    return Sphere{level.jets.emplace_back(jet).path.at(0), jet.radius};
  });
  surveyor.attemptEach(draft.shortcuts, [&](const Unplaced<Shortcut>& unplaced) {
    std::vector<Vec3> points = surveyor.splineThrough(unplaced.path, false).points();
    for (Vec3& point : points) point.y = 0;
    level.shortcuts.push_back({Spline(points), unplaced.thing.radius});
    return Sphere{points.front(), unplaced.thing.radius};
  });
  surveyor.attemptEach(draft.glands, [&](const PatchDraft& gland) {
    return level.glands.emplace_back(Gland{{surveyor.find(gland.place, gland.radius), gland.radius}}).body;
  });
}

void placeMechanisms(const Draft& draft, const Surveyor& surveyor, Level& level) {
  warnOfWaymarks(draft, surveyor, level);
  surveyor.attemptEach(draft.movers, [&](const auto& mover) { return placeMover(mover, surveyor, level); });
  surveyor.attemptEach(draft.barriers, [&](const auto& barrier) { return placeBarrier(barrier, surveyor, level); });
  surveyor.attemptEach(draft.trails, [&](const auto& trail) { return placeTrail(trail, surveyor, level); });
  surveyor.attemptEach(draft.lamps, [&](const PatchDraft& lamp) {
    return Sphere{level.lamps.emplace_back(surveyor.find(lamp.place)), 0};
  });
  if (const auto& tide = draft.tide) surveyor.attempt(tide->place, [&] { return placeTide(*tide, surveyor, level); });
}

}  // namespace zygote::voyage
