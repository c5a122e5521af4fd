#include "game/voyage/endless/pair_effects.hpp"

#include <algorithm>

#include "game/voyage/endless/loadout.hpp"
#include "game/voyage/rules/damage.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/energy.hpp"
#include "game/voyage/rules/shots.hpp"
#include "game/voyage/rules/weapon.hpp"
#include "world/collision.hpp"

namespace zygote::voyage::endless {
namespace {

constexpr float kBowWaveRadius = 24;
constexpr float kBowWaveDamage = 80;
constexpr float kBacklashRadius = 30;
constexpr float kBacklashDamage = 60;
constexpr float kRelayRange = 50;
constexpr float kRelayDamage = 15;
constexpr float kCurtainReach = 3;
constexpr float kInkRadius = 18;
constexpr float kInkStunSeconds = 1.5F;
constexpr float kFurnaceEnergy = 30;

void sendWave(const TickContext& tick, const Sphere& wave, float damage) {
  tick.emit(EventKind::Whirled, wave.centre, tick.player.forward(), wave.radius);
  hurtAllWithin(tick, wave, damage);
  std::erase_if(tick.state.shots, [&wave](const Shot& shot) {
    return shot.shooter != Shooter::Player && glm::distance(shot.position, wave.centre) < wave.radius;
  });
}

void relayShot(const TickContext& tick, Vec3 from) {
  std::optional<Vec3> nearest;
  for (const Enemy& enemy : tick.state.enemies) {
    const float range = nearest ? glm::distance(*nearest, from) : kRelayRange;
    if (enemy.mode == Mode::Asleep || glm::distance(enemy.position(), from) >= range) continue;
    const std::optional<Vec3> mark = markOn(enemy, from, tick.player.forward());
    if (mark && inSight(tick.world(), from, enemy.position())) nearest = mark;
  }
  if (!nearest) return;
  launch(tick, {.position = from,
                .velocity = directionOr(*nearest - from, kUp) * tuning::enzyme::kSpeed,
                .radius = 2 * tuning::enzyme::kRadius,
                .damage = kRelayDamage,
                .secondsLeft = tuning::enzyme::kLife});
}

void dissolveShots(const TickContext& tick) {
  std::vector<Shot>& shots = tick.state.shots;
  for (Shot& hostile : shots) {
    const auto meets = [&hostile](const Shot& own) {
      return own.shooter == Shooter::Player &&
             glm::distance(own.position, hostile.position) < kCurtainReach + hostile.radius;
    };
    if (hostile.shooter == Shooter::Player || std::ranges::none_of(shots, meets)) continue;
    hostile.secondsLeft = 0;
    tick.emit(EventKind::ShotBurst, hostile.position, Vec3(0), kCurtainReach);
  }
  std::erase_if(shots, [](const Shot& shot) { return shot.secondsLeft <= 0; });
}

void spillInk(const TickContext& tick) {
  tick.emit(EventKind::Whirled, tick.player.position(), tick.player.forward(), kInkRadius);
  for (Enemy& enemy : tick.state.enemies) {
    if (isBoss(enemy.species) || enemy.isDormant() || enemy.mode == Mode::Latched) continue;
    if (glm::distance(enemy.position(), tick.player.position()) < kInkRadius)
      setMode(enemy, Mode::Recover, kInkStunSeconds);
  }
}

void answer(const TickContext& tick, const Loadout& loadout, const Event& event) {
  Player& player = tick.player;
  switch (event.kind) {
    case EventKind::Dashed:
    case EventKind::Leapt:
      if (hasPair(loadout, Pair::BowWave))
        sendWave(tick, {player.position() + player.forward() * kBowWaveRadius, kBowWaveRadius}, kBowWaveDamage);
      break;
    case EventKind::ShieldBroke:
      if (hasPair(loadout, Pair::Backlash)) sendWave(tick, {player.position(), kBacklashRadius}, kBacklashDamage);
      break;
    case EventKind::EnemyDestroyed:
      if (hasPair(loadout, Pair::Relay)) relayShot(tick, event.position);
      break;
    case EventKind::Dodged:
      if (hasPair(loadout, Pair::InkCloud)) spillInk(tick);
      break;
    case EventKind::GlucoseEaten:
    case EventKind::ZincEaten:
      if (!hasPair(loadout, Pair::Furnace)) break;
      earnEnergy(tick, kFurnaceEnergy);
      if (event.kind == EventKind::GlucoseEaten) player.enzyme = kFullEnzyme;
      break;
    default: break;
  }
}

}  // namespace

void expressPairs(const TickContext& tick, const Loadout& loadout) {
  // By index and by value, since an answer adds events, which are answered in their turn.
  for (std::size_t next = 0; next < tick.events.size();) answer(tick, loadout, Event(tick.events[next++]));
  if (hasPair(loadout, Pair::Curtain)) dissolveShots(tick);
}

}  // namespace zygote::voyage::endless
