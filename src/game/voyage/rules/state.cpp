#include "game/voyage/rules/state.hpp"

#include <algorithm>
#include <cassert>

#include "core/hash.hpp"

namespace zygote::voyage {
namespace {

void foldSwimmer(StateHash& hash, const Swimmer& body) {
  hash.add(body.placement, body.previous, body.velocity, body.radius, body.spin, body.stuck, body.wallNormal,
           body.inMucus, body.tail.lastSide, body.tail.sinceStroke, body.tail.interval, body.tail.rhythm);
}

void fold(StateHash& hash, const Player& player) {
  foldSwimmer(hash, player);
  hash.add(player.membrane, player.enzyme, player.mutations.bits(), player.adrift, player.inAcid, player.latched,
           player.rolled, player.shield, player.hidden, player.ramming, player.burn, player.target, player.aim,
           player.sinceShot, player.sinceHurt, player.sinceLeap, player.sinceWhirl, player.damageTaken);
  for (const bool held : player.wasHeld) hash.add(held);
}

void fold(StateHash& hash, const Enemy& enemy) {
  foldSwimmer(hash, enemy);
  hash.add(enemy.id, enemy.species, enemy.health, enemy.fullHealth, enemy.awake, enemy.mode, enemy.attack,
           enemy.modeSeconds, enemy.modeLength, enemy.sinceHurt, enemy.seesPlayer, enemy.sinceSeen, enemy.lastSeen,
           enemy.home, enemy.destination, enemy.lane, enemy.plan, enemy.waypoint, enemy.as<RacerState>().pace,
           enemy.remaining, enemy.as<RacerState>().burn, enemy.as<MacrophageState>().phase);
  for (const WeakPoint& point : enemy.weakPoints) {
    hash.add(point.offset, point.radius, point.health, point.phase, point.open);
  }
}

void fold(StateHash& hash, const Shot& shot) {
  hash.add(shot.id, shot.shooter, shot.position, shot.previous, shot.velocity, shot.radius, shot.damage,
           shot.secondsLeft, shot.target, shot.lastHit, shot.passes);
}

void fold(StateHash& hash, const Pickup& pickup) {
  hash.add(pickup.id, pickup.kind, pickup.mutation, pickup.position, pickup.previous);
}

void fold(StateHash& hash, const CloudCell& cell) {
  hash.add(cell.sphere.centre, cell.sphere.radius, cell.health);
}

void fold(StateHash& hash, Mutation mutation) {
  hash.add(mutation);
}

template <typename Item>
void foldAll(StateHash& hash, const std::vector<Item>& items) {
  hash.add(items.size());
  for (const Item& item : items) fold(hash, item);
}

}  // namespace

const Enemy* findEnemy(const State& state, Id id) {
  const auto found = std::ranges::lower_bound(state.enemies, id, {}, &Enemy::id);
  return found != state.enemies.end() && found->id == id ? &*found : nullptr;
}

std::uint64_t hashOf(const State& state) {
  assert(std::ranges::is_sorted(state.enemies, {}, &Enemy::id));
  StateHash hash;
  hash.add(state.tick, state.seconds, state.outcome, state.defeat, state.ticksSinceOutcome, state.cheated);
  fold(hash, state.player);
  foldAll(hash, state.enemies);
  foldAll(hash, state.shots);
  foldAll(hash, state.pickups);
  foldAll(hash, state.ovum.cloud);
  foldAll(hash, state.offers);
  hash.add(state.ovum.breach, state.race.racers, state.race.place, state.race.finished, state.heart.beats,
           state.heart.phase, state.tutorial.spoken, state.tutorial.lesson, state.tutorial.practice,
           state.tutorial.sinceSpoken, state.remaining, state.progress, state.goalOpen, state.checkpoint,
           state.checkpointSeconds, state.checkpointMutations.bits(), state.checkpointCheated, state.random.state(),
           state.lastId);
  for (const int message : state.tutorial.visited) hash.add(message);
  return hash.value();
}

}  // namespace zygote::voyage
