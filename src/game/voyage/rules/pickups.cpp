#include "game/voyage/rules/pickups.hpp"

#include <algorithm>

#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::food;

void take(const Step& step, const Pickup& pickup) {
  Player& player = step.state.player;
  switch (pickup.kind) {
    case PickupKind::Glucose:
      player.membrane = std::min(kFullMembrane, player.membrane + kGlucose);
      step.tell(Happening::GlucoseEaten, pickup.position);
      break;
    case PickupKind::Zinc:
      player.enzyme = std::min(kFullEnzyme, player.enzyme + kZinc);
      step.tell(Happening::ZincEaten, pickup.position);
      break;
    case PickupKind::Mutation:
      player.mutations.add(pickup.mutation);
      step.tell(Happening::MutationGained, pickup.position).index = static_cast<int>(pickup.mutation);
      break;
  }
}

void pull(const Step& step, Pickup& pickup) {
  const bool scavenged = step.has(Mutation::Scavenger) && pickup.kind != PickupKind::Mutation;
  const Vec3 target = step.state.player.position();
  const float distance = glm::distance(pickup.position, target);
  if (distance > (scavenged ? tuning::mutated::kScavengeRange : kPullRange)) return;
  if (!inSight(step.world(), pickup.position, target)) return;
  const float speed = scavenged ? tuning::mutated::kScavengeSpeed : kPullSpeed;
  pickup.position += directionOr(target - pickup.position, Vec3(0)) * std::min(distance, speed * kTickSeconds);
}

}  // namespace

void placePickup(State& state, const PickupPlan& plan) {
  if (state.pickups.size() >= tuning::kMostPickups) return;
  Pickup pickup{++state.lastId, plan.kind, Mutation{}, plan.position, plan.position};
  if (plan.kind == PickupKind::Mutation) {
    MutationSet taken = state.player.mutations;
    for (const Pickup& other : state.pickups) {
      if (other.kind == PickupKind::Mutation) taken.add(other.mutation);
    }
    const std::optional<Mutation> named = mutationNamed(plan.mutation);
    const std::vector<Mutation> others = taken.missing();
    if (named && !taken.has(*named)) {
      pickup.mutation = *named;
    } else if (others.empty()) {
      pickup.kind = PickupKind::Glucose;
    } else {
      pickup.mutation = others[state.random.below(others.size())];
    }
  }
  state.pickups.push_back(pickup);
}

void dropFood(const Step& step, PickupKind kind, Vec3 position) {
  placePickup(step.state, {kind, position, ""});
}

void tickPickups(const Step& step) {
  const Player& player = step.state.player;
  for (Pickup& pickup : step.state.pickups) {
    pickup.previous = pickup.position;
    if (!step.playing() || !wants(player, pickup.kind)) continue;
    pull(step, pickup);
    if (sweepSpheres({player.previous.position, kReach}, player.motion(), {pickup.previous, 0},
                     pickup.position - pickup.previous)) {
      take(step, pickup);
      pickup.id = kNoId;
    }
  }
  std::erase_if(step.state.pickups, [](const Pickup& pickup) { return pickup.id == kNoId; });
}

bool wants(const Player& player, PickupKind kind) {
  switch (kind) {
    case PickupKind::Glucose: return player.membrane < kFullMembrane;
    case PickupKind::Zinc: return player.enzyme < kFullEnzyme;
    case PickupKind::Mutation: break;
  }
  return true;
}

}  // namespace zygote::voyage
