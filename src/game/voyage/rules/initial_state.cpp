#include "game/voyage/rules/initial_state.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/hash.hpp"
#include "core/strict_math.hpp"
#include "core/text.hpp"
#include "game/voyage/endless/saved_run.hpp"
#include "game/voyage/rules/carried.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/machinery.hpp"
#include "game/voyage/rules/objectives.hpp"
#include "game/voyage/rules/ovum.hpp"
#include "game/voyage/rules/pickups.hpp"
#include "game/voyage/rules/race.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr double kMaxSeconds = 1e9;
constexpr float kStride = 5;  ///< In which a racer is brought up to a checkpoint.

void check(const Level& level, const StartState& start) {
  if (start.seats.size() > 1 && start.checkpoint != 0) throw Error("a race of several people has no checkpoints");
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
  const float wanted =
      std::max(state.person().remaining - lead, std::min(state.person().remaining, 2 * cloudBounds(level).radius));
  for (int stride = 0; static_cast<float>(stride) * kStride < 2 * level.length; ++stride) {
    if (remainingFrom(level, position, 0) <= wanted + kStride / 2) break;
    position = level.route->ahead(position, kStride);
  }
  return position;
}

bool isLeftBehind(const Level& level, const State& state, const EnemySpawn& plan) {
  if (plan.species == Species::Racer) return state.isParty();
  if (state.checkpoint == 0) return false;
  if (level.glands.empty() && remainingFrom(level, plan.position, 0) > state.person().remaining) return true;
  return !isBoss(plan.species) &&
         glm::distance(plan.position, state.person().position()) < tuning::enemy::kCheckpointPeace;
}

void placeEnemies(const Level& level, State& state, std::size_t index) {
  const EnemySpawn& plan = level.enemies[index];
  const bool racer = plan.species == Species::Racer;
  const bool moved = racer && state.checkpoint > 0;
  const Vec3 place = moved ? keptPace(level, state, plan.position) : plan.position;
  const float radius = statsOf(state, plan.species).radius * plan.size;
  const std::optional<Vec3> centre = nearestRoom(*level.world, {place, radius});
  for (int member = 0; centre && member < plan.count; ++member) {
    Enemy enemy = makeEnemy(state, plan, *centre);
    if (plan.count > 1 || moved) {
      const Vec3 scatter = enemy.lane * (tuning::enemy::kShoalRadius + radius);
      enemy.placement.position = moveBody(*level.world, enemy.sphere(), scatter, WallResponse::Stop).position;
    }
    // Racers face the way that they will go, and the macrophage the way that the player will come.
    const Vec3 onward = level.route->ahead(enemy.position(), 2 * kStride) - enemy.position();
    if (racer || plan.species == Species::Macrophage) enemy.placement.orientation = facing(racer ? onward : -onward);
    enemy.previous = enemy.placement;
    enemy.plan = static_cast<int>(index);

    enemy.remaining = remainingFrom(level, enemy.position(), level.length);
    if (!addEnemy(state, std::move(enemy))) return;
  }
}

/// A mutation behind a checkpoint may be the very one that the player carries, so it is not there to take twice.
bool mayBeTaken(const Level& level, const State& state, const PickupSpawn& plan) {
  if (plan.kind == PickupKind::Secret) return (state.secrets >> static_cast<unsigned>(plan.secret) & 1U) != 0;
  if (state.checkpoint == 0 || plan.kind != PickupKind::Mutation || plan.seconds > 0) return false;
  const std::optional<Mutation> named = mutationNamed(plan.mutation);
  const bool passed = !level.glands.empty() || remainingFrom(level, plan.position, 0) > state.person().remaining;
  return passed && (!named || state.person().mutations.has(*named));
}

/// Abreast, in a shallow V with the person at its point. On a grid, each is as far on as its standing has earned.
void lineUp(const Level& level, State& state, const Placement& line) {
  const std::vector<std::size_t> standings = standingsOf(state);
  for (std::size_t rank = 0; rank < standings.size(); ++rank) {
    Player& player = state.players[standings[rank]];
    Placement place = line;
    if (const float lead = level.gridSpacing * static_cast<float>(standings.size() - 1 - rank);
        lead > 0 && state.checkpoint == 0) {
      place.position = level.route->ahead(line.position, lead);
      place.orientation = facing(level.route->directionAt(place.position));
    }
    if (player.rival) {
      const Vec3 lane = kRoster[*player.rival].lane * (2 * tuning::rival::kLane);
      const Vec3 offset = place.orientation * Vec3(lane.x, lane.y / 2, -tuning::rival::kLane);
      place.position = moveBody(*level.world, {place.position, 2 * player.radius}, offset, WallResponse::Stop).position;
    }
    player.place(place);
  }
}

