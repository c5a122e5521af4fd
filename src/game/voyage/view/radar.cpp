#include "game/voyage/view/radar.hpp"

#include <algorithm>

#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"
#include "game/voyage/view/situation.hpp"

namespace zygote::voyage {
namespace {

constexpr float kLevelWithin = 5;
constexpr float kBlipRadius = 4.5F;
constexpr float kRimMargin = 11;
constexpr float kRouteMarkLead = 40;
constexpr float kGiantBlipSize = 2.2F;

float sizeOf(Species species) {
  switch (species) {
    case Species::Antibody: return 0.65F;
    case Species::Neutrophil:
    case Species::Caster: return 1.3F;
    case Species::Swarm:
    case Species::Macrophage: return 1.9F;
    default: return 1;
  }
}

void drawBlip(Canvas& canvas, const Blip& blip, Vec2 at) {
  const float radius = kBlipRadius * blip.size;
  const Vec2 across{radius, 0};
  const Vec2 down{0, radius};
  switch (blip.kind) {
    case Blip::Kind::Enemy:
      // The halves overlap, so that no seam shows between their smooth edges.
      canvas.add(
          Canvas::Triangle{at - across + Vec2(0, 0.5F), at + across + Vec2(0, 0.5F), at - down * 1.2F, blip.colour});
      canvas.add(
          Canvas::Triangle{at - across - Vec2(0, 0.5F), at + across - Vec2(0, 0.5F), at + down * 1.2F, blip.colour});
      break;
    case Blip::Kind::Racer: canvas.add(Canvas::Disc{at, 0.7F * radius, blip.colour}); break;
    case Blip::Kind::Food:
      canvas.add(Canvas::Stroke{at - across * 0.8F, at + across * 0.8F, 2, blip.colour});
      canvas.add(Canvas::Stroke{at - down * 0.8F, at + down * 0.8F, 2, blip.colour});
      break;
    case Blip::Kind::Goal:
      canvas.add(Canvas::Arc{at, radius, 2, blip.colour});
      canvas.add(Canvas::Disc{at, 0.4F * radius, blip.colour});
      break;
  }
  if (blip.height == Blip::Height::Level) return;
  const float sign = blip.height == Blip::Height::Above ? -1.0F : 1.0F;
  const Vec2 tip = at + Vec2(0, sign * (radius + 6));
  for (const float side : {-3.0F, 3.0F})
    canvas.add(Canvas::Stroke{tip, tip + Vec2(side, -3 * sign), 1.5F, blip.colour});
}

/// The end of the route once that is near, and until then a point out of range in the direction that it sets off.
Vec3 routeMarkOf(const FrameState& frameState) {
  const FlowField& route = guidingRoute(frameState.level, frameState.state.person());
  const Vec3 from = frameState.player.position;
  if (route.distanceFrom(from).value_or(0) < kRadarRange) return route.goal();
  return from + directionOr(route.ahead(from, kRouteMarkLead) - from, kForward) * (2 * kRadarRange);
}

}  // namespace

std::vector<Blip> blipsOf(const FrameState& frameState) {
  std::vector<Blip> blips;
  const auto add = [&](Blip::Kind kind, Vec3 position, Colour colour, float size) {
    const Vec3 local = glm::conjugate(frameState.player.orientation) * (position - frameState.player.position);
    if (glm::length(local) > kRadarRange && kind != Blip::Kind::Goal) return;
    const Vec2 flat = Vec2(local.x, local.z) / kRadarRange;
    const float far = glm::length(flat);
    const Vec2 offset = far < 1 ? flat * (2 - far) : flat / far;
    // Far away, a slight tilt of the player's own would otherwise put everything above or below.
    const bool level = std::abs(local.y) < std::max(kLevelWithin, 0.12F * glm::length(local));
    const Blip::Height side = local.y > 0 ? Blip::Height::Above : Blip::Height::Below;
    blips.push_back({kind, offset, level ? Blip::Height::Level : side, colour, size});
  };
  for (const Pickup& pickup : frameState.state.pickups) {
    if (pickup.kind == PickupKind::Secret || pickup.kind == PickupKind::Atp) continue;
    add(Blip::Kind::Food, pickup.position, hue::of(pickup.kind), pickup.kind == PickupKind::Mutation ? 1.5F : 1);
  }
  for (const Enemy& enemy : frameState.state.enemies) {
    if (enemy.mode == Mode::Latched || enemy.mode == Mode::Lurk) continue;
    add(enemy.species == Species::Racer ? Blip::Kind::Racer : Blip::Kind::Enemy,
        enemy.blended(frameState.viewParams.blend).position,
        faded(hue::of(enemy.species), enemy.mode == Mode::Asleep ? 0.45F : 1), sizeOf(enemy.species));
  }
  for (const Player& player : frameState.state.players) {
    if (player.opponent && player.isSwimming())
      add(Blip::Kind::Racer, player.blended(frameState.viewParams.blend).position, racerInk(player), 1.15F);
  }
  for (const Sphere& giant : giantsOf(frameState.level, frameState.state)) {
    // It shows from when any of it may be in range.
    const Vec3 offset = giant.centre - frameState.player.position;
    if (glm::length(offset) > kRadarRange + giant.radius) continue;
    const Vec3 inRange = directionOr(offset, kForward) * std::min(glm::length(offset), kRadarRange - 1);
    add(Blip::Kind::Enemy, frameState.player.position + inRange, hue::kThreat, kGiantBlipSize);
  }
  if (!isUnguided(frameState.level, frameState.state.person()))
    add(Blip::Kind::Goal, routeMarkOf(frameState), hue::kBeacon, 1.3F);
  return blips;
}

void drawRadar(Canvas& canvas, const FrameState& frameState, Vec2 centre, float radius) {
  const auto ripple = static_cast<float>(glm::fract(frameState.heartbeats));
  canvas.add(Canvas::Disc{centre, radius, faded(ink::kPanel, 0.7F)});
  canvas.add(Canvas::Arc{centre, radius, 1.5F, faded(hue::kSelf, 0.5F)});
  canvas.add(Canvas::Arc{centre, radius, 3.5F, faded(hue::kSelf, 0.8F), -0.6F, 0.6F});
  canvas.add(Canvas::Arc{centre, radius * ripple, 1.5F, faded(hue::kSelf, 0.35F * (1 - ripple))});
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 edge = Vec2(side * std::sin(0.6F), -std::cos(0.6F)) * radius;
    canvas.add(Canvas::Stroke{centre, centre + edge, 1, faded(hue::kSelf, 0.16F)});
  }
  canvas.add(Canvas::Disc{centre, 3.2F, ink::kText});
  canvas.add(Canvas::Stroke{centre, centre + Vec2(2 * frameState.wave(1.5F) - 1, 9), 1.4F, ink::kText});
  for (const Blip& blip : blipsOf(frameState)) drawBlip(canvas, blip, centre + blip.offset * (radius - kRimMargin));
}

}  // namespace zygote::voyage
