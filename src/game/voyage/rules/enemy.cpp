#include "game/voyage/rules/enemy.hpp"

#include <algorithm>
#include <limits>

#include "game/voyage/rules/pickups.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/swimming.hpp"
#include "game/voyage/rules/water.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::enemy;

constexpr float kStrollRadius = 5;
constexpr float kStrollRate = 0.3F;

bool canSeePlayer(const TickContext& tick, const Enemy& enemy) {
  const Player& player = tick.player;
  const Vec3 offset = player.position() - enemy.position();
  const float distance = glm::length(offset);
  const bool idle = enemy.mode == Mode::Idle;
  const float hidden = isBoss(enemy.species) ? 0 : player.hidden;
  const float range = statsOf(tick.state, enemy.species).sight * (idle ? 1 : kAlertSight) *
                      glm::mix(1.0F, tuning::mutated::kHiddenSight, hidden);
  if (!tick.playing() || !player.isSwimming() || distance > range) return false;
  if (idle && enemy.species == Species::Neutrophil && distance > tuning::neutrophil::kFeelRange &&
      angleBetween(enemy.forward(), offset / distance) > tuning::neutrophil::kViewAngle) {
    return false;
  }
  return inSight(tick.world(), enemy.position(), player.position());
}

/// A boss and its brood want only a person. Any other takes the nearest, but does not turn aside in mid-attack.
void pickQuarry(const State& state, Enemy& enemy) {
  const bool committed = enemy.mode == Mode::WindUp || enemy.mode == Mode::Strike || enemy.mode == Mode::Latched;
  if (committed) return;
  if (enemy.isDormant() || isBoss(enemy.species) || enemy.as<CasterState>().swarm != kNoId) {
    enemy.quarry = nearestPerson(state, enemy.position());
    return;
  }
  float nearest = std::numeric_limits<float>::max();
  for (std::size_t index = 0; index < state.players.size(); ++index) {
    const Player& player = state.players[index];
    const float distance = glm::distance(player.position(), enemy.position()) * (player.rival ? kRivalRemoteness : 1);
    if (!player.isSwimming() || distance >= nearest) continue;
    nearest = distance;
    enemy.quarry = index;
  }
}

/// Enemies take turns to look, which spreads the cost over the ticks and their reactions over a moment.
void look(const TickContext& tick, Enemy& enemy) {
  if ((tick.state.tick + enemy.id) % kLookTicks == 0) enemy.seesPlayer = canSeePlayer(tick, enemy);
  enemy.sinceSeen = enemy.seesPlayer ? 0 : enemy.sinceSeen + kTickSeconds;
  if (enemy.seesPlayer) enemy.lastSeen = tick.player.position();
}

void act(const TickContext& tick, Enemy& enemy) {
  if (enemy.isDormant()) return tickDormant(tick, enemy);
  look(tick, enemy);
  switch (enemy.species) {
    case Species::Fighter: return tickFighter(tick, enemy);
    case Species::Racer: return tickRacer(tick, enemy);
    case Species::Neutrophil: return tickNeutrophil(tick, enemy);
    case Species::Antibody: return tickAntibody(tick, enemy);
    case Species::Macrophage: return tickMacrophage(tick, enemy);
    case Species::Caster: return tickCaster(tick, enemy);
    case Species::Swarm: return tickSwarm(tick, enemy);
  }
}

const std::vector<Vec3>* patrolOf(const TickContext& tick, const Enemy& enemy) {
  if (enemy.plan < 0) return nullptr;
  const std::vector<Vec3>& patrol = tick.level.enemies[static_cast<std::size_t>(enemy.plan)].patrol;
  return patrol.empty() ? nullptr : &patrol;
}

}  // namespace

const tuning::SpeciesStats& statsOf(const State& state, Species species) {
  return tuning::enemyTuning(state.rules).stats[static_cast<std::size_t>(species)];
}

