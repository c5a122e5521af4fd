#include "game/mayari/rules/boulders.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

using namespace boulder;

constexpr float kPushGap = 0.35F;
/// The cosine of how far from straight ahead a boulder can be, and still be pushed.
constexpr float kPushCone = 0.55F;
/// A pushed boulder goes the way that she faces, and slides toward her middle at this rate, so that a push need not
/// be exact.
constexpr float kCentringRate = 2.5F;
constexpr float kPushRate = 9;
constexpr float kLureRate = 1.2F;
constexpr float kGutterSpeed = 11;
constexpr float kGutterRate = 3;
constexpr float kReturnDrop = 3;

/// Eases its level velocity toward `wanted`, and spins it to match.
void rollToward(physics::PhysicsWorld& simulation, physics::BodyId id, Vec2 wanted, float rate) {
  const Vec3 before = simulation.velocity(id);
  const Vec3 velocity = atHeight(glm::mix(onMap(before), wanted, easing(rate, kTickSeconds)), before.y);
  simulation.setVelocity(id, velocity);
  simulation.setSpin(id, glm::cross(kUp, velocity) / kRadius);
}

}  // namespace

Boulders::Boulders(const BoulderPuzzle& puzzle, physics::PhysicsWorld& simulation, bool solved) : plan_(&puzzle) {
  for (const Vec3 home : puzzle.homes) {
    Boulder& boulder = boulders_.emplace_back(Boulder{.body = {.radius = kRadius}, .home = home + kUp * kRadius});
    boulder.body.place({boulder.home});
    if (solved) {
      boulder.seat = seatsTaken_++;
      seat(boulder, simulation);
    } else {
      boulder.id = simulation.add({.shape = physics::Ball{kRadius},
                                   .placement = {boulder.home},
                                   .motion = physics::Motion::Free,
                                   .mass = kMass,
                                   .layer = layer::kBoulder});
    }
  }
}

bool Boulders::push(physics::PhysicsWorld& simulation, const Player& player, const Input& input) {
  bool pushing = false;
  for (Boulder& boulder : boulders_) {
    if (boulder.phase != Boulder::Phase::Rolling) continue;
    const Vec3 offset = boulder.body.position() - player.position();
    const Vec3 away = directionOr({offset.x, 0, offset.z}, Vec3(0));
    const bool touching = glm::length(offset) < kRadius + player.body().radius + kPushGap;
    if (touching && input[Action::Forward] > 0 && glm::dot(away, player.body().forward()) > kPushCone) {
      const Vec3 right = player.body().placement.right();
      const Vec3 wanted = player.body().forward() * kPushSpeed - right * (glm::dot(offset, right) * kCentringRate);
      rollToward(simulation, boulder.id, onMap(wanted) * input[Action::Forward], kPushRate);
      boulder.ticksIdle = 0;
      pushing = true;
      continue;
    }
    const Vec2 toMouth = onMap(plan_->mouth.centre - boulder.body.position());
    const Vec2 lure = glm::length(toMouth) < kLureRadius ? toMouth * kLureRate : Vec2(0);
    // One that lies still is left to sleep.
    if (glm::distance(onMap(boulder.body.velocity), lure) > 0.01F) rollToward(simulation, boulder.id, lure, kBrakeRate);
  }
  return pushing;
}

void Boulders::guide(physics::PhysicsWorld& simulation, const Wedge& shadow) {
  for (const Boulder& boulder : boulders_) {
    const Vec3 offset = boulder.body.position() - shadow.top;
    const float along = glm::dot(onMap(offset), shadow.way);
    const float aside = glm::dot(offset, shadow.side());
    const float above = boulder.body.position().y - shadow.surfaceAt(along).y;
    const bool onIt = along > 0 && std::abs(aside) < shadow::kHalfWidth && above > 0 && above < 2 * kRadius;
    if (boulder.phase != Boulder::Phase::Rolling || !onIt) continue;
    rollToward(simulation, boulder.id, shadow.way * kGutterSpeed - onMap(shadow.side()) * (aside * kCentringRate),
               kGutterRate);
  }
}

