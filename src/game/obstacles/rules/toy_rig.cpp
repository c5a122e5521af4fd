// How each toy is built. Each is first made about its own place, facing -Z, and then set on the track.
#include <algorithm>

#include "game/obstacles/rules/layers.hpp"
#include "game/obstacles/rules/toy_body.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

using namespace tuning;
using JointKind = physics::JointDesc::Kind;

/// A joint whose stops are these has none.
constexpr float kFreeLow = 1;
constexpr float kFreeHigh = 0;

/// A box whose top is at `top`.
physics::BodyDesc slab(const Toy& toy, float depth, float top, float mass) {
  return {.shape = physics::Box{{toy.width, depth, toy.length}}, .placement = {kUp * (top - depth / 2)}, .mass = mass};
}

/// Turns a body about a pivot.
Placement swung(const Placement& placement, Vec3 pivot, Quat turn) {
  return {pivot + turn * (placement.position - pivot), turn * placement.orientation};
}

ToyRig springRig(const Toy& toy) {
  return {slab(toy, kPadDepth, kPadHeight, kPadMass),
          {.kind = JointKind::Slider,
           .low = -kPadDepth / 2,
           .high = kPadTravel,
           .stiffness = kPadStiffness,
           .damping = kPadDamping}};
}

/// Its mass goes with its size in such a way that a runner tips a long one as far as a short one.
ToyRig seesawRig(const Toy& toy) {
  const Vec3 pivot = kUp * (toy.pivotHeight() - kPlankDepth / 2);
  if (toy.tipsAside()) {
    return {slab(toy, kPlankDepth, 0, 12 * kRockerInertia / (toy.width * toy.width)),
            {.pivot = pivot,
             .axis = toy.way,
             .low = -kRockerTilt,
             .high = kRockerTilt,
             .stiffness = kRockerStiffness,
             .damping = kRockerDamping}};
  }
  ToyRig rig{slab(toy, kPlankDepth, toy.pivotHeight(), kPlankMassPerLength * toy.length),
             {.pivot = pivot, .axis = toy.way, .low = -2 * kSeesawTilt, .stiffness = kSeesawStiffness}};
  rig.body.placement = swung(rig.body.placement, pivot, strict::angleAxis(kSeesawTilt, toy.way));
  return rig;
}

ToyRig turntableRig(const Toy& toy) {
  return {{.shape = physics::Cylinder{toy.discRadius(), kDiscDepth},
           .placement = {kUp * (kDiscHeight - kDiscDepth / 2)},
           .mass = kDiscMass,
           .friction = 2},
          {.low = kFreeLow, .high = kFreeHigh}};
}

ToyRig fanRig(const Toy& toy) {
  const bool lifts = toy.way == kUp;
  const float radius = (lifts ? std::min(toy.width, toy.length) : std::min(toy.reach, toy.length)) / 2;
  const Vec3 hub = lifts ? -kUp * kFanDepth : -toy.way * (toy.width / 2 + 1) + kUp * (radius / 2);
  return {{.shape = physics::Cylinder{radius, kRotorDepth},
           .placement = {hub, Quat(kUp, toy.way)},
           .layer = layer::kHazards,
           .collidesWith = 0},
          {.pivot = hub, .axis = toy.way, .low = kFreeLow, .high = kFreeHigh}};
}

/// Its joint is locked, and holds it until its time comes.
ToyRig marbleRig() {
  return {{.shape = physics::Ball{kMarbleRadius},
           .placement = {kUp * kMarbleRadius},
           .mass = kMarbleMass,
           .bounce = 0.3F,
           .layer = layer::kMarbles},
          {.pivot = kUp * kMarbleRadius}};
}

ToyRig skateboardRig(const Toy& toy) {
  return {slab(toy, kBoardDepth, 0, kBoardMass), {.kind = JointKind::Slider, .axis = toy.way, .high = toy.reach}};
}

/// It is made lying down, as a bridge with its top at the ground or as a hurdle on it, and then stood up.
ToyRig towerRig(const Toy& toy) {
  const Vec3 axis = glm::cross(toy.way, kUp);
  ToyRig rig{slab(toy, kTowerDepth, toy.way.x == 0 ? 0 : kTowerDepth, kTowerMass), {.axis = axis, .low = -kPi / 2}};
  rig.body.placement = {rig.body.placement.position + toy.way * (toy.length / 2), facing(toy.way)};
  rig.body.placement = swung(rig.body.placement, Vec3(0), strict::angleAxis(kPi / 2, axis));
  return rig;
}

ToyRig ownRig(const Toy& toy) {
  switch (toy.kind) {
    case Toy::Kind::Spring: return springRig(toy);
    case Toy::Kind::Seesaw: return seesawRig(toy);
    case Toy::Kind::Turntable: return turntableRig(toy);
    case Toy::Kind::Fan: return fanRig(toy);
    case Toy::Kind::Marble: return marbleRig();
    case Toy::Kind::Skateboard: return skateboardRig(toy);
    case Toy::Kind::Tower: return towerRig(toy);
  }
  return {};
}

}  // namespace

ToyRig rigOf(const Toy& toy, const Track& track) {
  ToyRig rig = ownRig(toy);
  const Placement frame = track.toWorld(Placement{toy.place});
  rig.body.motion = physics::Motion::Free;
  if (rig.body.layer == layer::kGround) {
    // A pad flies up with the runner, and would strike her.
    rig.body.collidesWith = layer::kLoose | (toy.kind == Toy::Kind::Spring ? 0 : layer::kRunner);
  }
  rig.body.placement = {frame.position + frame.orientation * rig.body.placement.position,
                        frame.orientation * rig.body.placement.orientation};
  rig.joint.pivot = frame.position + frame.orientation * rig.joint.pivot;
  rig.joint.axis = frame.orientation * rig.joint.axis;
  return rig;
}

}  // namespace zygote::obstacles
