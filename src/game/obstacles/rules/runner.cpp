#include "game/obstacles/rules/runner.hpp"

#include <algorithm>

#include "game/input.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

using namespace tuning;

/// The ramp that the feet are on, if they are on one.
const Ramp* rampUnder(const std::optional<Footing>& footing, const Course& course) {
  return footing && footing->piece.kind == Piece::Kind::Ramp ? &course.ramps[footing->piece.index] : nullptr;
}

bool helps(const Ramp* ramp) {
  return ramp != nullptr && !ramp->trap;
}

/// The upward speed that keeps a body at the same height over the ground.
float climbRate(const Footing& footing, Vec3 velocity) {
  const Vec3 over = velocity - footing.velocity;
  return footing.velocity.y - (footing.normal.x * over.x + footing.normal.z * over.z) / footing.normal.y;
}

/// The force that brings a speed to what is wanted in one tick, or as near as the acceleration allows.
float forceToward(float wanted, float speed, float acceleration) {
  return kRunnerMass * std::clamp((wanted - speed) / kTickSeconds, -acceleration, acceleration);
}

/// Kicks the crates nearby up and out of the way, so that a pile bursts and is not bulldozed along the course.
void scatterCrates(physics::PhysicsWorld& simulation, Vec3 feet, const Track& track, float distance) {
  const Quat turn = track.at(distance).orientation();
  const auto inWorld = [&](Vec3 way) { return track.isPlain() ? way : turn * way; };
  for (const physics::BodyId crate :
       simulation.overlaps(physics::Ball{kCrateKickReach}, {feet + kUp}, layer::kCrates)) {
    const float aside = glm::dot(simulation.placement(crate).position - feet, inWorld(kRight));
    const Vec3 way{std::copysign(0.45F, aside) + 0.15F * aside, 1, -0.8F};
    simulation.applyImpulse(crate, inWorld(way) * (kCrateMass * kCrateKickSpeed),
                            inWorld(-kForward) * (kCrateSide / 8));
  }
}

}  // namespace

Runner::Runner(CoursePhysics& physics, Vec3 place) : place_(place) {
  body_.radius = kRunnerRadius;
  body_.place({physics.course().track.toWorld(place) + kUp * kRideHeight});
  id_ = physics.simulation().add({.shape = physics::Capsule{kRunnerRadius, kCapsuleHeight},
                                  .placement = body_.placement,
                                  .motion = physics::Motion::Free,
                                  .mass = kRunnerMass,
                                  .friction = 0,
                                  .upright = true,
                                  .layer = layer::kRunner});
  followTrack(physics.course().track);
  footing_ = findFooting(physics);
}

void Runner::act(CoursePhysics& physics, const Intent& intent, Events& events) {
  physics::PhysicsWorld& simulation = physics.simulation();
  if (dive_.committed()) {
    if (intent.jump || intent.dive) dive_.press();
  } else if (intent.jump) {
    ticksSincePress_ = 0;
  }
  const auto withinGrace = [&](std::optional<int> ticks) { return ticks && *ticks <= intent.graceTicks; };
  if (withinGrace(ticksSincePress_) && withinGrace(ticksOffGround_)) jump(physics, events);
  ticksSincePress_ = withinGrace(ticksSincePress_) ? std::optional(*ticksSincePress_ + 1) : std::nullopt;
  if (intent.dive && dive_.phase() == Dive::Phase::None) beginDive(simulation, events);

  run(physics, intent);
  fly(physics);
  if (!footing_) return;
  stand(simulation, *footing_);
  physics.weighOn(footing_->piece, feet(), events);
}

void Runner::react(CoursePhysics& physics, const Intent& intent, Events& events) {
  body_.previous = body_.placement;
  body_.placement.position = physics.simulation().placement(id_).position;
  body_.velocity = physics.simulation().velocity(id_);
  followTrack(physics.course().track);
  stumbleTicks_ = std::max(0, stumbleTicks_ - 1);
  fadeBoost(physics);

  updateFooting(physics, events);
  play(physics, events);
  continueDive(physics, intent, events);
  takeKnocks(physics, intent, events);
  meetDucks(physics, events);
}

