#include "game/voyage/rules/pickups.hpp"

#include <algorithm>
#include <array>

#include "game/voyage/rules/energy.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::food;

/// Those that help in a race. The leader draws from the first three, and each place behind moves the window on.
Mutation drawLoan(State& state, int rank) {
  constexpr std::array kLoans{Mutation::Shield,     Mutation::SlickCoat, Mutation::SpreadShot,
                              Mutation::HomingShot, Mutation::Ram,       Mutation::TwinTail};
  constexpr std::size_t kWindow = 3;
  const auto first = std::min(static_cast<std::size_t>(std::max(rank - 1, 0)), kLoans.size() - kWindow);
  return kLoans[first + state.random.below(kWindow)];
}

void borrow(const TickContext& tick, const Pickup& pickup) {
  Player& player = tick.player;
  const std::optional<Mutation> named =
      pickup.plan < 0 ? std::nullopt
                      : mutationNamed(tick.level.pickups[static_cast<std::size_t>(pickup.plan)].mutation);
  const Mutation mutation = named ? *named : drawLoan(tick.state, player.rank);
  if (!player.mutations.has(mutation)) player.loan = mutation;
  player.mutations.add(mutation);
  player.loanLeft = pickup.seconds;
  player.shield = 1;
  earnEnergy(tick, tuning::party::kLoanEnergy * static_cast<float>(std::max(player.rank - 1, 0)));
  tick.emit(EventKind::MutationGained, pickup.position, Vec3(0), pickup.seconds).index = static_cast<int>(mutation);
}

void take(const TickContext& tick, const Pickup& pickup) {
  Player& player = tick.player;
  switch (pickup.kind) {
    case PickupKind::Glucose:
      player.membrane = std::min(kFullMembrane, player.membrane + kGlucose * tick.potency(Mutation::Scavenger));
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
      if (pickup.secret != kUncountedSecret) tick.state.secrets |= 1U << static_cast<unsigned>(pickup.secret);
      ++player.gained;
      player.membrane = kFullMembrane;
      earnEnergy(tick, tuning::energy::kSecret);
      tick.emit(EventKind::SecretFound, pickup.position);
      break;
    case PickupKind::Mutation:
      if (pickup.seconds > 0) return borrow(tick, pickup);
      if (player.loan == pickup.mutation) player.loan.reset();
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

/// The nearest player that wants it.
Player* claimantOf(State& state, const Pickup& pickup) {
  Player* nearest = nullptr;
  for (Player& player : state.players) {
    if (!player.isSwimming() || !wants(player, pickup)) continue;
    if (nearest == nullptr ||
        glm::distance(player.position(), pickup.position) < glm::distance(nearest->position(), pickup.position))
      nearest = &player;
  }
  return nearest;
}

void restock(const TickContext& tick) {
  for (Restock& each : tick.state.restocks) {
    each.secondsLeft -= kTickSeconds;
    if (each.secondsLeft <= 0)
      placePickup(tick.state, tick.level.pickups[static_cast<std::size_t>(each.plan)], each.plan);
  }
  std::erase_if(tick.state.restocks, [](const Restock& each) { return each.secondsLeft <= 0; });
}

}  // namespace

void placePickup(State& state, const PickupSpawn& plan, int index) {
  if (state.isParty() && plan.kind == PickupKind::Secret) return;
  if (state.pickups.size() >= tuning::kMaxPickups) return;
  Pickup pickup{++state.lastId, plan.kind, Mutation{}, plan.position, plan.position, plan.secret, plan.seconds};
  if (state.isParty() && plan.kind == PickupKind::Mutation && plan.seconds == 0)
    pickup.seconds = tuning::party::kLoanSeconds;
  if (state.isParty() || pickup.seconds > 0) pickup.plan = index;
  if (plan.kind == PickupKind::Mutation && pickup.seconds == 0) {
    MutationSet taken = state.person().mutations;
    for (const Pickup& other : state.pickups) {
      if (other.kind == PickupKind::Mutation && other.seconds == 0) taken.add(other.mutation);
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
  for (Pickup& pickup : tick.state.pickups) {
    pickup.previous = pickup.position;
    Player* claimant = tick.playing() ? claimantOf(tick.state, pickup) : nullptr;
    if (claimant == nullptr) continue;
    const Player& player = *claimant;
    pull(tick.with(*claimant), pickup);
    if (sweepSpheres({player.previous.position, kReach}, player.motion(), {pickup.previous, 0},
                     pickup.position - pickup.previous)) {
      take(tick.with(*claimant), pickup);
      if (pickup.plan >= 0) tick.state.restocks.push_back({pickup.plan, tuning::party::kRestock});
      pickup.id = kNoId;
    }
  }
  std::erase_if(tick.state.pickups, [](const Pickup& pickup) { return pickup.id == kNoId; });
  restock(tick);
}

void repayLoan(Player& player) {
  if (player.loan) player.mutations.remove(*player.loan);
  player.loan.reset();
  player.loanLeft = 0;
}

bool wants(const Player& player, const Pickup& pickup) {
  if (pickup.seconds > 0) return player.loanLeft == 0;
  if (player.rival) return false;
  switch (pickup.kind) {
    case PickupKind::Glucose: return player.membrane < kFullMembrane;
    case PickupKind::Zinc: return player.enzyme < kFullEnzyme;
    case PickupKind::Mutation:
    case PickupKind::Atp:
    case PickupKind::Secret: break;
  }
  return true;
}

}  // namespace zygote::voyage
