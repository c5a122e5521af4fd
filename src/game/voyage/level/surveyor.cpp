#include "game/voyage/level/surveyor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "game/voyage/level/routes.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kMaxNudge = 3;   ///< A body that only grazes a wall is moved clear, by up to this and its radius.
constexpr float kMaxStray = 30;  ///< A place on the route or in a passage is only rough, so it may be moved further.

}  // namespace

bool Surveyor::attempt(const Place& place, const std::function<Sphere()>& settle) const {
  if (!survey_) {
    settle();
    return true;
  }
  // With no start or no goal there is no route, and all that is left to check against is the walls.
  if (!isOnPlan(place) && !level_.route) return false;
  try {
    const Sphere thing = settle();
    survey_->marks.push_back({place.call, place.line, {thing.centre.x, thing.centre.z}, thing.radius});
    return true;
  } catch (const Error& error) {
    if (resolution_ == NavGrid::Resolution::Usual && dynamic_cast<const CutOff*>(&error)) throw;
    survey_->errors.emplace_back(error.what());
    if (place.at) survey_->marks.push_back({place.call, place.line, *place.at, 0, true});
    return false;
  }
}

Error Surveyor::errorAt(const Place& place, std::string_view cause) const {
  const std::string where = place.at           ? fmt::format("{{{}, {}}}", place.at->x, place.at->y)
                            : place.on.empty() ? "this place"
                                               : fmt::format("knot {:g} of {}", place.knot, inQuotes(place.on));
  return {draft_.file, place.line, fmt::format("{} {}", where, cause)};
}

void Surveyor::warn(const Place& place, std::string_view cause) const {
  if (survey_) survey_->warnings.emplace_back(errorAt(place, cause).what());
}

Vec3 Surveyor::find(const Place& place, float radius) const {
  if (!isOnPlan(place)) return onRoute(place, radius);
  const Vec3 point = onPlan(place, radius);
  if (level_.route && !level_.route->distanceFrom(point))
    throw CutOff(errorAt(place, "is cut off: no open water joins it to the goal"));
  return point;
}

Vec3 Surveyor::onPlan(const Place& place, float radius) const {
  return roomNear(place, {inWater(place), radius}, place.at ? kMaxNudge + radius : kMaxStray);
}

Vec3 Surveyor::findLoosely(const Place& place) const {
  const Vec3 point = isOnPlan(place) ? inWater(place) : onRoute(place, kSmallBody);
  return place.height ? atHeight(point, *place.height) : point;
}

Quat Surveyor::orientationAt(const Place& place, Vec3 point, std::optional<float> heading) const {
  if (heading) return facing({-strict::sin(*heading), 0, -strict::cos(*heading)});
  const Vec3 onward = place.on.empty() ? level_.route ? level_.route->directionAt(point) : kForward
                                       : Vec3(directionIn(place).x, 0, directionIn(place).y);
  return facing(directionOr({onward.x, 0, onward.z}, kForward));
}

Spline Surveyor::splineThrough(const PathDraft& path, bool loop) const {
  std::vector<Vec3> points;
  points.reserve(path.size());
  for (const Place& place : path) {
    if (!isOnPlan(place) && !level_.route) refuse(place, "is on a route that there is not");
    points.push_back(findLoosely(place));
  }
  Spline spline(points, loop);
  if (spline.length() < 1) refuse(path.front(), "begins a path that goes nowhere");
  return spline;
}

Vec3 Surveyor::pointAlong(float share) const {
  return level_.route->ahead(level_.start.position, share * level_.length);
}

Vec3 Surveyor::atHeight(Vec3 point, float share) const {
  const WaterColumn water = world_.waterAt(point.x, point.z);
  return {point.x, glm::mix(water.floor, water.ceiling, share), point.z};
}

float Surveyor::progressAt(Vec3 point) const {
  if (!level_.route) return 0;
  return std::max(0.0F, 1 - distanceToGoal(level_, point).value_or(level_.length) / level_.length);
}

const Passage& Surveyor::passageOf(const Place& place) const {
  const auto found = std::ranges::find(draft_.passages, place.on, &Passage::name);
  if (found == draft_.passages.end() || found->knots.empty()) {
    std::vector<std::string> names;
    for (const Passage& passage : draft_.passages) {
      if (!passage.name.empty()) names.push_back(passage.name);
    }
    throw Error(
        draft_.file, place.line,
        fmt::format("no passage of the sketch is called {}{}", inQuotes(place.on), didYouMean(place.on, names)));
  }
  if (place.knot > static_cast<float>(found->knots.size()))
    refuse(place, fmt::format("is beyond its last, which is knot {}", found->knots.size()));
  return *found;
}

Vec2 Surveyor::directionIn(const Place& place) const {
  constexpr float kStep = 0.05F;
  const Passage& passage = passageOf(place);
  const Vec2 stride = passage.at(place.knot - 1 + kStep).place - passage.at(place.knot - 1 - kStep).place;
  return stride == Vec2(0) ? Vec2(0, -1) : glm::normalize(stride);
}

Vec2 Surveyor::planPointOf(const Place& place) const {
  if (place.at) return *place.at;
  const Vec2 onward = directionIn(place);
  return passageOf(place).at(place.knot - 1).place + Vec2(-onward.y, onward.x) * place.aside;
}

Vec3 Surveyor::inWater(const Place& place) const {
  const Vec2 at = planPointOf(place);
  const Vec2 extent = world_.shape().extent;
  if (glm::clamp(at, Vec2(0), extent) != at) {
    refuse(place, fmt::format("is outside the cave, which runs from {{0, 0}} to {{{}, {}}}", extent.x, extent.y));
  }
  if (world_.waterAt(at.x, at.y).depth() <= 0) refuse(place, "is in a wall");
  return atHeight({at.x, 0, at.y}, place.height.value_or(0.5F));
}

Vec3 Surveyor::onRoute(const Place& place, float radius) const {
  const Vec3 middle = roomNear(place, {pointAlong(place.along), radius}, kMaxStray);
  const auto moved = [&](Vec3 from, Vec3 motion) {
    const auto contact = sweepSphere(world_, {from, radius + kRouteClearance}, motion);
    return from + motion * (contact ? contact->time : 1);
  };
  const Vec3 right = directionOr(glm::cross(level_.route->directionAt(middle), kUp), kRight);
  const Vec3 point = moved(middle, right * place.aside);
  return place.height ? moved(point, atHeight(point, *place.height) - point) : point;
}

Vec3 Surveyor::roomNear(const Place& place, const Sphere& body, float within) const {
  const auto room = nearestRoom(world_, body);
  if (!room || glm::distance(*room, body.centre) > within) {
    refuse(place, fmt::format("is too tight: this needs {} units of water on every side", body.radius));
  }
  return *room;
}

}  // namespace zygote::voyage
