#include "game/voyage/rules/weapon.hpp"

#include <algorithm>

#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/shots.hpp"
#include "game/voyage/rules/steering.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::enzyme;
using namespace tuning::mutated;

constexpr float kPointFacing = 0.1F;  ///< A weak point turned further away than this cosine is behind the body.

void assistAim(const TickContext& tick, Player& player) {
  player.target = kNoId;
  float nearest = tick.difficulty().assistAngle;
  const std::optional<Vec3> opponent = markOnOpponent(tick, player.position(), player.forward(), nearest / 2);
  player.aim = opponent ? directionOr(*opponent - player.position(), player.forward()) : player.forward();
  for (const Enemy& enemy : tick.state.enemies) {
    const float distance = glm::distance(enemy.position(), player.position());
    if (distance > kSpeed * kLife) continue;
    const std::optional<Vec3> mark = markOn(enemy, player.position(), player.forward());
    if (!mark) continue;
    // The crosshair may be on the enemy itself or on the place where it will be.
    const Vec3 aim = directionOr(*mark - player.position(), player.forward());
    const Vec3 bearing = enemy.weakPoints.empty() ? directionOr(enemy.position() - player.position(), aim) : aim;
    const float angle = std::min(angleBetween(player.forward(), aim), angleBetween(player.forward(), bearing));
    if (angle >= nearest || !inSight(tick.world(), enemy.position(), player.position())) continue;
    nearest = angle;
    player.target = enemy.id;
    player.aim = aim;
  }
}

void fire(const TickContext& tick, Player& player) {
  Shot shot;
  shot.position = player.position();
  shot.velocity = player.aim * kSpeed;
  shot.radius = kRadius;
  shot.damage = kDamage * (player.hidden >= 1 ? kAmbushDamage : 1) * tick.potency(Mutation::HomingShot) *
                tick.potency(Mutation::Lance);
  shot.secondsLeft = kLife;
  shot.passes = tick.has(Mutation::Lance) ? kLancePasses : 0;
  launch(tick, shot);
  if (tick.has(Mutation::SpreadShot)) {
    shot.damage *= kSpreadDamage * tick.potency(Mutation::SpreadShot);
    for (const float angle : {-kSpreadAngle, kSpreadAngle}) {
      shot.velocity = strict::angleAxis(angle, player.placement.up()) * player.aim * kSpeed;
      launch(tick, shot);
    }
  }
  player.enzyme -= kCost;
  player.sinceShot = 0;
  player.hidden = 0;
  tick.emit(EventKind::Fired, player.position(), player.aim);
}

}  // namespace

std::optional<Vec3> markOn(const Enemy& enemy, Vec3 from, Vec3 heading) {
  if (enemy.mode == Mode::Latched || enemy.health <= 0 || enemy.isShielded()) return std::nullopt;
  const Vec3 velocity = enemy.motion() / kTickSeconds;
  if (enemy.weakPoints.empty()) return interceptPoint(from, kSpeed, enemy.position(), velocity);

  std::optional<Vec3> mark;
  float best = -2;
  for (const WeakPoint& point : enemy.weakPoints) {
    const Vec3 centre = enemy.sphereOf(point).centre;
    const Vec3 bearing = directionOr(centre - from, heading);
    const bool exposed = point.open && -glm::dot(directionOr(centre - enemy.position(), kUp), bearing) > kPointFacing;
    if (!exposed || glm::dot(bearing, heading) <= best) continue;
    best = glm::dot(bearing, heading);
    const Vec3 before = enemy.previous.position + enemy.previous.orientation * point.offset;
    mark = interceptPoint(from, kSpeed, centre, (centre - before) / kTickSeconds);
  }
  return mark;
}

std::optional<Vec3> markOnOpponent(const TickContext& tick, Vec3 from, Vec3 heading, float angle) {
  std::optional<Vec3> mark;
  for (const Player& other : tick.state.players) {
    if (!tick.state.isParty() || &other == &tick.player || !other.isSwimming() ||
        glm::distance(other.position(), from) > kHomingRange)
      continue;
    const float offset = angleBetween(heading, directionOr(other.position() - from, heading));
    if (offset >= angle) continue;
    angle = offset;
    mark = interceptPoint(from, kSpeed, other.position(), other.motion() / kTickSeconds);
  }
  return mark;
}

void tickWeapon(const TickContext& tick, const Input& input) {
  Player& player = tick.player;
  const bool trigger = input.held(Action::Fire);
  const bool pulled = player.presses(input, Action::Fire);
  assistAim(tick, player);
  if (player.sinceShot > kRest) player.enzyme = std::min(kFullEnzyme, player.enzyme + kReturn * kTickSeconds);
  // A fresh press may come a little sooner than a held key repeats, so that quick taps are not swallowed.
  if (!trigger || player.sinceShot < kInterval * (pulled ? 0.6F : 1)) return;
  if (player.enzyme >= kCost) {
    fire(tick, player);
  } else if (pulled) {
    tick.emit(EventKind::OutOfEnzyme, player.position());
  }
}

}  // namespace zygote::voyage
