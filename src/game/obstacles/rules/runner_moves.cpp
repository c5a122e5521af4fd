// The Runner's dive, and what toys do to her.
#include <algorithm>

#include "game/input.hpp"
#include "game/obstacles/rules/runner.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {

using namespace tuning;

void Runner::beginDive(physics::PhysicsWorld& simulation, Events& events) {
  leap(simulation, kDiveLift);
  dive_.begin();
  simulation.applyImpulse(id_, heading_ * (kRunnerMass * dive_.lunge(boost_)));
  body_.velocity = simulation.velocity(id_);
  thrown_ = false;
  ticksSincePress_.reset();
  events.push_back({Event::Kind::Dived, feet()});
}

void Runner::continueDive(const CoursePhysics& physics, const Intent& intent, Events& events) {
  if (!footing_ && !physics.simulation().castRay(body_.position(), feet() - kUp * kGapDepth, layer::kGround)) {
    dive_.crossGap(glm::dot(body_.motion(), heading_));
  }
  const std::optional<Dive::Phase> begun = dive_.advance(footing_.has_value(), intent.graceTicks);
  if (begun == Dive::Phase::Rolling) {
    boost_ = std::max(boost_, dive_.daring() ? kDaringRollBoost : kRollBoost * dive_.vigour());
    events.push_back({dive_.daring() ? Event::Kind::RolledDaringly : Event::Kind::Rolled, feet()});
  } else if (begun == Dive::Phase::Sprawled) {
    boost_ = intent.stumbleBoost.value_or(boost_);
    events.push_back({Event::Kind::Flopped, feet()});
  }
}

void Runner::fly(CoursePhysics& physics) {
  physics::PhysicsWorld& simulation = physics.simulation();
  const bool diving = dive_.phase() == Dive::Phase::Flying;
  if (diving) simulation.applyForce(id_, kUp * (kRunnerMass * (kGravity - kDiveGravity)));
  const float updraft = physics.windAt(place_).y;
  if (updraft <= 0) return;
  footing_.reset();
  simulation.applyForce(id_, kUp * (kRunnerMass * kWindGrip * (updraft - body_.velocity.y)));
  if (diving) boost_ = std::max(boost_, std::min(boost_ + kGlideGain * kTickSeconds, kMaxGlideBoost));
}

void Runner::play(CoursePhysics& physics, Events& events) {
  if (!footing_) return;
  physics::PhysicsWorld& simulation = physics.simulation();
  const Piece piece = footing_->piece;
  if (const ToyBody* const spring = physics.toyOf(piece, Toy::Kind::Spring)) {
    const float speed = dive_.committed() ? kDiveSpringSpeed : kSpringSpeed;
    fling(simulation, speed, dive_.committed() ? kDiveSpringBoost : kSpringBoost);
    spring->kick(simulation, feet(), speed);
    return events.push_back({Event::Kind::Sprung, feet(), piece.index});
  }
  const ToyBody* const board = physics.toyOf(piece, Toy::Kind::Skateboard);
  if (riding_ && board != nullptr && board->stopped()) {
    fling(simulation, kBufferSpeed, kBufferBoost);
    return events.push_back({Event::Kind::Launched, feet()});
  }
  riding_ = board != nullptr && !board->stopped();
}

void Runner::stepOff(const Footing& left) {
  if (left.piece.kind != Piece::Kind::Toy) return;
  const float carried = glm::dot(left.velocity, heading_) - (riding_ ? kRunSpeed : 0);
  if (carried > 0) boost_ = std::max(boost_, std::min(carried, kMaxBoost));
  riding_ = false;
}

void Runner::fling(physics::PhysicsWorld& simulation, float speed, float boost) {
  simulation.applyImpulse(id_, heading_ * (kRunnerMass * (kRunSpeed + boost - glm::dot(body_.velocity, heading_))));
  leap(simulation, speed);
  boost_ = boost;
}

}  // namespace zygote::obstacles
