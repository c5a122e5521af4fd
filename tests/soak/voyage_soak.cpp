// The voyage's promises, over many seeds: it can be won, it can't be won by doing nothing, and no play breaks it.
// With the word `endless`, it checks only that.
#include <fmt/format.h>

#include <algorithm>

#include "bench/endless_trial.hpp"
#include "game/voyage/endless/fork.hpp"
#include "game/voyage/endless/saved_run.hpp"
#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/movers.hpp"

namespace zygote::voyage {
namespace {

constexpr int kSeeds = 30;
constexpr int kNineInTen = kSeeds * 9 / 10;
constexpr int kFewSeeds = 3;
constexpr int kRandomTicks = 10 * 60 * kTicksPerSecond;  ///< For each level and seed.

using SharedLevel = std::shared_ptr<const Level>;

class Tally {
 public:
  /// Runs `passes` for the seeds from 1, and prints the count.
  void check(const std::string& promise, int needed, int seeds, const std::function<bool(StartState)>& passes) {
    int passed = 0;
    std::string failures;
    for (int seed = 1; seed <= seeds; ++seed) {
      StartState start;
      start.seed = static_cast<std::uint64_t>(seed);
      if (passes(start)) {
        ++passed;
      } else {
        failures += fmt::format("{} {}", failures.empty() ? ", not seed" : ",", seed);
      }
    }
    fmt::print("{:<6} {}: {} of {}{}\n", passed >= needed ? "ok" : "FAILED", promise, passed, seeds, failures);
    std::fflush(stdout);
    failed_ = failed_ || passed < needed;
  }

  bool failed() const { return failed_; }