void Runner::gainStar() {
  // A duck's throw has been aimed, and must not be carried past its mark.
  if (!thrown_) boost_ = std::max(boost_, std::min(boost_ + kStarBoost, kMaxStarBoost));
}

void Runner::stop(CoursePhysics& physics) {
  physics.simulation().setVelocity(id_, Vec3(0));
  body_.velocity = Vec3(0);
  boost_ = 0;
}

void Runner::moveTo(CoursePhysics& physics, Vec3 position) {
  body_.place({position, body_.placement.orientation});
  physics.simulation().place(id_, {position});
  boost_ = 0;
  thrown_ = riding_ = false;
  dive_.cancel();
  place_ = physics.course().track.locate(feet(), physics.course().length + kRunOut);
  followTrack(physics.course().track);
  footing_.reset();
  footing_ = findFooting(physics);
  ticksOffGround_ = footing_ ? std::optional(0) : std::nullopt;
}

void Runner::face(const CoursePhysics& physics, Vec3 direction) {
  heading_ = directionOr({direction.x, 0, direction.z}, heading_);
  facing_ = glm::inverse(physics.course().track.at(distanceOf(place_)).orientation()) * heading_;
  body_.placement.orientation = body_.previous.orientation = facing(heading_);
}

Vec3 Runner::feet() const {
  return body_.position() - kUp * kRideHeight;
}

void Runner::addTo(StateHash& hash) const {
  hash.add(heading_, footing_.has_value(), ticksOffGround_.value_or(-1), ticksSincePress_.value_or(-1), boost_,
           stumbleTicks_, thrown_);
  dive_.addTo(hash);
}

std::optional<Footing> Runner::findFooting(const CoursePhysics& physics) const {
  const physics::PhysicsWorld& simulation = physics.simulation();
  // In the air, the legs reach for ground that the coming tick would pass.
  const float reach = footing_ ? kStepDown : std::max(0.0F, -body_.velocity.y * kTickSeconds) + 0.01F;
  for (const Vec3 side : {Vec3(0), kForward, -kForward, kRight, -kRight}) {
    const Vec3 hip = body_.position() + side * kRunnerRadius;
    const auto hit = simulation.castRay(hip, hip - kUp * (kRideHeight + reach), layer::kGround | layer::kCrates);
    if (!hit || hit->normal.y < kSteepestGround) continue;
    Footing footing{physics.pieceOf(hit->body), hit->normal, simulation.velocity(hit->body), feet().y - hit->point.y};
    if (physics.toyOf(footing.piece, Toy::Kind::Spring) != nullptr) {
      footing.velocity = Vec3(0);  // A pad that is following her up is no ground to land on again.
    } else if (footing.piece.kind == Piece::Kind::Toy) {
      footing.velocity = physics.toy(footing.piece.index).velocityAt(simulation, hit->point);
    } else if (const Track& track = physics.course().track;
               footing.piece.kind == Piece::Kind::Platform && !track.isPlain()) {
      footing.normal = track.normalAt(place_);  // Smooth, where its tiles are not.
    }
    const bool rising = !footing_ && body_.velocity.y > climbRate(footing, body_.velocity) + 1;
    if (!rising) return footing;
  }
  return std::nullopt;
}

