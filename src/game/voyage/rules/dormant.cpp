// Enemies that wait: sleepers, which speed, shots and light wake, and lurkers, which spring from the wall.
#include <algorithm>

#include "game/voyage/rules/enemy.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {

namespace {

/// How much a player disturbs a sleeper in one tick.
float disturbanceBy(const Player& player, const Enemy& sleeper) {
  const float nearness = 1 - glm::distance(player.position(), sleeper.position()) / tuning::sleeper::kHearing;
  if (nearness <= 0 || !player.isSwimming()) return 0;
  const float haste = std::max(0.0F, glm::length(player.velocity) - tuning::sleeper::kQuietSpeed);
  const float fired = player.sinceShot <= kTickSeconds ? tuning::sleeper::kAlarmByShot : 0;
  return nearness * (haste * tuning::sleeper::kAlarmBySpeed * kTickSeconds * (1 - player.hidden / 2) + fired);
}

void sleep(const TickContext& tick, Enemy& sleeper) {
  float disturbance = 0;
  for (const Player& player : tick.state.players) disturbance += disturbanceBy(player, sleeper);
  for (std::size_t lamp = 0; lamp < tick.level.lamps.size(); ++lamp) {
    if (tick.state.mechanisms.lamps[lamp] > 0 &&
        glm::distance(tick.level.lamps[lamp], sleeper.position()) < tuning::sleeper::kLampRange)
      disturbance += tuning::sleeper::kAlarmByLamp * kTickSeconds;
  }
  sleeper.alarm = std::clamp(sleeper.alarm + disturbance - tuning::sleeper::kCalming * kTickSeconds, 0.0F, 1.0F);
  if (sleeper.alarm == 1) rouse(tick, sleeper);
}

void lurk(const TickContext& tick, Enemy& lurker) {
  const Vec3 person = tick.player.position();
  if (glm::distance(person, lurker.position()) < tuning::enemy::kAmbushRange &&
      inSight(tick.world(), lurker.position(), person))
    rouse(tick, lurker);
}

}  // namespace

void tickDormant(const TickContext& tick, Enemy& enemy) {
  enemy.velocity = Vec3(0);
  if (tick.playing()) enemy.mode == Mode::Asleep ? sleep(tick, enemy) : lurk(tick, enemy);
}

void rouse(const TickContext& tick, Enemy& enemy) {
  const bool lurked = enemy.mode == Mode::Lurk;
  enemy.lastSeen = tick.player.position();
  enemy.sinceSeen = 0;
  enemy.alarm = 0;
  setMode(enemy, Mode::Hunt);
  if (lurked) {
    // It springs out across the way, in front of the player.
    const Vec3 across =
        routeFrom(tick.level, enemy.lastSeen).ahead(enemy.lastSeen, tuning::enemy::kAmbushRange) - enemy.position();
    enemy.velocity = directionOr(across, kUp) * tuning::enemy::kAmbushSpeed;
    enemy.placement.orientation = facing(directionOr(enemy.lastSeen - enemy.position(), kForward));
  }
  tick.emit(lurked ? EventKind::EnemyAmbushed : EventKind::EnemyWoke, enemy);
}

}  // namespace zygote::voyage
