#include "game/voyage/rules/swimming.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/rules/water.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::swim;

constexpr float kAtRest = 1e-3F;
constexpr float kJammedShare = 0.1F;  ///< A body that makes less of its motion than this is wedged between walls.

void keepTime(Tail& tail) {
  tail.sinceStroke += kTickSeconds;
  if (tail.sinceStroke > kRhythmLapse) tail.rhythm = std::max(0.0F, tail.rhythm - kTickSeconds / kRhythmLapse);
}

void applyDrag(Swimmer& body, float thickness) {
  const Vec3 along = body.forward() * glm::dot(body.velocity, body.forward());
  const Vec3 across = body.velocity - along;
  body.velocity = along * (1 - kDrag * thickness * kTickSeconds) + across * (1 - kSideDrag * thickness * kTickSeconds);
  if (glm::length(body.velocity) < kAtRest) body.velocity = Vec3(0);
}

/// Whether the wall still holds it.
bool staysStuck(Swimmer& body, const Medium& medium) {
  if (medium.sticky && medium.world != nullptr && glm::dot(body.forward(), body.wallNormal) <= 0) {
    body.velocity = Vec3(0);
    return true;
  }
  body.stuck = false;
  body.velocity += body.wallNormal * kPushOff;
  return false;
}

}  // namespace

float stroke(Swimmer& body, Side side, float strength) {
  Tail& tail = body.tail;
  if (side == tail.lastSide) {
    tail.rhythm /= 2;
    return 0;
  }
  const float interval = std::max(tail.sinceStroke, kTickSeconds);
  const bool steady = interval < kRhythmLapse && std::abs(interval - tail.interval) <= kRhythmTolerance * interval;
  tail.rhythm = std::clamp(tail.rhythm + (steady ? kRhythmGain : -kRhythmGain), 0.0F, 1.0F);
  const float quickness = std::min(1.0F, 2 / ((interval + tail.interval) * kTopRate));
  tail.lastSide = side;
  tail.interval = interval;
  tail.sinceStroke = 0;

  // Up to the top rate a quicker stroke is a harder one. Beyond it each is cut short, so mashing keys gains nothing.
  const float effort = glm::mix(kSlowPush, 1.0F, quickness) * std::min(1.0F, interval * kTopRate);
  const float push = effort * (1 + kRhythmBonus * tail.rhythm) / (1 + kRhythmBonus);
  body.velocity += body.forward() * (kKick * push * strength);
  return push;
}

void strokeAtRate(Swimmer& body, float rate) {
  if ((body.tail.sinceStroke + kTickSeconds / 2) * rate >= 1) stroke(body, opposite(body.tail.lastSide));
}

void turn(Swimmer& body, Vec3 stick) {
  const float turnRate = kTurnRate * (body.stuck ? kStuckTurn : 1);
  const Vec3 wanted = stick * Vec3(turnRate, turnRate, kRollRate);
  body.spin = glm::mix(body.spin, wanted, kTurnEasing * kTickSeconds);
  const float rate = glm::length(body.spin);
  if (rate < kAtRest) {
    body.spin = Vec3(0);
    return;
  }
  // One turn about one axis of the body's own, so no attitude is special and there is no gimbal to lock.
  const Vec3 axis = body.placement.orientation * (body.spin / rate);
  const float angle = rate * kTickSeconds;
  body.placement.orientation = glm::normalize(strict::angleAxis(angle, axis) * body.placement.orientation);
  body.velocity = strict::angleAxis(angle * kCarve, axis) * body.velocity;
}

float levellingRoll(const Placement& placement) {
  const float bank = strict::atan2(placement.right().y, placement.up().y);
  // Heading straight up or down, level means nothing.
  const float flatness = 1 - placement.forward().y * placement.forward().y;
  return std::clamp(-bank * kLevelling * flatness, -kLevelling, kLevelling);
}

std::optional<Bump> glide(Swimmer& body, const Medium& medium) {
  keepTime(body.tail);
  if (body.stuck && staysStuck(body, medium)) return std::nullopt;

  const Vec3 motion = (body.velocity + medium.flow) * kTickSeconds;
  applyDrag(body, medium.thickness);
  if (medium.world == nullptr || motion == Vec3(0)) {
    body.placement.position += motion;
    return std::nullopt;
  }

  Moved moved = moveBody(*medium.world, body.sphere(), motion, WallResponse::Slide);
  if (!moved.contact) {
    body.placement.position = moved.position;
    return std::nullopt;
  }

  const Bump bump{*moved.contact, -glm::dot(motion, moved.contact->normal) / kTickSeconds};
  body.wallNormal = bump.contact.normal;
  const float steepness = -glm::dot(body.forward(), body.wallNormal);
  const bool jammed = glm::distance(moved.position, body.position()) < kJammedShare * glm::length(motion);
  if (medium.sticky && steepness > (jammed ? 0 : kGlance)) {
    moved = moveBody(*medium.world, body.sphere(), motion, WallResponse::Stop);
    body.stuck = true;
    body.velocity = Vec3(0);
  }
  body.velocity -= body.wallNormal * std::min(0.0F, glm::dot(body.velocity, body.wallNormal));
  body.placement.position = moved.position;
  return bump;
}

Vec3 flowOn(const Swimmer& body, const Level& level, const Heart& heart) {
  const float ride = std::clamp(2 - 2 * body.tail.sinceStroke / kRideSeconds, 0.0F, 1.0F);
  return flowAt(level, heart, body.position(), ride);
}

void nudge(Body& body, Vec3 shift, const World* world) {
  body.placement.position =
      world != nullptr ? moveBody(*world, body.sphere(), shift, WallResponse::Slide).position : body.position() + shift;
}

}  // namespace zygote::voyage
