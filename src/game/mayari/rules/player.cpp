#include "game/mayari/rules/player.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

using namespace movement;

/// While she runs, ground that drops away by no more than this keeps her.
constexpr float kClingGap = 0.3F;
constexpr float kLandingGap = 0.05F;
/// The share of the gap to the ground, or to the height of her float, that she closes in a second.
constexpr float kClingRate = 30;
constexpr float kFloatRate = 5;
constexpr float kHardLanding = 3;

}  // namespace

Player::Player(physics::PhysicsWorld& simulation)
    : id_(simulation.add({.shape = physics::Ball{kRadius},
                          .motion = physics::Motion::Free,
                          .friction = 0,
                          .upright = true,
                          .layer = layer::kSpirit})),
      body_{.radius = kRadius} {}

void Player::place(physics::PhysicsWorld& simulation, Vec3 position, float heading) {
  simulation.place(id_, {position});
  body_.place({position});
  face(heading);
  speed_ = turnSpeed_ = climb_ = 0;
  ticksAloft_ = 0;
  lastFootingHeight_ = position.y;
  floating_ = draining_ = thrown_ = false;
  gauge_ = 1;
  footing_ = findFooting(simulation, kClingGap);
}

void Player::face(float heading) {
  heading_ = heading;
  body_.placement.orientation = body_.previous.orientation = strict::angleAxis(heading_, kUp);
}

void Player::bounce(float height) {
  climb_ = std::sqrt(2 * kGravity * height);
  thrown_ = true;
  footing_.reset();
  ticksAloft_ = kGraceTicks + 1;
  floating_ = draining_ = false;
  gauge_ = 1;
}

std::optional<physics::BodyId> Player::standingOn() const {
  return footing_ ? std::optional(footing_->body) : std::nullopt;
}

void Player::steer(physics::PhysicsWorld& simulation, const Input& input, const Gait& gait, Events& events) {
  body_.previous = body_.placement;
  const float turn = (input[Action::Left] - input[Action::Right]) * kTurnSpeed;
  turnSpeed_ = glm::mix(turnSpeed_, turn, easing(kTurnRate, kTickSeconds));
  heading_ = std::remainder(heading_ + turnSpeed_ * kTickSeconds, kTau);
  body_.placement.orientation = strict::angleAxis(heading_, kUp);

  const float push = input[Action::Forward] - input[Action::Back];
  const float fastest = gait.pushing ? boulder::kPushSpeed : kRunSpeed * (gait.swift ? kSwiftness : 1);
  speed_ = glm::mix(speed_, push * (push > 0 ? fastest : kBackSpeed), easing(kSpeedRate, kTickSeconds));

  workGauge(input.held(Action::Float) && !thrown_, gait, events);
  Vec3 level = body_.forward() * (gait.riding && !floating_ ? 0 : speed_);
  drift_ = floating_ ? Vec3(0) : gait.drift.value_or(Vec3(0));
  if (gait.drift) level += drift_;
  level = slideAlongWalls(simulation, level);
  climb_ = climbSpeed(level, gait);
  thrown_ = thrown_ && climb_ > 0;
  // The step adds gravity, which climbSpeed has counted already.
  simulation.setVelocity(id_, level + kUp * (climb_ + kGravity * kTickSeconds));
}

void Player::workGauge(bool wanted, const Gait& gait, Events& events) {
  const bool pressed = wanted && !floatHeld_;
  floatHeld_ = wanted;
  if (pressed && gauge_ > 0) {
    const bool rises = footing_ || (!draining_ && ticksAloft_ <= kGraceTicks);
    floatHeight_ = rises ? lastFootingHeight_ + kFloatRise : position().y;
    floating_ = draining_ = true;
    events.push_back({Event::Kind::FloatBegan, position()});
  }
  if (floating_ && gauge_ <= 0) events.push_back({Event::Kind::FloatSpent, position()});
  floating_ = floating_ && wanted && gauge_ > 0;
  if (footing_ && !floating_) draining_ = false;

  if (footing_ && !draining_) gauge_ = std::min(1.0F, gauge_ + kTickSeconds / kRefillSeconds);
  if (draining_ && !gait.endlessFloat) gauge_ = std::max(0.0F, gauge_ - kTickSeconds / kFloatSeconds);
  if (floating_ && gait.endlessFloat) ticksAloft_ = kGraceTicks + 1;
}

Vec3 Player::slideAlongWalls(const physics::PhysicsWorld& simulation, Vec3 velocity) const {
  for (const physics::Contact& contact : simulation.contacts(id_)) {
    if (contact.normal.y >= kGentle) continue;
    const Vec3 outward = directionOr({contact.normal.x, 0, contact.normal.z}, Vec3(0));
    const float closing = glm::dot(velocity - simulation.velocity(contact.other), outward);
    if (closing < 0) velocity -= outward * closing;
  }
  return velocity;
}

float Player::climbSpeed(Vec3 level, const Gait& gait) const {
  const float falling = std::max(climb_ - kGravity * kTickSeconds, -kFastestFall);
  const float hovering = (floatHeight_ - position().y) * kFloatRate;
  if (!footing_) return floating_ ? hovering : gait.swift || thrown_ ? falling : std::min(falling, 0.0F);

  const float following = footing_->rise - glm::dot(level, footing_->normal) / footing_->normal.y;
  if (floating_) return std::max(following, hovering);
  return gait.swift ? std::max(following, falling) : following - footing_->gap * kClingRate;
}

void Player::settle(const physics::PhysicsWorld& simulation, const Gait& gait, Events& events) {
  body_.placement.position = simulation.placement(id_).position;
  body_.velocity = body_.motion() / kTickSeconds;
  const bool wasAloft = !footing_;
  if (!thrown_) footing_ = findFooting(simulation, wasAloft || floating_ || gait.swift ? kLandingGap : kClingGap);
  if (!footing_) {
    ++ticksAloft_;
    return;
  }
  if (wasAloft && climb_ < -kHardLanding) events.push_back({Event::Kind::Landed, feet()});
  ticksAloft_ = 0;
  lastFootingHeight_ = position().y;
  floatHeight_ = std::max(floatHeight_, position().y);
}

std::optional<Player::Footing> Player::findFooting(const physics::PhysicsWorld& simulation, float maxGap) const {
  const Vec3 below = position() - kUp * (kRadius / kGentle + maxGap);
  const std::optional<physics::Hit> hit = simulation.castRay(position(), below, layer::kFooting);
  if (hit && hit->normal.y >= kGentle) {
    const float gap = position().y - hit->point.y - kRadius / hit->normal.y;
    if (gap <= maxGap) return Footing{hit->body, hit->normal, gap, simulation.velocity(hit->body).y};
  }
  // On an edge, the ray misses what holds her up.
  for (const physics::Contact& contact : simulation.contacts(id_)) {
    if (contact.normal.y < kGentle) continue;
    const auto touched = simulation.castRay(position(), contact.point - contact.normal * 0.1F, layer::kFooting);
    if (touched && touched->body == contact.other) {
      return Footing{contact.other, contact.normal, 0, simulation.velocity(contact.other).y};
    }
  }
  return std::nullopt;
}

void Player::addTo(StateHash& hash) const {
  hash.add(heading_, turnSpeed_, speed_, climb_, footing_.has_value(), ticksAloft_, lastFootingHeight_, floating_,
           floatHeld_, draining_, floatHeight_, gauge_);
}

}  // namespace zygote::mayari
