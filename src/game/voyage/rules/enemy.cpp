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

bool canSeePlayer(const Step& step, const Enemy& enemy) {
  const Player& player = step.state.player;
  const Vec3 offset = player.position() - enemy.position();
  const float distance = glm::length(offset);
  const bool idle = enemy.mode == Mode::Idle;
  const float hidden = enemy.species == Species::Macrophage ? 0 : player.hidden;
  const float range =
      buildOf(enemy.species).sight * (idle ? 1 : kAlertSight) * glm::mix(1.0F, tuning::mutated::kHiddenSight, hidden);
  if (!step.playing() || distance > range) return false;
  if (idle && enemy.species == Species::Neutrophil && distance > tuning::neutrophil::kFeelRange &&
      angleBetween(enemy.forward(), offset / distance) > tuning::neutrophil::kViewAngle) {
    return false;
  }
  return inSight(step.world(), enemy.position(), player.position());
}

/// Enemies take turns to look, which spreads the cost over the ticks and their reactions over a moment.
void look(const Step& step, Enemy& enemy) {
  if ((step.state.tick + enemy.id) % kLookTicks == 0) enemy.seesPlayer = canSeePlayer(step, enemy);
  enemy.sinceSeen = enemy.seesPlayer ? 0 : enemy.sinceSeen + kTickSeconds;
  if (enemy.seesPlayer) enemy.lastSeen = step.state.player.position();
}

const std::vector<Vec3>* patrolOf(const Step& step, const Enemy& enemy) {
  if (enemy.plan < 0) return nullptr;
  const std::vector<Vec3>& patrol = step.level.enemies[static_cast<std::size_t>(enemy.plan)].patrol;
  return patrol.empty() ? nullptr : &patrol;
}

}  // namespace

const tuning::Build& buildOf(Species species) {
  return tuning::kBuilds[static_cast<std::size_t>(species)];
}

Enemy makeEnemy(Species species, Vec3 position, Random& random) {
  Enemy enemy;
  enemy.species = species;
  enemy.radius = buildOf(species).radius;
  enemy.health = enemy.fullHealth = buildOf(species).health;
  enemy.place({position, strict::angleAxis(random.between(0, kTau), kUp)});
  enemy.home = enemy.destination = position;
  enemy.lane = random.inBall();
  if (species == Species::Racer) {
    enemy.mode = Mode::Race;
    enemy.pace = 1 + random.between(-1, 1) * tuning::racer::kPaceSpread;
  }
  if (species == Species::Macrophage) growWeakPoints(enemy);
  return enemy;
}

bool enlist(State& state, Enemy enemy) {
  if (state.enemies.size() >= tuning::kMostEnemies) return false;
  enemy.id = ++state.lastId;
  if (enemy.species == Species::Racer) {
    if (state.race.racers == 0) state.race = {1, 1, 0};
    ++state.race.racers;
    state.race.place += enemy.remaining < state.remaining ? 1 : 0;
  }
  state.enemies.push_back(std::move(enemy));
  return true;
}

void tickEnemies(const Step& step) {
  for (Enemy& enemy : step.state.enemies) {
    enemy.previous = enemy.placement;
    enemy.awake =
        enemy.species == Species::Racer || glm::distance(enemy.position(), step.state.player.position()) < kWakeRange;
    if (!enemy.awake || enemy.health <= 0) continue;
    enemy.modeSeconds += kTickSeconds;
    enemy.sinceHurt += kTickSeconds;
    look(step, enemy);
    switch (enemy.species) {
      case Species::Fighter: tickFighter(step, enemy); break;
      case Species::Racer: tickRacer(step, enemy); break;
      case Species::Neutrophil: tickNeutrophil(step, enemy); break;
      case Species::Antibody: tickAntibody(step, enemy); break;
      case Species::Macrophage: tickMacrophage(step, enemy); break;
    }
  }
}

void setMode(Enemy& enemy, Mode mode, float seconds) {
  enemy.mode = mode;
  enemy.modeSeconds = 0;
  enemy.modeLength = seconds;
}

void windUp(const Step& step, Enemy& enemy, Attack attack, float seconds) {
  setMode(enemy, Mode::WindUp, seconds * step.challenge().warning);
  enemy.attack = attack;
  step.tell(Happening::EnemyWoundUp, enemy, enemy.modeLength).index = static_cast<int>(attack);
}

