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

void crawlTo(const Step& step, Enemy& neutrophil, Vec3 place, float speed) {
  neutrophil.destination = place;
  const Vec3 heading =
      clearOfWalls(step.world(), neutrophil, directionOr(place - neutrophil.position(), neutrophil.forward()));
  turnEnemy(neutrophil, neutrophil.mode == Mode::Hunt ? neutrophil.lastSeen : neutrophil.position() + heading,
            kTurnRate);
  ooze(step, neutrophil, heading * speed, kEasing);
}

/// Hunters come in on alternate sides, swinging wide while they are far off.
Vec3 flankOf(const Step& step, const Enemy& neutrophil) {
  const Vec3 quarry =
      neutrophil.seesPlayer ? leadPlayer(step, neutrophil.position(), kLungeSpeed) : neutrophil.lastSeen;
  const Vec3 offset = quarry - neutrophil.position();
  const Vec3 side = directionOr(glm::cross(offset, kUp), kRight) * (neutrophil.id % 2 == 0 ? 1.0F : -1.0F);
  return quarry + side * (kFlank * std::clamp(glm::length(offset) / kLungeRange, 0.0F, 1.5F));
}

void hunt(const Step& step, Enemy& neutrophil) {
  crawlTo(step, neutrophil, flankOf(step, neutrophil), kHuntSpeed);
  const Vec3 ahead = leadPlayer(step, neutrophil.position(), kLungeSpeed);
  if (neutrophil.seesPlayer && glm::distance(ahead, neutrophil.position()) < kLungeRange) {
    windUp(step, neutrophil, Attack::Lunge, kWindUp);
  } else if (neutrophil.sinceSeen > tuning::enemy::kMemory) {
    setMode(neutrophil, Mode::Search, kSearch);
  }
}

void search(const Step& step, Enemy& neutrophil) {
  const bool there = glm::distance(neutrophil.position(), neutrophil.lastSeen) < 1.5F * kSweepRadius;
  const float angle = neutrophil.modeSeconds * kSweepRate + kPi * neutrophil.lane.x;
  const Vec3 sweep = Vec3(strict::cos(angle), 0, strict::sin(angle)) * (there ? kSweepRadius : 0);
  crawlTo(step, neutrophil, neutrophil.lastSeen + sweep, there ? kPatrolSpeed : kHuntSpeed);
  if (modeIsOver(neutrophil)) giveUp(step, neutrophil);
}

void gather(const Step& step, Enemy& neutrophil) {
  if (neutrophil.warning() < kCommit) {
    // It aims for where the player will be when the rest of the warning has passed, too.
    const float wait = (neutrophil.modeLength - neutrophil.modeSeconds) * step.challenge().lead;
    const Vec3 drift = step.state.player.motion() * (wait / kTickSeconds);
    turnEnemy(neutrophil, leadPlayer(step, neutrophil.position() - drift, kLungeSpeed) + drift, 2 * kTurnRate);
  }
  ooze(step, neutrophil, Vec3(0), kEasing);
  if (modeIsOver(neutrophil)) strike(step, neutrophil, kLunge);
}

}  // namespace

void tickNeutrophil(const Step& step, Enemy& neutrophil) {
  if (neutrophil.seesPlayer && (neutrophil.mode == Mode::Idle || neutrophil.mode == Mode::Search)) {
    beginHunt(step, neutrophil);
  }
  switch (neutrophil.mode) {
    case Mode::Idle: crawlTo(step, neutrophil, strollTarget(step, neutrophil), kPatrolSpeed); break;
    case Mode::Hunt: hunt(step, neutrophil); break;
    case Mode::Search: search(step, neutrophil); break;
    case Mode::WindUp: gather(step, neutrophil); break;
    case Mode::Strike:
      if (modeIsOver(neutrophil)) setMode(neutrophil, Mode::Recover, kRecover);
      ooze(step, neutrophil, neutrophil.forward() * kLungeSpeed, kLungeEasing);
      break;
    default:
      if (modeIsOver(neutrophil)) setMode(neutrophil, Mode::Hunt);
      ooze(step, neutrophil, Vec3(0), 2 * kEasing);
  }
}

}  // namespace zygote::voyage
