#include "game/voyage/rules/initial_state.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/hash.hpp"
#include "core/text.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/objectives.hpp"
#include "game/voyage/rules/ovum.hpp"
#include "game/voyage/rules/pickups.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr double kMaxSeconds = 1e9;
constexpr float kStride = 5;  ///< In which a racer is brought up to a checkpoint.

MutationSet mutationsOf(const StartState& start) {
  MutationSet mutations;
  for (const std::string& name : start.carriedValue<std::vector<std::string>>("mutations")) {
    const std::optional<Mutation> mutation = mutationNamed(name);
    if (!mutation) throw Error("there is no mutation called " + inQuotes(name));
    mutations.add(*mutation);
  }
  return mutations;
}

void check(const Level& level, const StartState& start) {
  if (start.checkpoint < 0 || start.checkpoint > static_cast<int>(level.checkpoints.size())) {
    throw Error(fmt::format("{} has no checkpoint {}", inQuotes(level.name), start.checkpoint));
  }
  for (const double seconds : {start.earlierSeconds, start.levelSeconds}) {
    if (!(seconds >= 0 && seconds <= kMaxSeconds)) throw Error(fmt::format("{} seconds is no time played", seconds));
  }
}

/// Where a racer is when it has swum as far as the player has to a checkpoint, short of the goal itself.
Vec3 keptPace(const Level& level, const State& state, Vec3 position) {
  const float lead = level.length - remainingFrom(level, position, level.length);
  const float wanted = std::max(state.remaining - lead, std::min(state.remaining, 2 * cloudBounds(level).radius));
  for (int stride = 0; static_cast<float>(stride) * kStride < 2 * level.length; ++stride) {
    if (remainingFrom(level, position, 0) <= wanted + kStride / 2) break;
    position = level.route->ahead(position, kStride);
  }
  return position;
}

bool isLeftBehind(const Level& level, const State& state, const EnemySpawn& plan) {
  if (state.checkpoint == 0 || plan.species == Species::Racer) return false;
  if (remainingFrom(level, plan.position, 0) > state.remaining) return true;
  return plan.species != Species::Macrophage &&
         glm::distance(plan.position, state.player.position()) < tuning::enemy::kCheckpointPeace;
}

void placeEnemies(const Level& level, State& state, std::size_t index) {
  const EnemySpawn& plan = level.enemies[index];
  const bool racer = plan.species == Species::Racer;
  const bool moved = racer && state.checkpoint > 0;
  const Vec3 place = moved ? keptPace(level, state, plan.position) : plan.position;
  const float radius = statsOf(plan.species).radius;
  const std::optional<Vec3> centre = nearestRoom(*level.world, {place, radius});
  for (int member = 0; centre && member < plan.count; ++member) {
    Enemy enemy = makeEnemy(plan.species, *centre, state.random);
    if (plan.count > 1 || moved) {
      const Vec3 scatter = enemy.lane * (tuning::enemy::kShoalRadius + radius);
      enemy.placement.position = moveBody(*level.world, enemy.sphere(), scatter, WallResponse::Stop).position;
    }
    // Racers face the way that they will go, and the macrophage the way that the player will come.
    const Vec3 onward = level.route->ahead(enemy.position(), 2 * kStride) - enemy.position();
    if (racer || plan.species == Species::Macrophage) enemy.placement.orientation = facing(racer ? onward : -onward);
    enemy.previous = enemy.placement;
    enemy.plan = static_cast<int>(index);
    if (racer) std::get<RacerState>(enemy.own).pace *= plan.pace;
    enemy.remaining = remainingFrom(level, enemy.position(), level.length);
    if (!addEnemy(state, std::move(enemy))) return;
  }
}

/// A mutation behind a checkpoint may be the very one that the player carries, so it is not there to take twice.
bool mayBeTaken(const Level& level, const State& state, const PickupSpawn& plan) {
  if (state.checkpoint == 0 || plan.kind != PickupKind::Mutation) return false;
  const std::optional<Mutation> named = mutationNamed(plan.mutation);
  return remainingFrom(level, plan.position, 0) > state.remaining && (!named || state.player.mutations.has(*named));
}

}  // namespace

State initialState(const Level& level, const StartState& start) {
  check(level, start);
  State state;
  state.random = Random(StateHash().add(start.seed, std::string_view(level.name)).value());
  state.seconds = state.checkpointSeconds = start.levelSeconds;
  state.cheated = state.checkpointCheated = start.cheated;
  state.checkpoint = start.checkpoint;

  Player& player = state.player;
  player.radius = tuning::swim::kRadius;
  player.mutations = state.checkpointMutations = mutationsOf(start);
  player.place(start.checkpoint == 0 ? level.start : level.checkpoints[static_cast<std::size_t>(start.checkpoint - 1)]);
  player.aim = player.forward();
  state.remaining = remainingFrom(level, player.position(), level.length);
  if (start.checkpoint > 0) {
    state.progress = std::clamp(1 - state.remaining / std::max(level.length, 1.0F), 0.0F, 1.0F);
    for (const Message& message : level.messages) state.tutorial.spoken += message.progress < state.progress ? 1 : 0;
  }

  for (std::size_t index = 0; index < level.enemies.size(); ++index) {
    if (!isLeftBehind(level, state, level.enemies[index])) placeEnemies(level, state, index);
  }
  for (const PickupSpawn& plan : level.pickups) {
    if (!mayBeTaken(level, state, plan)) placePickup(state, plan);
  }

  growCloud(level, state);
  state.goalOpen = level.goalKind == Goal::Ovum || std::ranges::none_of(state.enemies, [](const Enemy& enemy) {
                     return enemy.species == Species::Macrophage;
                   });
  return state;
}

}  // namespace zygote::voyage
