#include "game/voyage/view/ambience.hpp"

#include <algorithm>

#include "game/voyage/view/frame_state.hpp"
#include "game/voyage/view/situation.hpp"

namespace zygote::voyage {
namespace {

constexpr float kCloseRace = 40;
constexpr float kIntensityOfAnEnemy = 0.35F;
constexpr float kGiantEarshot = 220;   ///< From its bounds.
constexpr float kGiantHeardFrom = 12;  ///< It is placed this near, since it is louder than any placed sound can be.

float fightIntensity(const State& state) {
  const Enemy* boss = bossAtHand(state);
  if (boss != nullptr && boss->mode != Mode::Idle)
    return glm::mix(0.7F, 1.0F, static_cast<float>(boss->as<BossState>().phase) / (kBossPhases - 1));
  const auto threats =
      std::ranges::count_if(state.enemies, [&state](const Enemy& enemy) { return threatensPerson(enemy, state); });
  return kIntensityOfAnEnemy * static_cast<float>(threats);
}

/// It grows toward the finish, and more so in a race that must be won.
float raceIntensity(const Level& level, const State& state) {
  const Player& person = state.person();
  float intensity = 0;
  const auto consider = [&](float remaining, float burn) {
    const bool close = std::abs(remaining - person.remaining) < kCloseRace;
    const float stakes = level.mustWinRace ? 0.6F : close ? 0.4F : 0.1F;
    intensity = std::max(intensity, burn > 0 ? 1 : (close ? 0.3F : 0.1F) + stakes * person.progress);
  };
  for (const Enemy& enemy : state.enemies) {
    if (enemy.species == Species::Racer) consider(enemy.remaining, enemy.as<RacerState>().burn);
  }
  for (const Player& player : state.players) {
    if (player.opponent && player.isSwimming()) consider(player.remaining, player.burn);
  }
  return intensity;
}

}  // namespace

std::vector<Sound> ambientLoops(const Level& level, const State& state) {
  if (state.outcome != Outcome::Playing) return {};
  const Player& person = state.person();
  const float pace = paceOf(person);
  std::vector<Sound> loops{{.name = "water_rush", .volume = std::min(pace, 1.0F), .pitch = 0.8F + 0.4F * pace}};
  if (level.goalKind == Goal::Ovum) {
    // From her nearest side, or a large one would be out of earshot even at her shell.
    const Vec3 outward = directionOr(person.position() - level.goal.centre, kUp);
    loops.push_back({"ovum_hum", level.goal.centre + outward * std::max(0.0F, level.goal.radius - 20)});
  }
  if (person.drive.skimming)
    loops.push_back({.name = "skim", .pitch = 0.85F + 0.3F * person.drive.energy / kFullEnergy});
  if (person.drive.drafting) loops.push_back({"slipstream"});
  if (person.inJet > 0) loops.push_back({.name = "jet", .volume = person.inJet});
  if (const std::optional<float> nearness = tideNearness(state))
    loops.push_back({.name = "tide", .volume = glm::mix(0.25F, 1.0F, *nearness)});
  for (const Sphere& giant : giantsOf(level, state)) {
    const Vec3 offset = giant.centre - person.position();
    const float volume = 1 - std::max(0.0F, glm::length(offset) - giant.radius) / kGiantEarshot;
    if (volume > 0)
      loops.push_back({"giant", person.position() + directionOr(offset, kUp) * kGiantHeardFrom, volume * volume});
  }
  return loops;
}

float musicIntensity(const Level& level, const State& state) {
  if (state.outcome != Outcome::Playing) return 0;
  const std::optional<float> tide = tideNearness(state);
  return std::min(
      1.0F, std::max({fightIntensity(state), raceIntensity(level, state), tide ? glm::mix(0.55F, 1.0F, *tide) : 0}));
}

}  // namespace zygote::voyage