Enemy makeEnemy(State& state, const EnemySpawn& plan, Vec3 position) {
  const Species species = plan.species;
  Random& random = state.random;
  Enemy enemy;
  enemy.species = species;
  enemy.radius = statsOf(state, species).radius * plan.size;
  enemy.health = enemy.fullHealth = statsOf(state, species).health;
  if (plan.repose != Repose::Awake) enemy.mode = plan.repose == Repose::Asleep ? Mode::Asleep : Mode::Lurk;
  enemy.place({position, strict::angleAxis(random.between(0, kTau), kUp)});
  enemy.home = enemy.destination = position;
  enemy.lane = random.inBall();
  if (species == Species::Racer) {
    enemy.mode = Mode::Race;
    enemy.own = RacerState{.pace = (1 + random.between(-1, 1) * tuning::racer::kPaceSpread) * plan.pace};
  }
  if (species == Species::Macrophage) growMacrophagePoints(enemy, plan.toughness);
  if (species == Species::Swarm) growSwarmPoints(enemy, plan.toughness);
  return enemy;
}

bool addEnemy(State& state, Enemy enemy) {
  if (state.enemies.size() >= tuning::kMaxEnemies) return false;
  enemy.id = ++state.lastId;
  if (enemy.species == Species::Racer) {
    if (state.race.racers == 0) state.race.racers = state.person().rank = 1;
    ++state.race.racers;
    state.person().rank += enemy.remaining < state.person().remaining ? 1 : 0;
  }
  state.enemies.push_back(std::move(enemy));
  return true;
}

void tickEnemies(const TickContext& tick) {
  for (Enemy& enemy : tick.state.enemies) {
    enemy.previous = enemy.placement;
    enemy.active =
        enemy.species == Species::Racer || enemy.mode == Mode::Latched ||
        glm::distance(enemy.position(), tick.state.players[nearestPerson(tick.state, enemy.position())].position()) <
            kWakeRange;
    if (!enemy.active || enemy.health <= 0) continue;
    enemy.modeSeconds += kTickSeconds;
    enemy.sinceHurt += kTickSeconds;
    if ((tick.state.tick + enemy.id) % kLookTicks == 0) pickQuarry(tick.state, enemy);
    act(tick.with(enemy.quarry), enemy);
  }
}

void setMode(Enemy& enemy, Mode mode, float seconds) {
  enemy.mode = mode;
  enemy.modeSeconds = 0;
  enemy.modeLength = seconds;
}

void windUp(const TickContext& tick, Enemy& enemy, Attack attack, float seconds) {
  setMode(enemy, Mode::WindUp, seconds * tick.difficulty().warning);
  enemy.attack = attack;
  tick.emit(EventKind::EnemyWoundUp, enemy, enemy.modeLength).index = static_cast<int>(attack);
}

void strike(const TickContext& tick, Enemy& enemy, float seconds) {
  setMode(enemy, Mode::Strike, seconds);
  tick.emit(EventKind::EnemyStruck, enemy, seconds).index = static_cast<int>(enemy.attack);
}

void beginHunt(const TickContext& tick, Enemy& enemy) {
  const bool surprised = enemy.mode == Mode::Idle;
  setMode(enemy, Mode::Hunt);
  if (!surprised) return;
  tick.emit(EventKind::EnemyNoticed, enemy);
  if (enemy.species == Species::Neutrophil) callHunters(tick, enemy);
}

void provoke(const TickContext& tick, Enemy& enemy) {
  enemy.lastSeen = tick.player.position();
  enemy.sinceSeen = 0;
  if (enemy.species == Species::Racer) {
    setMode(enemy, Mode::Recover, tuning::racer::kStun);
  } else if (enemy.isDormant()) {
    rouse(tick, enemy);
  } else if (enemy.mode == Mode::Idle || enemy.mode == Mode::Search) {
    beginHunt(tick, enemy);
  }
}

void callHunters(const TickContext& tick, const Enemy& caller) {
  tick.emit(EventKind::EnemyCalled, caller, kCallRange);
  for (Enemy& hunter : tick.state.enemies) {
    if (hunter.species != Species::Neutrophil || (hunter.mode != Mode::Idle && hunter.mode != Mode::Search)) continue;
    if (glm::distance(hunter.position(), caller.position()) > kCallRange) continue;
    hunter.lastSeen = tick.player.position();
    setMode(hunter, Mode::Search, tuning::neutrophil::kSearch);
  }
}

Vec3 leadPlayer(const TickContext& tick, Vec3 from, float speed) {
  const Player& player = tick.player;
  return interceptPoint(from, speed, player.position(), player.motion() * (tick.difficulty().lead / kTickSeconds));
}

