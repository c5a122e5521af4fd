#include "game/voyage/rules/simulation.hpp"

#include <fmt/format.h>

#include "game/voyage/endless/loadout.hpp"
#include "game/voyage/endless/run_rules.hpp"
#include "game/voyage/rules/carried.hpp"
#include "game/voyage/rules/contacts.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/initial_state.hpp"
#include "game/voyage/rules/machinery.hpp"
#include "game/voyage/rules/objectives.hpp"
#include "game/voyage/rules/ovum.hpp"
#include "game/voyage/rules/pickups.hpp"
#include "game/voyage/rules/player.hpp"
#include "game/voyage/rules/shots.hpp"
#include "game/voyage/rules/weapon.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

void checkRange(Vec3 point) {
  if (!glm::all(glm::lessThanEqual(glm::abs(point), Vec3(tuning::kMaxCoordinate)))) {
    throw Error(fmt::format("each coordinate must be from -{0:.0f} to {0:.0f}", tuning::kMaxCoordinate));
  }
}

}  // namespace

Simulation::Simulation(std::shared_ptr<const Level> level, StartState start, int rules)
    : level_(std::move(level)), start_(std::move(start)), state_(initialState(*level_, start_, rules)) {}

void Simulation::tick(const Input& input, const GameOptions& options, std::span<const Input> others) {
  events_.clear();
  const TickContext tick{*level_, options, state_, state_.person(), events_, neighbours_, newborn_};
  const auto inputOf = [&](std::size_t player) {
    return player == 0 ? input : player <= others.size() ? others[player - 1] : Input();
  };
  ++state_.tick;
  if (tick.playing()) {
    state_.seconds = start_.levelSeconds + static_cast<double>(state_.tick) / kTicksPerSecond;
    state_.cheated = state_.cheated || options.god || !options.collideWithCave;
  } else {
    ++state_.ticksSinceOutcome;
  }

  // Bodies move, then meet, and only then is anything decided by where they are.
  tickHeart(tick);
  tickMechanisms(tick);
  for (std::size_t player = 0; player < state_.players.size(); ++player) tickPlayer(tick.with(player), inputOf(player));
  tickEnemies(tick);
  tickContacts(tick);
  tickOvum(tick);
  for (std::size_t player = 0; player < state_.players.size(); ++player) {
    if (tick.playing() && state_.players[player].isSwimming()) tickWeapon(tick.with(player), inputOf(player));
    state_.players[player].lastInput = inputOf(player);
  }
  tickShots(tick);
  meetMechanisms(tick);
  tickPickups(tick);
  if (tick.playing()) tickObjectives(tick);
  endless::tickRun(tick);
  if (tick.playing() && !state_.isParty()) tickTutorial(tick, input);

  std::erase_if(state_.enemies, [](const Enemy& enemy) { return enemy.health <= 0; });
  for (Enemy& enemy : newborn_) addEnemy(state_, std::move(enemy));
  newborn_.clear();
}

StartState Simulation::checkpoint() const {
  if (state_.run) return endless::placeToResume(state_, start_);
  StartState start = start_;
  // From a checkpoint, a race that has been lost would be lost again.
  const bool afresh = state_.defeat == Defeat::Outraced && level_->rivals > 0;
  writeSnapshot(afresh ? Snapshot{.mutations = readBaggage(start_).front().mutations} : state_.atCheckpoint, start);
  start.checkpoint = afresh ? 0 : state_.checkpoint;
  return start;
}

std::optional<StartState> Simulation::next(std::size_t offer) const {
  if (state_.outcome != Outcome::Won || level_->next.empty() || (state_.isParty() && !start_.cup)) return std::nullopt;
  if (state_.run) return endless::nextCave(state_, totalSeconds(), offer);
  std::vector<Baggage> baggage = readBaggage(start_);
  for (std::size_t index = 0; index < state_.players.size(); ++index) {
    const Player& player = state_.players[index];
    baggage[index] = {player.mutations, player.points + player.gained};
  }
  if (!state_.offers.empty()) baggage.front().mutations.add(state_.offers.at(offer));
  StartState start;
  start.level = level_->next;
  start.seed = start_.seed;
  start.cup = start_.cup;
  start.seats = start_.seats;
  writeBaggage(baggage, start);
  start.earlierSeconds = totalSeconds();
  return start;
}