void Runner::updateFooting(CoursePhysics& physics, Events& events) {
  const std::optional<Footing> last = footing_;
  const Ramp* const lastRamp = rampUnder(footing_, physics.course());
  footing_ = findFooting(physics);
  if (last && (!footing_ || footing_->piece.kind != last->piece.kind)) stepOff(*last);

  if (!footing_) {
    if (ticksOffGround_) ticksOffGround_ = std::min(*ticksOffGround_, kEasyGraceTicks) + 1;
    if (helps(lastRamp) && distanceOf(place_) >= distanceOf(lastRamp->foot) + lastRamp->size.z) {
      leap(physics.simulation(), kRampLaunchSpeed);
      events.push_back({Event::Kind::Launched, feet()});
    }
    return;
  }
  ticksOffGround_ = 0;
  thrown_ = false;
  if (!last && !dive_.committed()) events.push_back({Event::Kind::Landed, feet() - kUp * footing_->gap});
  if (const Ramp* const ramp = rampUnder(footing_, physics.course())) {
    boost_ = ramp->trap ? kTrapBoost : kRampBoost;
    if (ramp != lastRamp) events.push_back({ramp->trap ? Event::Kind::Trapped : Event::Kind::Boosted, feet()});
  }
}

void Runner::fadeBoost(const CoursePhysics& physics) {
  if (dive_.phase() == Dive::Phase::Sprawled && boost_ < 0) return;
  const auto isSkimmed = [this](const Platform& platform) {
    return platform.covers(place_) && place_.y > platform.top.y && place_.y < platform.top.y + kDragHeight;
  };
  const auto isDragged = [&] {
    return physics.course().drag && std::ranges::any_of(physics.course().platforms, isSkimmed);
  };
  if (footing_ || (!thrown_ && (boost_ < 0 || isDragged()))) {
    boost_ *= 1 - easing(boost_ > 0 ? kBoostFade : kRecovery, kTickSeconds);
  }
}

void Runner::followTrack(const Track& track) {
  place_ = track.toCourse(feet(), distanceOf(place_));
  // A dive goes straight on.
  if (track.isPlain() || dive_.phase() == Dive::Phase::Flying) return;
  heading_ = track.at(distanceOf(place_)).orientation() * facing_;
  body_.placement.orientation = facing(heading_);
}

void Runner::jump(CoursePhysics& physics, Events& events) {
  physics::PhysicsWorld& simulation = physics.simulation();
  const ToyBody* const seesaw = footing_ ? physics.toyOf(footing_->piece, Toy::Kind::Seesaw) : nullptr;
  const bool flung = seesaw != nullptr && seesaw->flingsFrom(simulation, feet());
  const bool launched = flung || helps(rampUnder(footing_, physics.course()));
  if (seesaw != nullptr) seesaw->kick(simulation, feet(), kJumpSpeed);
  if (flung) boost_ = std::max(boost_, kRampBoost);
  leap(simulation, launched ? kRampLaunchSpeed : kJumpSpeed);
  events.push_back({launched ? Event::Kind::Launched : Event::Kind::Jumped, feet()});
  ticksSincePress_.reset();
}

void Runner::run(CoursePhysics& physics, const Intent& intent) const {
  const float steer = dive_.committed() ? intent.steer * kDiveSteering : intent.steer;
  const Vec3 over = body_.velocity - (footing_ ? footing_->velocity : Vec3(0));
  const float ahead = forceToward(wantedSpeed(physics) * intent.pace, glm::dot(over, heading_),
                                  riding_ ? kBoardGrip : kRunAcceleration);
  const float aside = forceToward(kSteerSpeed * steer + drift(physics), glm::dot(over, right()), kSteerAcceleration);
  physics.simulation().applyForce(id_, heading_ * ahead + right() * aside);
}

float Runner::wantedSpeed(const CoursePhysics& physics) const {
  if (riding_ && footing_) {
    // She shuffles to the middle of the board.
    const Vec3 middle = physics.simulation().placement(physics.toy(footing_->piece.index).body()).position;
    return glm::dot(middle - feet(), heading_) * kShuffleRate;
  }
  const float grade = footing_ ? physics.course().track.at(distanceOf(place_)).grade : 0;
  return kRunSpeed + boost_ + (dive_.committed() ? dive_.lunge(boost_) : 0) - kHillSpeed * grade;
}