Vec3 strollTarget(const TickContext& tick, Enemy& enemy) {
  if (const std::vector<Vec3>* patrol = patrolOf(tick, enemy)) {
    const Vec3 place = (*patrol)[static_cast<std::size_t>(enemy.waypoint) % patrol->size()];
    if (glm::distance(enemy.position(), place) < kArrival + enemy.radius) ++enemy.waypoint;
    return place;
  }
  // Those of one plan keep in step, so that a shoal stays together.
  const float angle = static_cast<float>(tick.state.tick) * kTickSeconds * kStrollRate + static_cast<float>(enemy.plan);
  return enemy.home + Vec3(strict::cos(angle), strict::sin(2 * angle) / 4, strict::sin(angle)) * kStrollRadius;
}

void giveUp(const TickContext& tick, Enemy& enemy) {
  setMode(enemy, Mode::Idle);
  if (const std::vector<Vec3>* patrol = patrolOf(tick, enemy)) {
    const auto seen =
        std::ranges::find_if(*patrol, [&](Vec3 place) { return inSight(tick.world(), enemy.position(), place); });
    enemy.waypoint = static_cast<int>(seen - patrol->begin());
    if (seen != patrol->end()) return;
    enemy.plan = -1;
  }
  if (!inSight(tick.world(), enemy.position(), enemy.home)) enemy.home = enemy.position();
}

Vec3 currentOn(const TickContext& tick, const Enemy& enemy) {
  if (tick.level.current == 0 || enemy.mode == Mode::Idle || isBoss(enemy.species)) return Vec3(0);
  return flowAt(tick.level, tick.state.heart, enemy.position(), 0);
}

void crawl(const TickContext& tick, Enemy& enemy, Vec3 velocity, float easingRate) {
  enemy.velocity = glm::mix(enemy.velocity, velocity, easingRate * kTickSeconds);
  const Vec3 motion = (enemy.velocity + currentOn(tick, enemy)) * kTickSeconds;
  const Moved moved = moveBody(tick.world(), enemy.sphere(), motion, WallResponse::Slide);
  enemy.placement.position = moved.position;
  if (!moved.contact) return;
  enemy.wallNormal = moved.contact->normal;
  enemy.velocity -= enemy.wallNormal * std::min(0.0F, glm::dot(enemy.velocity, enemy.wallNormal));
}

void turnEnemy(Enemy& enemy, Vec3 toward, float rate) {
  enemy.placement.orientation = turnToward(enemy.placement.orientation, toward - enemy.position(), rate * kTickSeconds);
}

void steerLunge(const TickContext& tick, Enemy& enemy) {
  const float rate = tick.enemyTuning().lungeSteering * tick.difficulty().lead;
  const bool inFront = glm::dot(tick.player.position() - enemy.position(), enemy.forward()) > 0;
  if (rate > 0 && inFront) turnEnemy(enemy, leadPlayer(tick, enemy.position(), tuning::neutrophil::kLungeSpeed), rate);
}

bool advancePhase(const TickContext& tick, Enemy& boss) {
  const int phase = boss.as<BossState>().phase;
  const bool spent = std::ranges::none_of(
      boss.weakPoints, [phase](const WeakPoint& point) { return point.phase == phase && point.health > 0; });
  if (!spent || phase == kBossPhases - 1) return false;
  boss.own = BossState{phase + 1};
  boss.waypoint = 0;
  boss.attack = Attack::Shoot;
  setMode(boss, Mode::Recover, 2 * tuning::macrophage::kRecover);
  tick.emit(EventKind::PhaseBegan, boss).index = phase + 1;
  for (const PickupKind kind : {PickupKind::Glucose, PickupKind::Zinc}) {
    const Vec3 toward = boss.lastSeen - boss.position() + tick.state.random.inBall() * boss.radius;
    const Vec3 toss =
        directionOr(toward, kUp) * (tuning::macrophage::kStandOff - tuning::food::kReach + bulkOf(tick.state, boss));
    dropFood(tick, kind, moveBody(tick.world(), {boss.position(), 2}, toss, WallResponse::Stop).position);
  }
  return true;
}

float bulkOf(const State& state, const Enemy& boss) {
  return boss.radius - statsOf(state, Species::Macrophage).radius;
}

}  // namespace zygote::voyage