void Simulation::choose(std::size_t offer) {
  if (state_.run) return endless::chooseGift(state_, offer);
  if (state_.offers.empty()) throw Error("no mutation is on offer");
  if (offer >= state_.offers.size()) throw Error(fmt::format("choose from 1 to {}", state_.offers.size()));
  state_.person().mutations.add(state_.offers[offer]);
  state_.offers.clear();
}

void Simulation::teleport(Vec3 position) {
  checkRange(position);
  Player& player = state_.players[selected_];
  player.place({position, player.placement.orientation});
  player.spin = Vec3(0);
  player.stuck = false;
  player.adrift = true;
  for (Enemy& enemy : state_.enemies) {
    enemy.seesPlayer = false;
    if (enemy.mode == Mode::Latched && enemy.quarry == selected_) enemy.place({position, enemy.placement.orientation});
  }
  state_.cheated = true;
}

void Simulation::face(Vec3 direction) {
  // Scaled first, so that neither a tiny nor a huge direction is lost in its square.
  const float largest = std::max({std::abs(direction.x), std::abs(direction.y), std::abs(direction.z)});
  if (!std::isnormal(largest)) throw Error("that is no direction to face");
  Player& player = state_.players[selected_];
  player.placement.orientation = player.previous.orientation = facing(direction / largest);
  player.spin = Vec3(0);
  player.aim = player.forward();
  state_.cheated = true;
}

void Simulation::spawn(Species species, Vec3 position) {
  checkRange(position);
  if (state_.enemies.size() >= tuning::kMaxEnemies) {
    throw Error(fmt::format("there can be no more than {} enemies", tuning::kMaxEnemies));
  }
  const std::optional<Vec3> room = nearestRoom(*level_->world, {position, statsOf(state_, species).radius});
  if (!room) throw Error("the cave has no room for it");
  Enemy enemy = makeEnemy(state_, {species}, *room);
  enemy.remaining = remainingFrom(*level_, *room, level_->length);
  addEnemy(state_, std::move(enemy));
  state_.cheated = true;
}

void Simulation::spawn(PickupKind kind, Vec3 position) {
  checkRange(position);
  if (state_.pickups.size() >= tuning::kMaxPickups) {
    throw Error(fmt::format("there can be no more than {} pickups", tuning::kMaxPickups));
  }
  if (kind == PickupKind::Mutation && state_.run) throw Error("in Endless, mutations come only as gifts: use give");
  if (kind == PickupKind::Secret && (state_.run || state_.isParty())) throw Error("Endless and races have no secrets");
  const std::optional<Vec3> room = nearestRoom(*level_->world, {position, state_.person().radius});
  if (!room) throw Error("the cave has no room for it");
  placePickup(state_, {.kind = kind, .position = *room, .secret = kind == PickupKind::Secret ? kUncountedSecret : 0});
  state_.cheated = true;
}

void Simulation::give(Mutation mutation) {
  if (state_.outcome != Outcome::Playing) throw Error("the level is over");
  Player& player = state_.players[selected_];
  if (state_.run) {
    endless::Loadout& loadout = state_.run->loadout;
    loadout = endless::withRankOf(loadout, mutation);
    player.mutations = endless::mutationsOf(loadout);
  } else {
    if (player.loan == mutation) player.loan.reset();
    player.mutations.add(mutation);
  }
  state_.cheated = true;
}

void Simulation::killAll() {
  state_.enemies.clear();
  std::erase_if(state_.shots, [](const Shot& shot) { return shot.shooter != Shooter::Player; });
  for (Player& player : state_.players) {
    player.latched = 0;
    player.target = kNoId;
  }
  state_.cheated = true;
}

}  // namespace zygote::voyage