float Runner::drift(const CoursePhysics& physics) const {
  const Track& track = physics.course().track;
  const float wind = physics.windAt(place_).x;
  if (!footing_ || (track.isPlain() && footing_->piece.kind != Piece::Kind::Toy)) return wind;
  const Section section = track.at(distanceOf(place_));
  const float speed = glm::dot(body_.velocity, heading_);
  const float outward = -speed * speed * section.curvature / section.stretchAt(place_.x);
  const float downhill = kBankPull * glm::dot(footing_->normal, right()) / footing_->normal.y;
  return wind + (outward + downhill) * kSlipSeconds;
}

void Runner::stand(physics::PhysicsWorld& simulation, const Footing& footing) const {
  const float wanted = climbRate(footing, body_.velocity) - footing.gap * kLegStiffness;
  simulation.applyForce(id_, kUp * (kRunnerMass * (kGravity + (wanted - body_.velocity.y) / kTickSeconds)));
}

void Runner::leap(physics::PhysicsWorld& simulation, float speed) {
  simulation.applyImpulse(id_, kUp * (kRunnerMass * (speed - body_.velocity.y)));
  body_.velocity = simulation.velocity(id_);
  if (footing_) stepOff(*footing_);
  if (dive_.committed()) dive_.cancel();
  footing_.reset();
  ticksOffGround_.reset();
}

void Runner::takeKnocks(CoursePhysics& physics, const Intent& intent, Events& events) {
  physics::PhysicsWorld& simulation = physics.simulation();
  for (const physics::Contact& contact : simulation.contacts(id_)) {
    const Piece piece = physics.pieceOf(contact.other);
    const bool isMarble = physics.toyOf(piece, Toy::Kind::Marble) != nullptr;
    const bool isGround = piece.kind == Piece::Kind::Platform || piece.kind == Piece::Kind::Ramp ||
                          (piece.kind == Piece::Kind::Toy && !isMarble);
    if (isGround || contact.impulse <= 0 || stumbling()) continue;
    if (isMarble && contact.normal.y > kSteepestGround) {
      fling(simulation, kStompSpeed, std::max(boost_, kStompBoost));
      return events.push_back({Event::Kind::Stomped, contact.point, piece.index});
    }
    stumbleTicks_ = kStumbleTicks;
    boost_ = intent.stumbleBoost.value_or(boost_);
    if (piece.kind == Piece::Kind::Crate) {
      scatterCrates(simulation, feet(), physics.course().track, distanceOf(place_));
      events.push_back({Event::Kind::CrateHit, contact.point});
    } else {
      leap(simulation, kTripSpeed);
      events.push_back({Event::Kind::Tripped, contact.point});
    }
  }
}

void Runner::meetDucks(CoursePhysics& physics, Events& events) {
  if (thrown_ && body_.velocity.y > 0) return;
  const physics::Capsule whole{kRunnerRadius, 2 * kRideHeight};
  const auto met = physics.simulation().overlaps(whole, {body_.position()}, layer::kDucks);
  if (met.empty()) return;
  const std::size_t index = physics.pieceOf(met.front()).index;
  const Vec3 duck = physics.course().track.toWorld(physics.course().ducks[index].base);

  const float upward = std::sqrt(2 * kGravity * (duck.y + kDuckHeight - feet().y));
  const float flightSeconds = upward / kGravity + std::sqrt(2 * (kDuckHeight - kDuckTall / 2) / kGravity);
  const float forward = (kDuckThrow + glm::dot(duck - feet(), heading_)) / flightSeconds;
  physics.simulation().applyImpulse(id_, heading_ * (kRunnerMass * (forward - glm::dot(body_.velocity, heading_))));
  leap(physics.simulation(), upward);
  boost_ = forward - kRunSpeed;
  thrown_ = true;
  events.push_back({Event::Kind::DuckHit, duck, index});
}

}  // namespace zygote::obstacles