void Boulders::settle(physics::PhysicsWorld& simulation, const Terrain& terrain, float sea, Events& events) {
  for (Boulder& boulder : boulders_) {
    boulder.body.previous = boulder.body.placement;
    if (boulder.phase == Boulder::Phase::Gliding) glide(boulder, simulation, events);
    if (boulder.phase != Boulder::Phase::Rolling) continue;
    const float pit = terrain.waterLevelAt(onMap(simulation.placement(boulder.id).position));
    roll(boulder, simulation, std::max(pit, sea), events);
  }
}

void Boulders::roll(Boulder& boulder, physics::PhysicsWorld& simulation, float waterLevel, Events& events) {
  boulder.body.placement = simulation.placement(boulder.id);
  boulder.body.velocity = simulation.velocity(boulder.id);
  const Vec3 at = boulder.body.position();
  const float fromMouth = glm::distance(onMap(at), onMap(plan_->mouth.centre));
  if (at.y < plan_->mouth.centre.y && fromMouth < plan_->mouth.radius) {
    simulation.remove(boulder.id);
    boulder.phase = Boulder::Phase::Gliding;
    boulder.seat = seatsTaken_++;
    if (at.y - kRadius < waterLevel) events.push_back({Event::Kind::BoulderSplashed, atHeight(onMap(at), waterLevel)});
    return;
  }

  const bool sunk = at.y < waterLevel;
  if (sunk && boulder.ticksLost == 0) events.push_back({Event::Kind::BoulderSplashed, at});
  boulder.ticksLost = sunk || plan_->range.nearest(onMap(at)).outside > 0 ? boulder.ticksLost + 1 : 0;
  const bool awaited = glm::distance(at, boulder.home) < 2 * kRadius || fromMouth < kLureRadius;
  boulder.ticksIdle = awaited ? 0 : boulder.ticksIdle + 1;
  if (boulder.ticksLost < kMaxTicksLost && boulder.ticksIdle < kMaxTicksIdle) return;

  // It waits until nothing is in its place, or under it.
  const physics::Capsule column{kRadius, 2 * kRadius + kReturnDrop};
  if (!simulation.overlaps(column, {boulder.home + kUp * (kReturnDrop / 2)}, layer::kMovers).empty()) return;
  events.push_back({Event::Kind::BoulderLeft, at});
  boulder.body.place({boulder.home + kUp * kReturnDrop});
  simulation.place(boulder.id, boulder.body.placement);
  boulder.ticksLost = boulder.ticksIdle = 0;
  events.push_back({Event::Kind::BoulderReturned, boulder.body.position()});
}

void Boulders::glide(Boulder& boulder, physics::PhysicsWorld& simulation, Events& events) {
  const Vec3 gap = seatedCentre(boulder) - boulder.body.position();
  const float stride = std::clamp(3 * glm::length(gap), 1.0F, kGlideSpeed) * kTickSeconds;
  if (glm::length(gap) > stride) {
    boulder.body.placement.position += glm::normalize(gap) * stride;
    return;
  }
  seat(boulder, simulation);
  events.push_back({Event::Kind::BoulderSeated, plan_->seats[boulder.seat]});
}

void Boulders::seat(Boulder& boulder, physics::PhysicsWorld& simulation) {
  boulder.phase = Boulder::Phase::Seated;
  boulder.body.place({seatedCentre(boulder), boulder.body.placement.orientation});
  boulder.id = simulation.add({.shape = physics::Cylinder{kCapRadius, fixture::kDeckThickness},
                               .placement = {plan_->seats[boulder.seat] - kUp * (fixture::kDeckThickness / 2)},
                               .layer = layer::kDeck});
}

Vec3 Boulders::seatedCentre(const Boulder& boulder) const {
  return plan_->seats[boulder.seat] - kUp * (kRadius + 0.15F);
}

bool Boulders::solved() const {
  return std::ranges::all_of(boulders_, [](const Boulder& boulder) { return boulder.phase == Boulder::Phase::Seated; });
}

void Boulders::addTo(StateHash& hash) const {
  for (const Boulder& boulder : boulders_) {
    hash.add(boulder.body.placement, boulder.phase, boulder.seat, boulder.ticksLost, boulder.ticksIdle);
  }
}

}  // namespace zygote::mayari
