#include "game/mayari/rules/fixtures.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

using namespace fixture;

/// A sinking sunflower stops this far above her centre.
constexpr float kHeadroom = 2.4F;
/// A platform that appears lifts her onto itself, if her centre is no farther than this below its top.
constexpr float kMaxLift = 0.1F;

bool isWanted(Part part, bool night, bool unlocked) {
  switch (part) {
    case Part::Plant:
    case Part::Blossom: return !night;
    case Part::Bridge:
    case Part::Stairs:
    case Part::Moonstone: return night;
    case Part::Door: return !unlocked;
    default: return true;
  }
}

Placement platformUnder(Vec3 top) {
  return {top - kUp * (kDeckThickness / 2)};
}

std::vector<physics::BodyDesc> solidsOf(const Fixture& plan, Vec3 top) {
  const Placement middle = middleOf(plan);
  const float length = glm::distance(plan.at, plan.to);
  const auto box = [&](Vec3 size, Vec3 offset, physics::Layers layer) {
    return physics::BodyDesc{.shape = physics::Box{size},
                             .placement = {middle.position + middle.orientation * offset, middle.orientation},
                             .layer = layer};
  };
  const auto deck = [&](float width) {
    return box({width, kDeckThickness, length}, {0, -kDeckThickness / 2, 0}, layer::kDeck);
  };
  const auto rail = [&](float side) {
    return box({0.3F, kRailHeight, length}, {side * kBridgeWidth / 2, kRailHeight / 2, 0}, layer::kPost);
  };
  switch (plan.part) {
    case Part::Plant:
    case Part::Bramble:
    case Part::Door: return {box({kWallThickness, 2 * kWallHeight, length}, Vec3(0), layer::kWall)};
    case Part::Bridge: return {deck(kBridgeWidth), rail(-1), rail(1)};
    case Part::Stairs: return {deck(kStairsWidth)};
    case Part::Statue:
      return {{.shape = physics::Cylinder{kStatueRadius, 4 * kWallHeight}, .placement = {top}, .layer = layer::kWall}};
    case Part::Rock: {
      const float height = std::max(top.y - Sea::kBed, kDeckThickness);
      return {{.shape = physics::Cylinder{kPlatformRadius, height},
               .placement = {top - kUp * (height / 2)},
               .layer = layer::kStone}};
    }
    default:
      return {{.shape = physics::Cylinder{kPlatformRadius, kDeckThickness},
               .placement = platformUnder(top),
               .motion = plan.part == Part::Sunflower ? physics::Motion::Driven : physics::Motion::Fixed,
               .layer = layer::kDeck,
               .collidesWith = layer::kMovers}};
  }
}

}  // namespace

Placement middleOf(const Fixture& fixture) {
  return {(fixture.at + fixture.to) / 2.0F, facing(fixture.to - fixture.at)};
}

FixtureState::FixtureState(const Fixture& fixture)
    : plan_(&fixture), top_(fixture.part == Part::Sunflower ? fixture.to : fixture.at) {}

void FixtureState::tick(physics::PhysicsWorld& simulation, const Player& player, bool night, bool unlocked) {
  if (!isWanted(plan_->part, night, unlocked)) {
    for (const physics::BodyId body : bodies_) simulation.remove(body);
    bodies_.clear();
  } else if (!solid()) {
    appear(simulation, player);
  } else if (plan_->part == Part::Sunflower) {
    grow(simulation, player, night);
  }
}

void FixtureState::restore(physics::PhysicsWorld& simulation, float height) {
  if (plan_->part != Part::Sunflower) return;
  top_.y = height;
  if (solid()) simulation.place(bodies_[0], platformUnder(top_));
}

void FixtureState::appear(physics::PhysicsWorld& simulation, const Player& player) {
  const std::vector<physics::BodyDesc> solids = solidsOf(*plan_, top_);
  for (const physics::BodyDesc& solid : solids) {
    for (const physics::BodyId body : simulation.overlaps(solid.shape, solid.placement, layer::kMovers)) {
      // What is more above a deck than in it is pushed out onto it, which traps nothing. A rail is too low to.
      const Vec3 centre = simulation.placement(body).position;
      const float above = glm::dot(centre - solid.placement.position, solid.placement.up()) - kDeckThickness / 2;
      const bool endsOnTop = solid.layer == layer::kDeck && above > (body == player.id() ? -kMaxLift : 0);
      if (!endsOnTop && solid.layer != layer::kPost) return;
    }
  }
  for (const physics::BodyDesc& solid : solids) bodies_.push_back(simulation.add(solid));
}

void FixtureState::grow(physics::PhysicsWorld& simulation, const Player& player, bool night) {
  const float below = top_.y - player.position().y;
  const bool overHer = glm::distance(onMap(player.position()), onMap(top_)) < kPlatformRadius + player.body().radius &&
                       below > 0 && below < kHeadroom;
  const float max = kSunflowerSpeed * kTickSeconds;
  lastRise_ = std::clamp((night ? plan_->at.y : plan_->to.y) - top_.y, overHer ? 0 : -max, max);
  top_.y += lastRise_;
  simulation.drive(bodies_[0], platformUnder(top_));
}

}  // namespace zygote::mayari
