#include "game/mayari/rules/shadows.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

/// A shadow that appears lifts her onto itself, if her centre is no farther than this below its slope.
constexpr float kShadowLift = 0.3F;

bool isStele(Caster::Kind kind) {
  return kind == Caster::Kind::SunStele || kind == Caster::Kind::MoonStele;
}

physics::BodyDesc stoneOf(const Caster& caster) {
  const float top = caster.top.y + (isStele(caster.kind) ? shadow::kCrownHeight : 0);
  const float height = top - Sea::kBed;
  const float thin = 2 * shadow::kSteleHalfThickness;
  const float wide = 2 * shadow::kHalfWidth;
  physics::Shape shape = physics::Box{{caster.kind == Caster::Kind::SunStele ? thin : wide, height,
                                       caster.kind == Caster::Kind::MoonStele ? thin : wide}};
  if (caster.kind == Caster::Kind::Dial) shape = physics::Cylinder{shadow::kHalfWidth, height};
  return {.shape = shape, .placement = {atHeight(onMap(caster.top), top - height / 2)}, .layer = layer::kStone};
}

/// In the space of its top.
physics::Hull hullOf(const Wedge& wedge) {
  physics::Hull hull;
  for (const Vec3 corner : {wedge.top, wedge.surfaceAt(wedge.lead), wedge.surfaceAt(wedge.length()),
                            atHeight(onMap(wedge.top), Sea::kEbb)}) {
    for (const float side : {-shadow::kHalfWidth, shadow::kHalfWidth}) {
      hull.points.push_back(corner - wedge.top + wedge.side() * side);
    }
  }
  return hull;
}

bool wouldTrap(const Wedge& wedge, const physics::Hull& hull, const physics::PhysicsWorld& simulation,
               const Player& player) {
  return std::ranges::any_of(simulation.overlaps(hull, {wedge.top}, layer::kMovers), [&](physics::BodyId body) {
    const Vec3 centre = simulation.placement(body).position;
    const float above = centre.y - wedge.surfaceAt(glm::dot(onMap(centre - wedge.top), wedge.way)).y;
    return above < (body == player.id() ? -kShadowLift : 0);
  });
}

}  // namespace

float Wedge::length() const {
  return lead + (top.y - Sea::kEbb) / shadow::kSlope;
}

Vec3 Wedge::surfaceAt(float along) const {
  return top + atHeight(way * along, -shadow::kSlope * std::max(along - lead, 0.0F));
}

std::optional<Wedge> shadowOf(const Caster& caster, bool night, Vec2 calledFrom) {
  if (caster.kind == Caster::Kind::Dial) {
    const Vec2 away = onMap(caster.top) - calledFrom;
    if (!night || glm::length(away) > shadow::kGlowReach) return std::nullopt;
    return Wedge{caster.top, onMap(directionOr(atHeight(away, 0), atHeight(kFromMoon, 0))), shadow::kHalfWidth};
  }
  if (caster.kind == (night ? Caster::Kind::SunStele : Caster::Kind::MoonStele)) return std::nullopt;
  return Wedge{caster.top, night ? kFromMoon : kFromSun,
               isStele(caster.kind) ? shadow::kSteleHalfThickness : shadow::kHalfWidth};
}

CasterState::CasterState(const Caster& caster, physics::PhysicsWorld& simulation) : plan_(&caster) {
  simulation.add(stoneOf(caster));
}

void CasterState::tick(physics::PhysicsWorld& simulation, const Player& player, bool night, Vec2 calledFrom) {
  const std::optional<Wedge> wanted = shadowOf(*plan_, night, calledFrom);
  if (wanted == shadow_) return;
  if (shadow_) simulation.remove(shadowBody_);
  shadow_.reset();
  if (!wanted) return;
  const physics::Hull hull = hullOf(*wanted);
  if (wouldTrap(*wanted, hull, simulation, player)) return;
  shadowBody_ = simulation.add(
      {.shape = hull, .placement = {wanted->top}, .layer = layer::kDeck, .collidesWith = layer::kMovers});
  shadow_ = wanted;
}

}  // namespace zygote::mayari
