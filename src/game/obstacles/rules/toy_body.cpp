#include "game/obstacles/rules/toy_body.hpp"

#include <utility>

#include "game/input.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {

using namespace tuning;

ToyBody::ToyBody(physics::PhysicsWorld& simulation, const Course& course, std::size_t index, physics::BodyId body)
    : toy_(&course.toys[index]),
      index_(index),
      body_(body),
      rig_(rigOf(*toy_, course.track)),
      way_(course.track.at(distanceOf(toy_->place)).orientation() * toy_->way),
      lostBelow_(course.lowest() - 3 * kAbyssDepth) {
  simulation.join(body_, rig_.joint);
  if (toy_->kind == Toy::Kind::Turntable) simulation.setMotor(body_, toy_->speed, kMotorStrength);
  if (toy_->kind == Toy::Kind::Fan) simulation.setMotor(body_, kRotorSpeed, kMotorStrength);
  // These wait with the brake on.
  if (toy_->kind == Toy::Kind::Tower || toy_->kind == Toy::Kind::Skateboard) {
    simulation.setMotor(body_, 0, kMotorStrength);
  }
}

void ToyBody::update(physics::PhysicsWorld& simulation, float runnerDistance, Events& events) {
  if (toy_->notice > 0 && runnerDistance >= distanceOf(toy_->place) - toy_->notice) start(simulation, events);
  if (!started_ || stopped_ || !hasArrived(simulation)) return;
  stopped_ = true;
  const Placement now = simulation.placement(body_);
  if (toy_->kind != Toy::Kind::Marble) return events.push_back({Event::Kind::ToyStopped, now.position, index_});
  // It would fall for ever.
  simulation.place(body_, now);
  simulation.join(body_, {.pivot = now.position});
}

void ToyBody::bear(physics::PhysicsWorld& simulation, Vec3 feet, Events& events) {
  if (toy_->kind == Toy::Kind::Seesaw) kick(simulation, feet, kGravity * kTickSeconds);
  start(simulation, events);
}

void ToyBody::kick(physics::PhysicsWorld& simulation, Vec3 feet, float speed) const {
  // A pad is what throws her, and follows her up. Anything else recoils.
  if (toy_->kind == Toy::Kind::Spring) return simulation.applyImpulse(body_, kUp * (kPadMass * speed));
  simulation.applyImpulse(body_, -kUp * (kRunnerMass * speed), feet - simulation.placement(body_).position);
}

Vec3 ToyBody::velocityAt(const physics::PhysicsWorld& simulation, Vec3 point) const {
  return simulation.velocity(body_) + glm::cross(simulation.spin(body_), point - simulation.placement(body_).position);
}

bool ToyBody::flingsFrom(const physics::PhysicsWorld& simulation, Vec3 point) const {
  const Placement plank = simulation.placement(body_);
  return toy_->kind == Toy::Kind::Seesaw && !toy_->tipsAside() && plank.forward().y > 0 &&
         glm::dot(point - plank.position, plank.forward()) > 0;
}

Vec3 ToyBody::windAt(const physics::PhysicsWorld& simulation, Vec3 place) const {
  return toy_->windAt(place) * (glm::length(simulation.spin(body_)) / kRotorSpeed);
}

void ToyBody::start(physics::PhysicsWorld& simulation, Events& events) {
  if (std::exchange(started_, true)) return;
  events.push_back({Event::Kind::ToyStarted, rig_.body.placement.position, index_});
  if (toy_->kind == Toy::Kind::Skateboard) {
    simulation.setMotor(body_, kBoardSpeed, kBoardMass * kBoardAcceleration);
  } else if (toy_->kind == Toy::Kind::Marble) {
    simulation.unjoin(body_);
    simulation.setVelocity(body_, way_ * toy_->speed);
    simulation.setSpin(body_, glm::cross(kUp, way_) * (toy_->speed / kMarbleRadius));
  } else if (toy_->kind == Toy::Kind::Tower) {
    // A rod's inertia about its foot is m L² / 3, so this shove at its top turns it at kTowerShove.
    simulation.setMotor(body_, 0, 0);
    simulation.applyImpulse(body_, way_ * (kTowerShove * kTowerMass * toy_->length / 3), kUp * (toy_->length / 2));
  }
}

bool ToyBody::hasArrived(const physics::PhysicsWorld& simulation) const {
  constexpr float kNearly = 0.02F;
  const Placement now = simulation.placement(body_);
  switch (toy_->kind) {
    case Toy::Kind::Marble: return now.position.y < lostBelow_;
    case Toy::Kind::Skateboard:
      return glm::distance(now.position, rig_.body.placement.position) > toy_->reach - kNearly;
    case Toy::Kind::Tower: return now.forward().y < kNearly;
    case Toy::Kind::Seesaw: return now.forward().y < kNearly - strict::sin(kSeesawTilt);
    default: return false;
  }
}

}  // namespace zygote::obstacles