 private:
  bool failed_ = false;
};

bool autopilotWins(const SharedLevel& level, const StartState& start) {
  return runTrial(level, start, {}).state().outcome == Outcome::Won;
}

bool idlenessFails(const SharedLevel& level, const StartState& start) {
  const Simulation trial = runTrial(level, start, {.difficulty = Difficulty::Easy, .idleTicks = kTrialTicks});
  const State& state = trial.state();
  return state.race.racers > 0 && (level->mustWinRace || level->rivals == 0) ? state.outcome == Outcome::Lost
                                                                             : state.outcome != Outcome::Won;
}

bool winsInARow(const std::vector<SharedLevel>& levels, StartState start) {
  for (const SharedLevel& level : levels) {
    const Simulation trial = runTrial(level, start, {});
    if (trial.state().outcome != Outcome::Won) return false;
    start = trial.next().value_or(start);
  }
  return true;
}

bool isEveryBodyClear(const Level& level, const State& state) {
  const std::vector<MoverSweep> movers = sweepMovers(level, state);
  const auto isClear = [&](const Body& body) {
    return !isInBarrier(level, state, body.sphere()) &&
           std::ranges::none_of(movers, [&body](const MoverSweep& mover) { return mover.overlaps(body.sphere()); });
  };
  const auto inWater = [&level](const Body& body) { return level.world->isWater(body.position()); };
  return std::ranges::all_of(
             state.players,
             [&](const Player& player) { return inWater(player) && (!player.isSwimming() || isClear(player)); }) &&
         std::ranges::all_of(state.enemies, [&](const Enemy& enemy) {
           return inWater(enemy) && (!enemy.active || enemy.mode == Mode::Latched || isClear(enemy));
         });
}

/// The autopilot carries it through the level, and for half of the time keys are mashed at random.
bool randomPlayStaysInWater(const SharedLevel& level, StartState start) {
  Random random(start.seed);
  for (const MutationInfo& info : kMutations) {
    if (random.chance(0.4F)) start.carried["mutations"].push_back(info.name);
  }
  Simulation simulation(level, start);
  Autopilot pilot;
  Rivals rivals(simulation.state(), start.seed);
  Input mashed;
  const GameOptions options{static_cast<Difficulty>(start.seed % 3)};
  for (int tick = 0; tick < kRandomTicks; ++tick) {
    mashed.amounts[random.below(Input::kMaxActions)] = random.chance(0.4F) ? random.unit() : 0;
    mashed[Action::Swim] = 1;
    const State& state = simulation.state();
    simulation.tick(tick / 300 % 2 == 0 ? pilot.play(*level, state) : mashed, options,
                    rivals.play(*level, state, options.difficulty));
    if (!isEveryBodyClear(*level, state)) return false;
    if (state.outcome != Outcome::Playing) simulation = Simulation(level, simulation.checkpoint());
  }
  return true;
}

void checkLevel(Tally& tally, const SharedLevel& level) {
  tally.check("the autopilot wins " + level->name, kNineInTen, kSeeds,
              [&](const StartState& start) { return autopilotWins(level, start); });
  for (int checkpoint = 1; checkpoint <= static_cast<int>(level->checkpoints.size()); ++checkpoint) {
    tally.check(fmt::format("  from checkpoint {}", checkpoint), kFewSeeds - 1, kFewSeeds, [&](StartState start) {
      start.checkpoint = checkpoint;
      return autopilotWins(level, start);
    });
  }
  tally.check("  doing nothing fails", kFewSeeds, kFewSeeds,
              [&](const StartState& start) { return idlenessFails(level, start); });
  tally.check("  random play ends in no wall and no mechanism", kFewSeeds, kFewSeeds,
              [&](const StartState& start) { return randomPlayStaysInWater(level, start); });
}

/// One of the risks that an exit to this depth can hold, and a loadout such as a run has by then.
StartState arrivalInEndless(std::uint64_t seed, int depth) {
  constexpr std::array kLoadout{Mutation::HomingShot, Mutation::Shield, Mutation::Lance, Mutation::Scavenger};
  Random random(seed + static_cast<std::uint64_t>(depth));
  endless::Run run{.seed = seed, .depth = depth, .terms = endless::drawTerms(depth - 1, random).at(seed % 2)};
  for (int cave = 1; cave < std::min(depth, endless::kMaxRank * static_cast<int>(endless::kSlots) + 1); ++cave) {
    const std::size_t slot = static_cast<std::size_t>(cave - 1) % endless::kSlots;
    if (slot == run.loadout.size()) run.loadout.push_back({kLoadout.at(slot), 0});
    ++run.loadout[slot].rank;
  }
  return endless::startOfCave(run, kFullMembrane);
}

/// The autopilot has a few tries, each a little later than the last.
bool canBeWon(const StartState& start) {
  constexpr int kTries = 5;
  const SharedLevel cave = CaveCache().caveFor(start);
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const Trial trial{.difficulty = Difficulty::Easy, .idleTicks = attempt * kTicksPerSecond / 3};
    if (runTrial(cave, start, trial).state().outcome == Outcome::Won) return true;
  }
  return false;
}

void checkMedianRun(Tally& tally, const std::string& pilot, const Skill& skill, int least, int most) {
  std::vector<int> depths;
  tally.check(pilot + " never stalls in Endless", kSeeds, kSeeds, [&](StartState start) {
    CaveCache caves;
    start.level = endless::caveName(1);
    const RunEnd end = playRun(caves, start, {{.skill = skill}});
    depths.push_back(end.depth);
    return !end.stalled;
  });
  std::ranges::sort(depths);
  const int median = depths[depths.size() / 2];
  tally.check(fmt::format("  its median run ends in cave {}, from {} to {}", median, least, most), 1, 1,
              [=](const StartState& /*start*/) { return median >= least && median <= most; });
}

void checkEndless(Tally& tally) {
  for (const int depth : {1, 2, 3, 4, 6, 8, 11, 12, 16, 25}) {
    tally.check(fmt::format("cave {} of Endless can be won", depth), kSeeds, kSeeds,
                [depth](const StartState& start) { return canBeWon(arrivalInEndless(start.seed, depth)); });
  }
  tally.check("  doing nothing scores nothing", kFewSeeds, kFewSeeds, [](StartState start) {
    start.level = endless::caveName(1);
    CaveCache caves;
    return playRun(caves, start, {{.idleTicks = kTrialTicks}}).score < 1;
  });
  checkMedianRun(tally, "the autopilot", kExpert, 8, 15);
  checkMedianRun(tally, "the clumsy pilot", kClumsy, 3, 6);
}

int run(bool onlyEndless) {
  Tally tally;
  checkEndless(tally);
  if (onlyEndless) return tally.failed() ? 1 : 0;
  for (const std::string& pack : {std::string(), std::string(kFirstVoyage)}) {
    std::vector<SharedLevel> levels;
    for (const std::string& name : campaignNames(pack)) checkLevel(tally, levels.emplace_back(loadShared(name)));
    tally.check("the autopilot wins those in a row", kNineInTen, kSeeds,
                [&](const StartState& start) { return winsInARow(levels, start); });
  }
  return tally.failed() ? 1 : 0;
}

}  // namespace
}  // namespace zygote::voyage

int main(int count, char** words) {
  const bool onlyEndless = count > 1 && std::string_view(words[1]) == "endless";
  return zygote::voyage::reportingErrors([onlyEndless] { return zygote::voyage::run(onlyEndless); });
}
