#include "game/voyage/rules/enemy.hpp"

#include <algorithm>

#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/swimming.hpp"
#include "game/voyage/rules/water.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::enemy;

constexpr float kStrollRadius = 5;
constexpr float kStrollRate = 0.3F;

bool canSeePlayer(const TickContext& tick, const Enemy& enemy) {
  const Player& player = tick.state.player;
  const Vec3 offset = player.position() - enemy.position();
  const float distance = glm::length(offset);
  const bool idle = enemy.mode == Mode::Idle;
  const float hidden = enemy.species == Species::Macrophage ? 0 : player.hidden;
  const float range =
      statsOf(enemy.species).sight * (idle ? 1 : kAlertSight) * glm::mix(1.0F, tuning::mutated::kHiddenSight, hidden);
  if (!tick.playing() || distance > range) return false;
  if (idle && enemy.species == Species::Neutrophil && distance > tuning::neutrophil::kFeelRange &&
      angleBetween(enemy.forward(), offset / distance) > tuning::neutrophil::kViewAngle) {
    return false;
  }
  return inSight(tick.world(), enemy.position(), player.position());
}

/// Enemies take turns to look, which spreads the cost over the ticks and their reactions over a moment.
void look(const TickContext& tick, Enemy& enemy) {
  if ((tick.state.tick + enemy.id) % kLookTicks == 0) enemy.seesPlayer = canSeePlayer(tick, enemy);
  enemy.sinceSeen = enemy.seesPlayer ? 0 : enemy.sinceSeen + kTickSeconds;
  if (enemy.seesPlayer) enemy.lastSeen = tick.state.player.position();
}

const std::vector<Vec3>* patrolOf(const TickContext& tick, const Enemy& enemy) {
  if (enemy.plan < 0) return nullptr;
  const std::vector<Vec3>& patrol = tick.level.enemies[static_cast<std::size_t>(enemy.plan)].patrol;
  return patrol.empty() ? nullptr : &patrol;
}

}  // namespace

const tuning::SpeciesStats& statsOf(Species species) {
  return tuning::kSpeciesStats[static_cast<std::size_t>(species)];
}

Enemy makeEnemy(Species species, Vec3 position, Random& random) {
  Enemy enemy;
  enemy.species = species;
  enemy.radius = statsOf(species).radius;
  enemy.health = enemy.fullHealth = statsOf(species).health;
  enemy.place({position, strict::angleAxis(random.between(0, kTau), kUp)});
  enemy.home = enemy.destination = position;
  enemy.lane = random.inBall();
  if (species == Species::Racer) {
    enemy.mode = Mode::Race;
    enemy.own = RacerState{.pace = 1 + random.between(-1, 1) * tuning::racer::kPaceSpread};
  }
  if (species == Species::Macrophage) growWeakPoints(enemy);
  return enemy;
}

bool addEnemy(State& state, Enemy enemy) {
  if (state.enemies.size() >= tuning::kMaxEnemies) return false;
  enemy.id = ++state.lastId;
  if (enemy.species == Species::Racer) {
    if (state.race.racers == 0) state.race = {1, 1, 0};
    ++state.race.racers;
    state.race.place += enemy.remaining < state.remaining ? 1 : 0;
  }
  state.enemies.push_back(std::move(enemy));
  return true;
}

void tickEnemies(const TickContext& tick) {
  for (Enemy& enemy : tick.state.enemies) {
    enemy.previous = enemy.placement;
    enemy.awake =
        enemy.species == Species::Racer || glm::distance(enemy.position(), tick.state.player.position()) < kWakeRange;
    if (!enemy.awake || enemy.health <= 0) continue;
    enemy.modeSeconds += kTickSeconds;
    enemy.sinceHurt += kTickSeconds;
    look(tick, enemy);
    switch (enemy.species) {
      case Species::Fighter: tickFighter(tick, enemy); break;
      case Species::Racer: tickRacer(tick, enemy); break;
      case Species::Neutrophil: tickNeutrophil(tick, enemy); break;
      case Species::Antibody: tickAntibody(tick, enemy); break;
      case Species::Macrophage: tickMacrophage(tick, enemy); break;
    }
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
  enemy.lastSeen = tick.state.player.position();
  enemy.sinceSeen = 0;
  if (enemy.species == Species::Racer) {
    setMode(enemy, Mode::Recover, tuning::racer::kStun);
  } else if (enemy.mode == Mode::Idle || enemy.mode == Mode::Search) {
    beginHunt(tick, enemy);
  }
}

void callHunters(const TickContext& tick, const Enemy& caller) {
  tick.emit(EventKind::EnemyCalled, caller, kCallRange);
  for (Enemy& hunter : tick.state.enemies) {
    if (hunter.species != Species::Neutrophil || (hunter.mode != Mode::Idle && hunter.mode != Mode::Search)) continue;
    if (glm::distance(hunter.position(), caller.position()) > kCallRange) continue;
    hunter.lastSeen = tick.state.player.position();
    setMode(hunter, Mode::Search, tuning::neutrophil::kSearch);
  }
}

Vec3 leadPlayer(const TickContext& tick, Vec3 from, float speed) {
  const Player& player = tick.state.player;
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
  if (tick.level.current == 0 || enemy.mode == Mode::Idle || enemy.species == Species::Macrophage) return Vec3(0);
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

}  // namespace zygote::voyage
