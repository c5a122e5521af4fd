#include "game/voyage/rules/pickups.hpp"

#include <algorithm>

#include "game/voyage/rules/energy.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::food;

void take(const TickContext& tick, const Pickup& pickup) {
  Player& player = tick.player;
  switch (pickup.kind) {
    case PickupKind::Glucose:
      player.membrane = std::min(kFullMembrane, player.membrane + kGlucose);
      tick.emit(EventKind::GlucoseEaten, pickup.position);
      break;
    case PickupKind::Zinc:
      player.enzyme = std::min(kFullEnzyme, player.enzyme + kZinc);
      tick.emit(EventKind::ZincEaten, pickup.position);
      break;
    case PickupKind::Atp:
      earnEnergy(tick, tuning::energy::kAtp);
      tick.emit(EventKind::AtpEaten, pickup.position);
      break;
    case PickupKind::Secret:
      tick.state.secrets |= 1U << static_cast<unsigned>(pickup.secret);
      ++player.gained;
      player.membrane = kFullMembrane;
      earnEnergy(tick, tuning::energy::kSecret);
      tick.emit(EventKind::SecretFound, pickup.position);
      break;
    case PickupKind::Mutation:
      player.mutations.add(pickup.mutation);
      tick.emit(EventKind::MutationGained, pickup.position).index = static_cast<int>(pickup.mutation);
      break;
  }
}

void pull(const TickContext& tick, Pickup& pickup) {
  const bool scavenged =
      tick.has(Mutation::Scavenger) && pickup.kind != PickupKind::Mutation && pickup.kind != PickupKind::Secret;
  const Vec3 target = tick.player.position();
  const float distance = glm::distance(pickup.position, target);
  if (distance > (scavenged ? tuning::mutated::kScavengeRange : kPullRange)) return;
  if (!inSight(tick.world(), pickup.position, target)) return;
  const float speed = scavenged ? tuning::mutated::kScavengeSpeed : kPullSpeed;
  pickup.position += directionOr(target - pickup.position, Vec3(0)) * std::min(distance, speed * kTickSeconds);
}

}  // namespace

void placePickup(State& state, const PickupSpawn& plan) {
  if (state.pickups.size() >= tuning::kMaxPickups) return;
  Pickup pickup{++state.lastId, plan.kind, Mutation{}, plan.position, plan.position, plan.secret};
  if (plan.kind == PickupKind::Mutation) {
    MutationSet taken = state.person().mutations;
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

void dropFood(const TickContext& tick, PickupKind kind, Vec3 position) {
  placePickup(tick.state, {kind, position, ""});
}

void tickPickups(const TickContext& tick) {
  const Player& player = tick.player;
  for (Pickup& pickup : tick.state.pickups) {
    pickup.previous = pickup.position;
    if (!tick.playing() || !wants(player, pickup.kind)) continue;
    pull(tick, pickup);
    if (sweepSpheres({player.previous.position, kReach}, player.motion(), {pickup.previous, 0},
                     pickup.position - pickup.previous)) {
      take(tick, pickup);
      pickup.id = kNoId;
    }
  }
  std::erase_if(tick.state.pickups, [](const Pickup& pickup) { return pickup.id == kNoId; });
}

bool wants(const Player& player, PickupKind kind) {
  if (player.rival) return false;
  switch (kind) {
    case PickupKind::Glucose: return player.membrane < kFullMembrane;
    case PickupKind::Zinc: return player.enzyme < kFullEnzyme;
    case PickupKind::Mutation:
    case PickupKind::Atp:
    case PickupKind::Secret: break;
  }
  return true;
}

}  // namespace zygote::voyage
