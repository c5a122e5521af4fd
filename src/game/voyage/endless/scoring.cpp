#include "game/voyage/endless/scoring.hpp"

#include <algorithm>

#include "game/voyage/endless/fork.hpp"
#include "game/voyage/rules/barriers.hpp"

namespace zygote::voyage::endless {
namespace {

// Points, before the multiplier.
constexpr float kPointsPerUnit = 0.5F;                           ///< Of new ground.
constexpr std::array kKillPoints{30, 0, 60, 5, 1000, 50, 1000};  ///< In the order of Species.
constexpr float kCavePoints = 100;                               ///< Times the depth.
constexpr std::array kDifficultyShare{0.5F, 1.0F, 1.5F};

// What each deed adds to the multiplier.
constexpr float kSkimGain = 0.015F;  ///< For each unit of new ground.
constexpr float kParryGain = 0.4F;
constexpr float kValveGain = 0.75F;
constexpr float kStreakGain = 0.1F;  ///< For each kill before this one in the streak.
constexpr int kLongestPaidStreak = 3;
constexpr float kDaringExitGain = 1;

constexpr float kParrySpacing = 20;    ///< Of new ground, between two that count.
constexpr float kCloseSeconds = 0.3F;  ///< A valve that shuts this soon after the player has passed was close.
constexpr float kStreakSeconds = 3;
constexpr float kKeptAfterHit = 0.5F;  ///< Of what the multiplier has above 1.
constexpr float kAcidDrain = 1;        ///< A second, as is the next.
constexpr float kDawdleDrain = 0.5F;
constexpr float kDawdleSeconds = 5;
constexpr float kLeastPace = 8;            ///< Gaining ground more slowly comes to dawdling too.
constexpr float kDeedShownSeconds = 1.2F;  ///< Before skimming takes its place.

void pay(const TickContext& tick, Run& run, float points) {
  const float share = kDifficultyShare.at(static_cast<std::size_t>(tick.options.difficulty)) *
                      (run.terms.reward == Reward::DoubleScore ? 2.0F : 1.0F);
  run.score += static_cast<double>(points * share) * wholeMultiplier(run);
}

void note(Run& run, Deed deed, float gain) {
  if (gain < 0 && run.multiplier == 1) return;
  run.multiplier = std::clamp(run.multiplier + gain, 1.0F, kMaxMultiplier);
  if (deed == Deed::Skim && run.deed != Deed::Skim && run.sinceDeed < kDeedShownSeconds) return;
  run.deed = deed;
  run.sinceDeed = 0;
}

void scoreGround(const TickContext& tick, Run& run) {
  const float gained = (tick.player.progress - run.tally.progress) * tick.level.length;
  if (gained <= 0) return;
  run.tally.progress = tick.player.progress;
  run.tally.idle = std::max(0.0F, run.tally.idle - gained / kLeastPace);
  pay(tick, run, gained * kPointsPerUnit);
  if (tick.player.drive.skimming) note(run, Deed::Skim, gained * kSkimGain);
}

void scoreKill(const TickContext& tick, Run& run, Species species) {
  pay(tick, run, static_cast<float>(kKillPoints.at(static_cast<std::size_t>(species))));
  if (species == Species::Antibody) return;  // They come by the dozen.
  Tally& tally = run.tally;
  if (tally.streak > 0)
    note(run, Deed::KillStreak, kStreakGain * static_cast<float>(std::min(tally.streak, kLongestPaidStreak)));
  ++tally.streak;
  tally.sinceKill = 0;
}

void scoreParry(const TickContext& tick, Run& run) {
  if ((run.tally.progress - run.tally.lastParry) * tick.level.length < kParrySpacing) return;
  run.tally.lastParry = run.tally.progress;
  note(run, Deed::Parry, kParryGain);
}

void scoreEvent(const TickContext& tick, Run& run, const Event& event) {
  const bool native = event.enemy <= run.tally.lastNative;
  if (event.kind == EventKind::EnemyHurt && native) run.tally.idle = 0;
  if (event.kind == EventKind::EnemyDestroyed && native) scoreKill(tick, run, event.species);
  if (event.kind == EventKind::Parried) scoreParry(tick, run);
  if (event.kind == EventKind::PlayerHurt) {
    note(run, Deed::Hurt, (1 - run.multiplier) * (1 - kKeptAfterHit));
    run.tally.streak = 0;
  }
}

/// Only the first pass through each counts.
void scoreValves(const TickContext& tick, Run& run) {
  const Player& player = tick.player;
  for (std::size_t index = 0; index < tick.level.barriers.size(); ++index) {
    const Barrier& valve = tick.level.barriers[index];
    const Vec3 offset = player.position() - valve.placement.position;
    const float beyond = glm::dot(offset, valve.placement.forward());
    const std::uint32_t bit = 1U << index;
    if (valve.kind != Barrier::Kind::Valve || (run.tally.valves & bit) != 0 ||
        beyond < thicknessOf(valve) + player.radius || glm::length(offset) > valve.radius)
      continue;
    run.tally.valves |= bit;
    const bool close = holeOf(tick.level, tick.state, index, kCloseSeconds) < player.radius;
    if (close && player.sinceHurt > tuning::mechanism::kTouchRest) note(run, Deed::CloseValve, kValveGain);
  }
}

}  // namespace

void keepScore(const TickContext& tick, Run& run) {
  Tally& tally = run.tally;
  run.sinceDeed += kTickSeconds;
  tally.sinceKill += kTickSeconds;
  tally.idle = std::min(tally.idle + kTickSeconds, kDawdleSeconds + 1);
  if (tally.sinceKill > kStreakSeconds) tally.streak = 0;
  scoreGround(tick, run);
  scoreValves(tick, run);
  for (const Event& event : tick.events) scoreEvent(tick, run, event);
  if (tick.player.inAcid && tick.player.damageTaken > tally.damage) note(run, Deed::Hurt, -kAcidDrain * kTickSeconds);
  tally.damage = tick.player.damageTaken;
  // There is no hurry while a boss bides its time, or the signs are being read.
  const Enemy* boss = findBoss(tick.state);
  if (boss != nullptr && boss->seesPlayer) return;
  const bool choosing =
      glm::distance(tick.player.position(), tick.level.fork->hall.centre) < tick.level.fork->hall.radius;
  if (isDawdling(run) && !choosing) note(run, Deed::Dawdle, -kDawdleDrain * kTickSeconds);
}

void scoreExit(const TickContext& tick, Run& run) {
  if (run.exit == kDaringExit) note(run, Deed::DaringExit, kDaringExitGain);
  pay(tick, run, kCavePoints * static_cast<float>(run.depth));
}

bool isDawdling(const Run& run) {
  return run.tally.idle > kDawdleSeconds;
}

}  // namespace zygote::voyage::endless
