// The neutrophil patrols, hunts by sight, calls others, comes in from the side, and lunges. A miss leaves it spent.
#include <algorithm>

#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/steering.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::neutrophil;

constexpr float kEasing = 3;
constexpr float kLungeEasing = 14;
constexpr float kSweepRadius = 9;  ///< Of its circling, where it last saw the player.
constexpr float kSweepRate = 0.9F;

void crawlTo(const TickContext& tick, Enemy& neutrophil, Vec3 place, float speed) {
  neutrophil.destination = place;
  const Vec3 heading =
      clearOfWalls(tick.world(), neutrophil, directionOr(place - neutrophil.position(), neutrophil.forward()));
  turnEnemy(neutrophil, neutrophil.mode == Mode::Hunt ? neutrophil.lastSeen : neutrophil.position() + heading,
            kTurnRate);
  crawl(tick, neutrophil, heading * speed, kEasing);
}

/// Hunters come in on alternate sides, swinging wide while they are far off.
Vec3 flankOf(const TickContext& tick, const Enemy& neutrophil) {
  const Vec3 quarry =
      neutrophil.seesPlayer ? leadPlayer(tick, neutrophil.position(), kLungeSpeed) : neutrophil.lastSeen;
  const Vec3 offset = quarry - neutrophil.position();
  const Vec3 side = directionOr(glm::cross(offset, kUp), kRight) * (neutrophil.id % 2 == 0 ? 1.0F : -1.0F);
  return quarry + side * (kFlank * std::clamp(glm::length(offset) / kLungeRange, 0.0F, 1.5F));
}

void hunt(const TickContext& tick, Enemy& neutrophil) {
  crawlTo(tick, neutrophil, flankOf(tick, neutrophil), tick.enemyTuning().huntSpeed);
  const Vec3 ahead = leadPlayer(tick, neutrophil.position(), kLungeSpeed);
  if (neutrophil.seesPlayer && glm::distance(ahead, neutrophil.position()) < kLungeRange) {
    windUp(tick, neutrophil, Attack::Lunge, kWindUp);
  } else if (neutrophil.sinceSeen > tuning::enemy::kMemory) {
    setMode(neutrophil, Mode::Search, kSearch);
  }
}

void search(const TickContext& tick, Enemy& neutrophil) {
  const bool there = glm::distance(neutrophil.position(), neutrophil.lastSeen) < 1.5F * kSweepRadius;
  const float angle = neutrophil.modeSeconds * kSweepRate + kPi * neutrophil.lane.x;
  const Vec3 sweep = Vec3(strict::cos(angle), 0, strict::sin(angle)) * (there ? kSweepRadius : 0);
  crawlTo(tick, neutrophil, neutrophil.lastSeen + sweep, there ? kPatrolSpeed : tick.enemyTuning().huntSpeed);
  if (modeIsOver(neutrophil)) giveUp(tick, neutrophil);
}

void gather(const TickContext& tick, Enemy& neutrophil) {
  if (neutrophil.warning() < kCommit) {
    // It aims for where the player will be when the rest of the warning has passed, too.
    const float wait = (neutrophil.modeLength - neutrophil.modeSeconds) * tick.difficulty().lead;
    const Vec3 drift = tick.player.motion() * (wait / kTickSeconds);
    turnEnemy(neutrophil, leadPlayer(tick, neutrophil.position() - drift, kLungeSpeed) + drift, 2 * kTurnRate);
  }
  crawl(tick, neutrophil, Vec3(0), kEasing);
  if (modeIsOver(neutrophil)) strike(tick, neutrophil, kLunge);
}

}  // namespace

void tickNeutrophil(const TickContext& tick, Enemy& neutrophil) {
  if (neutrophil.seesPlayer && (neutrophil.mode == Mode::Idle || neutrophil.mode == Mode::Search)) {
    beginHunt(tick, neutrophil);
  }
  switch (neutrophil.mode) {
    case Mode::Idle: crawlTo(tick, neutrophil, strollTarget(tick, neutrophil), kPatrolSpeed); break;
    case Mode::Hunt: hunt(tick, neutrophil); break;
    case Mode::Search: search(tick, neutrophil); break;
    case Mode::WindUp: gather(tick, neutrophil); break;
    case Mode::Strike:
      if (modeIsOver(neutrophil)) setMode(neutrophil, Mode::Recover, kRecover);
      steerLunge(tick, neutrophil);
      crawl(tick, neutrophil, neutrophil.forward() * kLungeSpeed, kLungeEasing);
      break;
    default:
      if (modeIsOver(neutrophil)) setMode(neutrophil, Mode::Hunt);
      crawl(tick, neutrophil, Vec3(0), 2 * kEasing);
  }
}

}  // namespace zygote::voyage
