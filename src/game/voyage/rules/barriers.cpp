#include "game/voyage/rules/barriers.hpp"

#include <algorithm>

#include "game/voyage/rules/movers.hpp"
#include "game/voyage/rules/swimming.hpp"

namespace zygote::voyage {

namespace {

/// A point, as a barrier sees it.
struct BarrierSpace {
  BarrierSpace(const Barrier& barrier, Vec3 point)
      : depth(glm::dot(point - barrier.placement.position, barrier.placement.forward())),
        outward(point - barrier.placement.position - barrier.placement.forward() * depth),
        offAxis(glm::length(outward)) {}
  float depth;  ///< Beyond its plane.
  Vec3 outward;
  float offAxis;
};

bool isCovered(const Barrier& barrier, float hole, float offAxis, float bodyRadius) {
  return hole < barrier.radius && offAxis + bodyRadius > hole && offAxis - bodyRadius < barrier.radius;
}

void tendPlug(const TickContext& tick, const Barrier& barrier, BarrierState& plug) {
  if (plug.wear < 1) {
    plug.open = std::max(0.0F, plug.open - kTickSeconds / tuning::mechanism::kRegrowSeconds);
    return;
  }
  plug.open = std::min(1.0F, plug.open + kTickSeconds / tuning::mechanism::kOpenSeconds);
  plug.sinceBurst += kTickSeconds;
  const bool clear = std::ranges::none_of(tick.state.players, [&barrier](const Player& player) {
    return player.isSwimming() && glm::distance(player.position(), barrier.placement.position) < 2 * barrier.radius;
  });
  if (plug.sinceBurst > tuning::mechanism::kPlugRest && clear) plug.wear = plug.sinceBurst = 0;
}

void watchValve(const TickContext& tick, std::size_t index) {
  const bool open = holeOf(tick.level, tick.state, index) > 0;
  if (open == (holeOf(tick.level, tick.state, index, -kTickSeconds) > 0)) return;
  const Placement& place = tick.level.barriers[index].placement;
  tick.emit(open ? EventKind::ValveOpened : EventKind::ValveShut, place.position, place.forward()).index =
      static_cast<int>(index);
}

std::optional<BarrierHit> meetBarrier(const TickContext& tick, std::size_t index, Swimmer& body, const World* walls) {
  constexpr float kSkin = 0.02F;
  const Barrier& barrier = tick.level.barriers[index];
  const BarrierSpace before(barrier, body.previous.position);
  const BarrierSpace now(barrier, body.position());
  const float reach = thicknessOf(barrier) + body.radius;
  if (std::min(before.depth, now.depth) >= reach || std::max(before.depth, now.depth) <= -reach) return std::nullopt;
  const float hole = holeOf(tick.level, tick.state, index);
  if (!isCovered(barrier, hole, now.offAxis, body.radius)) return std::nullopt;

  const bool wasWithin = std::abs(before.depth) < reach;
  const bool fromTheRim = wasWithin && before.offAxis > barrier.radius;
  BarrierHit hit{
      .index = index, .point = body.position(), .pinched = wasWithin && !fromTheRim && hole <= body.radius + kSkin};
  float depth = 0;
  if (wasWithin && !hit.pinched) {
    hit.normal = directionOr(now.outward, kUp) * (fromTheRim ? 1.0F : -1.0F);
    depth = fromTheRim ? barrier.radius + body.radius - now.offAxis : now.offAxis + body.radius - hole;
  } else {
    const float side = (hit.pinched ? now.depth : before.depth) < 0 ? -1.0F : 1.0F;
    hit.normal = barrier.placement.forward() * side;
    depth = reach - now.depth * side;
  }
  const float speed = std::max(0.0F, -glm::dot(body.velocity, hit.normal));
  hit.speed = wasWithin ? 0 : speed;
  nudge(body, hit.normal * (depth + kSkin), walls);
  body.velocity += hit.normal * speed;
  return hit;
}

}  // namespace

float holeOf(const Level& level, const State& state, std::size_t index, float later) {
  const Barrier& barrier = level.barriers[index];
  if (barrier.kind != Barrier::Kind::Valve) return state.mechanisms.barriers[index].open * barrier.radius;
  return std::max(0.0F,
                  barrier.colliders->aperture(barrier.cycleAt(heartbeatsAt(level, state, later))) * barrier.scale);
}

float thicknessOf(const Barrier& barrier) {
  if (barrier.kind != Barrier::Kind::Valve) return tuning::mechanism::kDiscThickness;
  return tuning::mechanism::kLipThickness * barrier.colliders->widest() * barrier.scale;
}

void tickBarriers(const TickContext& tick) {
  for (std::size_t index = 0; index < tick.level.barriers.size(); ++index) {
    BarrierState& state = tick.state.mechanisms.barriers[index];
    switch (tick.level.barriers[index].kind) {
      case Barrier::Kind::Valve: watchValve(tick, index); break;
      case Barrier::Kind::Plug: tendPlug(tick, tick.level.barriers[index], state); break;
      case Barrier::Kind::Gate:
        if (findBoss(tick.state) == nullptr)
          state.open = std::min(1.0F, state.open + kTickSeconds / tuning::mechanism::kRegrowSeconds);
    }
  }
}

bool isInBarrier(const Level& level, const State& state, const Sphere& body) {
  for (std::size_t index = 0; index < level.barriers.size(); ++index) {
    const Barrier& barrier = level.barriers[index];
    const BarrierSpace local(barrier, body.centre);
    if (std::abs(local.depth) < thicknessOf(barrier) + body.radius &&
        isCovered(barrier, holeOf(level, state, index), local.offAxis, body.radius))
      return true;
  }
  return false;
}

std::optional<BarrierHit> firstBarrierHit(const Level& level, const State& state, Vec3 from, Vec3 motion) {
  std::optional<BarrierHit> first;
  for (std::size_t index = 0; index < level.barriers.size(); ++index) {
    const Barrier& barrier = level.barriers[index];
    const Vec3 axis = barrier.placement.forward();
    const float before = glm::dot(from - barrier.placement.position, axis);
    const float after = before + glm::dot(motion, axis);
    if ((before < 0) == (after < 0)) continue;
    const float time = before / (before - after);
    const Vec3 point = from + motion * time;
    const float offAxis = glm::distance(point, barrier.placement.position);
    if ((first && first->time <= time) || offAxis > barrier.radius || offAxis < holeOf(level, state, index)) continue;
    first = BarrierHit{index, time, point, before < 0 ? -axis : axis};
  }
  return first;
}

void strikeBarrier(const TickContext& tick, const BarrierHit& hit, float damage) {
  const Barrier& barrier = tick.level.barriers[hit.index];
  BarrierState& plug = tick.state.mechanisms.barriers[hit.index];
  if (barrier.kind != Barrier::Kind::Plug || damage == 0 || plug.wear >= 1) {
    tick.emit(EventKind::ShotGlanced, hit.point, hit.normal);
    return;
  }
  plug.wear = std::min(1.0F, plug.wear + damage / tuning::mechanism::kPlugHealth);
  tick.emit(EventKind::PlugHit, hit.point, hit.normal).index = static_cast<int>(hit.index);
  if (plug.wear == 1)
    tick.emit(EventKind::PlugBurst, barrier.placement.position, hit.normal, barrier.radius).index =
        static_cast<int>(hit.index);
}

std::optional<BarrierHit> meetBarriers(const TickContext& tick, Swimmer& body, const World* walls) {
  std::optional<BarrierHit> last;
  for (std::size_t index = 0; index < tick.level.barriers.size(); ++index) {
    if (const std::optional<BarrierHit> hit = meetBarrier(tick, index, body, walls)) last = hit;
  }
  return last;
}

}  // namespace zygote::voyage