void strike(const Step& step, Enemy& enemy, float seconds) {
  setMode(enemy, Mode::Strike, seconds);
  step.tell(Happening::EnemyStruck, enemy, seconds).index = static_cast<int>(enemy.attack);
}

void beginHunt(const Step& step, Enemy& enemy) {
  const bool surprised = enemy.mode == Mode::Idle;
  setMode(enemy, Mode::Hunt);
  if (!surprised) return;
  step.tell(Happening::EnemyNoticed, enemy);
  if (enemy.species == Species::Neutrophil) callHunters(step, enemy);
}

void provoke(const Step& step, Enemy& enemy) {
  enemy.lastSeen = step.state.player.position();
  enemy.sinceSeen = 0;
  if (enemy.species == Species::Racer) {
    setMode(enemy, Mode::Recover, tuning::racer::kStun);
  } else if (enemy.mode == Mode::Idle || enemy.mode == Mode::Search) {
    beginHunt(step, enemy);
  }
}

void callHunters(const Step& step, const Enemy& caller) {
  step.tell(Happening::EnemyCalled, caller, kCallRange);
  for (Enemy& hunter : step.state.enemies) {
    if (hunter.species != Species::Neutrophil || (hunter.mode != Mode::Idle && hunter.mode != Mode::Search)) continue;
    if (glm::distance(hunter.position(), caller.position()) > kCallRange) continue;
    hunter.lastSeen = step.state.player.position();
    setMode(hunter, Mode::Search, tuning::neutrophil::kSearch);
  }
}

Vec3 leadPlayer(const Step& step, Vec3 from, float speed) {
  const Player& player = step.state.player;
  return interceptPoint(from, speed, player.position(), player.motion() * (step.challenge().lead / kTickSeconds));
}

Vec3 strollTarget(const Step& step, Enemy& enemy) {
  if (const std::vector<Vec3>* patrol = patrolOf(step, enemy)) {
    const Vec3 place = (*patrol)[static_cast<std::size_t>(enemy.step) % patrol->size()];
    if (glm::distance(enemy.position(), place) < kArrival + enemy.radius) ++enemy.step;
    return place;
  }
  // Those of one plan keep in step, so that a shoal stays together.
  const float angle = static_cast<float>(step.state.tick) * kTickSeconds * kStrollRate + static_cast<float>(enemy.plan);
  return enemy.home + Vec3(strict::cos(angle), strict::sin(2 * angle) / 4, strict::sin(angle)) * kStrollRadius;
}

void giveUp(const Step& step, Enemy& enemy) {
  setMode(enemy, Mode::Idle);
  if (const std::vector<Vec3>* patrol = patrolOf(step, enemy)) {
    const auto seen = std::find_if(patrol->begin(), patrol->end(),
                                   [&](Vec3 place) { return inSight(step.world(), enemy.position(), place); });
    enemy.step = static_cast<int>(seen - patrol->begin());
    if (seen != patrol->end()) return;
    enemy.plan = -1;
  }
  if (!inSight(step.world(), enemy.position(), enemy.home)) enemy.home = enemy.position();
}

Vec3 currentOn(const Step& step, const Enemy& enemy) {
  if (step.level.current == 0 || enemy.mode == Mode::Idle || enemy.species == Species::Macrophage) return Vec3(0);
  return flowAt(step.level, step.state.heart, enemy.position(), 0);
}

void ooze(const Step& step, Enemy& enemy, Vec3 velocity, float easingRate) {
  enemy.velocity = glm::mix(enemy.velocity, velocity, easingRate * kTickSeconds);
  const Vec3 motion = (enemy.velocity + currentOn(step, enemy)) * kTickSeconds;
  const Moved moved = moveBody(step.world(), enemy.sphere(), motion, WallResponse::Slide);
  enemy.placement.position = moved.position;
  if (!moved.contact) return;
  enemy.wallNormal = moved.contact->normal;
  enemy.velocity -= enemy.wallNormal * std::min(0.0F, glm::dot(enemy.velocity, enemy.wallNormal));
}

void turnEnemy(Enemy& enemy, Vec3 toward, float rate) {
  enemy.placement.orientation = turnToward(enemy.placement.orientation, toward - enemy.position(), rate * kTickSeconds);
}

}  // namespace zygote::voyage