/// Round a ring, so that all are as far from the goal. The seed says who is where.
void lineUpParty(const Level& level, State& state) {
  const std::size_t count = state.players.size();
  std::vector<std::size_t> slots(count);
  for (std::size_t index = 0; index < count; ++index) {
    slots[index] = index;
    std::swap(slots[index], slots[state.random.below(index + 1)]);
  }
  for (std::size_t index = 0; index < count; ++index) {
    Player& player = state.players[index];
    const float angle = kTau * static_cast<float>(slots[index]) / static_cast<float>(count);
    const Vec3 offset =
        level.start.orientation * Vec3(2 * strict::cos(angle), strict::sin(angle), 0) * tuning::rival::kLane;
    player.place({moveBody(*level.world, {level.start.position, player.radius}, offset, WallResponse::Stop).position,
                  level.start.orientation});
    player.rank = static_cast<int>(slots[index]) + 1;
  }
}

void identify(Player& player, std::size_t index, const std::vector<Seat>& seats, std::size_t persons) {
  constexpr std::array<std::string_view, kMaxSeats> kSeatNames{"Player 1", "Player 2", "Player 3", "Player 4"};
  player.opponent = index > 0;
  if (index >= persons) {
    const Rival& rival = kRoster[player.rival.emplace(index - persons)];
    player.name = rival.name;
    player.colour = rival.colour;
  } else if (persons > 1) {
    player.name = kSeatNames.at(index);
    player.colour = kSeatColours.at(static_cast<std::size_t>(seats[index].colour)).colour;
    player.handicap = seats[index].handicap;
  }
}

void restoreRacers(const Level& level, State& state) {
  const std::vector<Snapshot::Racer>& racers = state.atCheckpoint.racers;
  for (std::size_t index = 0; index < std::min(racers.size(), state.players.size()); ++index) {
    Player& player = state.players[index];
    const Snapshot::Racer& saved = racers[index];
    player.glands = saved.glands & allGlandsOf(level);
    player.gained = saved.gained;
    if (!player.rival) continue;
    // The level may have been edited since.
    const Vec3 room = nearestRoom(*level.world, {saved.position, player.radius}).value_or(player.position());
    if (level.route->distanceFrom(room)) player.place({room, facing(level.route->directionAt(room))});
    if (saved.finishedAs == 0 || level.mustWinRace) continue;
    player.status = Player::Status::Finished;
    player.rank = std::min(saved.finishedAs, level.rivals);
    ++state.race.finished;
  }
}

void placePlayers(const Level& level, const StartState& start, State& state) {
  const std::vector<Baggage> baggage = readBaggage(start);
  state.persons = std::max<std::size_t>(start.seats.size(), 1);
  state.players.resize(state.isParty() ? tuning::party::kField : 1 + static_cast<std::size_t>(level.rivals));
  const bool isRace = state.players.size() > 1;
  for (std::size_t index = 0; index < state.players.size(); ++index) {
    Player& player = state.players[index];
    identify(player, index, start.seats, state.persons);
    player.radius = tuning::swim::kRadius;
    player.mutations = baggage[index].mutations;
    player.points = baggage[index].points;
    player.rank = isRace ? static_cast<int>(index) + 1 : 0;
  }
  state.race.racers = isRace ? static_cast<int>(state.players.size()) : 0;
  state.isParty()
      ? lineUpParty(level, state)
      : lineUp(level, state,
               start.checkpoint == 0 ? level.start : level.checkpoints[static_cast<std::size_t>(start.checkpoint - 1)]);
  restoreRacers(level, state);
  for (Player& player : state.players) {
    player.aim = player.forward();
    if (player.isSwimming())
      player.remaining = tourFrom(level, player.position(), player.glands).value_or(Tour{level.length}).length;
  }
  state.person().damageTaken = state.atCheckpoint.damageTaken;
}

}  // namespace

State initialState(const Level& level, const StartState& start, int rules) {
  check(level, start);
  State state;
  state.rules = rules;
  state.random = Random(StateHash().add(start.seed, std::string_view(level.name)).value());
  state.atCheckpoint = readSnapshot(start);
  state.seconds = start.levelSeconds;
  state.cheated = start.cheated;
  state.checkpoint = start.checkpoint;
  state.secrets = state.atCheckpoint.secrets & ((1U << static_cast<unsigned>(level.secrets)) - 1);
  state.mechanisms = mechanismsAtRest(level);
  placePlayers(level, start, state);
  if (start.checkpoint > 0) {
    state.person().progress = std::clamp(1 - state.person().remaining / std::max(level.length, 1.0F), 0.0F, 1.0F);
    for (const Message& message : level.messages)
      state.tutorial.spoken += message.progress < state.person().progress ? 1 : 0;
  }

  for (std::size_t index = 0; index < level.enemies.size(); ++index) {
    if (!isLeftBehind(level, state, level.enemies[index])) placeEnemies(level, state, index);
  }
  for (std::size_t index = 0; index < level.pickups.size(); ++index) {
    if (!mayBeTaken(level, state, level.pickups[index]))
      placePickup(state, level.pickups[index], static_cast<int>(index));
  }

  growCloud(level, state);
  state.goalOpen =
      level.goalKind == Goal::Ovum || (findBoss(state) == nullptr && state.person().glands == allGlandsOf(level));
  if (level.fork) endless::enterCave(level, start, state);
  return state;
}

}  // namespace zygote::voyage
