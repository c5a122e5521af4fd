#include "game/voyage/rules/state.hpp"

#include <algorithm>
#include <cassert>
#include <span>

#include "core/hash.hpp"
#include "game/voyage/endless/run_rules.hpp"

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
  const Drive& drive = player.drive;
  hash.add(drive.energy, drive.streak, drive.lastBeat, drive.skimming, drive.drafting, drive.dashLeft, drive.dodgeLeft,
           drive.dodgeSide);
  hash.add(player.status, player.sinceStatus, player.inJet, player.snared, player.lastHarm.kind, player.lastHarm.index,
           player.remaining, player.progress, player.rank, player.glands, player.points, player.gained, player.handicap,
           player.loan.value_or(Mutation{}), player.loanLeft);
  for (const float amount : player.lastInput.amounts) hash.add(amount);
}

void fold(StateHash& hash, const Enemy& enemy) {
  foldSwimmer(hash, enemy);
  hash.add(enemy.id, enemy.species, enemy.health, enemy.fullHealth, enemy.active, enemy.mode, enemy.attack,
           enemy.modeSeconds, enemy.modeLength, enemy.sinceHurt, enemy.seesPlayer, enemy.sinceSeen, enemy.lastSeen,
           enemy.home, enemy.destination, enemy.lane, enemy.plan, enemy.waypoint, enemy.as<RacerState>().pace,
           enemy.remaining, enemy.as<RacerState>().burn, enemy.as<BossState>().phase, enemy.as<CasterState>().swarm,
           enemy.quarry, enemy.alarm);
  for (const WeakPoint& point : enemy.weakPoints) {
    hash.add(point.offset, point.radius, point.health, point.phase, point.open);
  }
}

void fold(StateHash& hash, const Shot& shot) {
  hash.add(shot.id, shot.shooter, shot.position, shot.previous, shot.velocity, shot.radius, shot.damage,
           shot.secondsLeft, shot.target, shot.lastHit, shot.passes, shot.player, shot.source);
}

void fold(StateHash& hash, const Pickup& pickup) {
  hash.add(pickup.id, pickup.kind, pickup.mutation, pickup.position, pickup.previous, pickup.secret, pickup.seconds,
           pickup.plan);
}

void fold(StateHash& hash, const CloudCell& cell) {
  hash.add(cell.sphere.centre, cell.sphere.radius, cell.health);
}

void fold(StateHash& hash, Mutation mutation) {
  hash.add(mutation);
}

void fold(StateHash& hash, const Pick& pick) {
  hash.add(pick.player, pick.mutation);
}

void fold(StateHash& hash, const Mechanisms& mechanisms) {
  for (const std::optional<double>& start : mechanisms.moverStarts) hash.add(start.value_or(-1));
  for (const BarrierState& barrier : mechanisms.barriers) hash.add(barrier.open, barrier.wear, barrier.sinceBurst);
  for (const float lit : mechanisms.lamps) hash.add(lit);
  for (const float weight : mechanisms.phases) hash.add(weight);
  hash.add(mechanisms.tide.has_value(), mechanisms.tide.value_or(0));
}

void fold(StateHash& hash, const Snapshot& snapshot) {
  hash.add(snapshot.seconds, snapshot.mutations.bits(), snapshot.cheated, snapshot.secrets, snapshot.damageTaken);
  for (const Snapshot::Racer& racer : snapshot.racers)
    hash.add(racer.position, racer.glands, racer.gained, racer.finishedAs);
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

std::size_t nearestPerson(const State& state, Vec3 point) {
  const std::span persons(state.players.data(), state.persons);
  const auto remoteness = [point](const Player& person) {
    return std::pair(!person.isSwimming(), glm::distance(person.position(), point));
  };
  return static_cast<std::size_t>(std::ranges::min_element(persons, {}, remoteness) - persons.begin());
}

const Enemy* findBoss(const State& state) {
  const auto found =
      std::ranges::find_if(state.enemies, [](const Enemy& enemy) { return isBoss(enemy.species) && enemy.health > 0; });
  return found != state.enemies.end() ? &*found : nullptr;
}

std::uint64_t hashOf(const State& state) {
  assert(std::ranges::is_sorted(state.enemies, {}, &Enemy::id));
  StateHash hash;
  hash.add(state.rules, state.tick, state.seconds, state.outcome, state.defeat, state.ticksSinceOutcome, state.cheated);
  foldAll(hash, state.players);
  foldAll(hash, state.enemies);
  foldAll(hash, state.shots);
  foldAll(hash, state.pickups);
  foldAll(hash, state.ovum.cloud);
  foldAll(hash, state.offers);
  foldAll(hash, state.picks);
  fold(hash, state.mechanisms);
  fold(hash, state.atCheckpoint);
  for (const Restock& restock : state.restocks) hash.add(restock.plan, restock.secondsLeft);
  hash.add(state.persons, state.race.endsAt.value_or(0));
  for (const Vec3 spot : state.ovum.thinSpots) hash.add(spot);
  hash.add(state.ovum.breach, state.race.racers, state.race.finished, state.heart.beats, state.heart.phase,
           state.tutorial.spoken, state.tutorial.lesson, state.tutorial.practice, state.tutorial.sinceSpoken,
           state.secrets, state.goalOpen, state.checkpoint, state.random.state(), state.lastId);
  for (const int message : state.tutorial.visited) hash.add(message);
  if (state.run) endless::foldRun(hash, *state.run);
  return hash.value();
}

}  // namespace zygote::voyage
