#include "game/voyage/rules/movers.hpp"

#include <algorithm>
#include <cmath>

#include "core/strict_math.hpp"
#include "game/voyage/rules/swimming.hpp"
#include "game/voyage/rules/water.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {

namespace {

double secondsOf(const State& state) {
  return static_cast<double>(state.tick) / kTicksPerSecond;
}

}  // namespace

double heartbeatsAt(const Level& level, const State& state, float later) {
  return state.heart.beats + static_cast<double>(state.heart.phase + later / level.heartbeatSeconds);
}

MechanismPose poseOfMover(const Level& level, const State& state, std::size_t index, float later) {
  const Mover& mover = level.movers[index];
  MechanismPose pose{mover.placement, mover.scale * presenceOf(state, mover.phases),
                     mover.cycleAt(heartbeatsAt(level, state, later))};
  const double seconds = secondsOf(state) + later;
  if (!mover.path.empty()) {
    const double length = mover.path.length();
    const double travelled =
        mover.speed * std::max(0.0, seconds - state.mechanisms.moverStarts[index].value_or(seconds)) +
        mover.offset * length;
    const auto along = static_cast<float>(travelled - std::floor(travelled / length) * length);
    pose.placement = {mover.path.at(along), facing(mover.path.directionAt(along))};
    if (!mover.path.isLoop())
      pose.scale *= std::min(1.0F, std::min(along, mover.path.length() - along) / tuning::mechanism::kPathFade);
  }
  if (mover.spin != 0) {
    const auto angle = static_cast<float>(std::fmod(mover.spin * seconds, double{kTau})) + kTau * mover.offset;
    pose.placement.orientation *= strict::angleAxis(angle, kForward);
  }
  return pose;
}

float contractionOf(const Mechanism& ring, double cycle) {
  const float range = ring.colliders->widest() - ring.colliders->narrowest();
  return range > 0 ? (ring.colliders->widest() - ring.colliders->aperture(cycle)) / range : 1;
}

void triggerMovers(const TickContext& tick) {
  for (std::size_t index = 0; index < tick.level.movers.size(); ++index) {
    std::optional<double>& start = tick.state.mechanisms.moverStarts[index];
    const Mover& mover = tick.level.movers[index];
    if (!start && glm::distance(tick.state.players[nearestPerson(tick.state, mover.placement.position)].position(),
                                mover.placement.position) < mover.trigger)
      start = secondsOf(tick.state);
  }
}

bool MoverSweep::mayTouch(const Sphere& body, float motion) const {
  const float reach = colliders->reach() * std::max(before.scale, now.scale) + body.radius + motion;
  return glm::distance(body.centre, now.placement.position) <
         reach + glm::distance(before.placement.position, now.placement.position);
}

bool MoverSweep::overlaps(const Sphere& body) const {
  if (!mayTouch(body, 0)) return false;
  for (std::size_t each = 0; each < colliders->size(); ++each) {
    const Sphere ball = now.ball(*colliders, each);
    if (glm::distance(ball.centre, body.centre) < ball.radius + body.radius) return true;
  }
  return false;
}

std::vector<MoverSweep> sweepMovers(const Level& level, const State& state) {
  std::vector<MoverSweep> sweeps;
  for (std::size_t index = 0; index < level.movers.size(); ++index) {
    MoverSweep sweep{index, level.movers[index].colliders.get(), poseOfMover(level, state, index, -kTickSeconds),
                     poseOfMover(level, state, index)};
    // At the end of an open path it begins again, and does not fly back.
    if (glm::distance(sweep.before.placement.position, sweep.now.placement.position) >
        2 * level.movers[index].speed * kTickSeconds)
      sweep.before = sweep.now;
    if (sweep.now.scale > 0) sweeps.push_back(sweep);
  }
  return sweeps;
}

std::optional<MoverHit> meetMover(const MoverSweep& mover, Swimmer& body, const World* walls) {
  constexpr float kSkin = 0.02F;
  std::optional<MoverHit> hardest;
  if (!mover.mayTouch(body.sphere(), glm::length(body.motion()))) return hardest;
  for (std::size_t each = 0; each < mover.colliders->size(); ++each) {
    const Sphere ball = mover.now.ball(*mover.colliders, each);
    const Vec3 from = mover.before.ball(*mover.colliders, each).centre;
    const Vec3 shift = ball.centre - from;
    const std::optional<float> time =
        sweepSpheres({body.previous.position, body.radius}, body.motion(), {from, ball.radius}, shift);
    if (!time) continue;
    const Vec3 normal = directionOr(body.previous.position - from + (body.motion() - shift) * *time, kUp);
    const float depth = ball.radius + body.radius - glm::dot(body.position() - ball.centre, normal);
    if (depth <= 0) continue;
    const float speed = std::max(0.0F, glm::dot(shift / kTickSeconds - body.velocity, normal));
    nudge(body, normal * (depth + kSkin), walls);
    body.velocity += normal * speed;
    body.stuck = false;
    if (!hardest || speed > hardest->speed) hardest = MoverHit{normal, speed};
  }
  return hardest;
}

void passSqueeze(const TickContext& tick, const MoverSweep& squeeze) {
  Player& player = tick.player;
  const Mover& mover = tick.level.movers[squeeze.index];
  const Placement& ring = squeeze.now.placement;
  const Vec3 offset = player.position() - ring.position;
  const bool crossed = glm::dot(offset, ring.forward()) >= 0 && glm::dot(offset - player.motion(), ring.forward()) < 0;
  if (!crossed || glm::length(offset) > mover.colliders->widest() * squeeze.now.scale + glm::length(player.motion()))
    return;
  const float strength = contractionOf(mover, squeeze.now.cycle) > 0.5F ? 1 : tuning::mechanism::kSlackSqueeze;
  player.velocity = glm::normalize(ring.forward() + player.forward() / 2.0F) *
                    std::max(mover.boost * strength, glm::length(player.velocity));
  player.drive.dashLeft = tuning::dash::kSeconds;
  tick.emit(EventKind::Squeezed, ring.position, ring.forward(), strength).index = static_cast<int>(squeeze.index);
}

}  // namespace zygote::voyage
