// How hard each level is, and how full: balance_bench [SEEDS [LEVEL...]]
#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "bench/trial.hpp"
#include "core/text.hpp"
#include "game/voyage/rules/carried.hpp"
#include "game/voyage/rules/movers.hpp"

namespace zygote::voyage {
namespace {

constexpr int kDefaultSeeds = 30;

/// As a player arrives who has found no secrets: with one mutation for each level behind that offers any.
StartState arrival(int seed, std::size_t mutations) {
  StartState start{.seed = static_cast<std::uint64_t>(seed)};
  Random random(start.seed);
  Baggage baggage;
  while (baggage.mutations.owned().size() < std::min(mutations, kMutations.size())) {
    const std::vector<Mutation> missing = baggage.mutations.missing();
    baggage.mutations.add(missing[random.below(missing.size())]);
  }
  writeBaggage({baggage}, start);
  return start;
}

/// Whether there is something near to dodge, choose, fight or collect. Rivals, jets and scenery don't count.
bool isBusy(const Level& level, const State& state) {
  constexpr float kNear = 40;
  constexpr float kWithinReach = 12;
  const Vec3 place = state.person().position();
  const auto near = [place](Vec3 point, float range) { return glm::distance(place, point) < range; };
  for (std::size_t index = 0; index < level.movers.size(); ++index) {
    const MechanismPose pose = poseOfMover(level, state, index);
    if (pose.scale > 0 &&
        near(pose.placement.position, pose.scale * level.movers[index].colliders->reach() + kNear / 2))
      return true;
  }
  const bool atFork =
      level.boldRoute && !isInShortcut(level, place) && isInShortcut(level, level.boldRoute->ahead(place, kNear));
  return atFork || (level.goalKind == Goal::Ovum && near(level.goal.centre, level.goal.radius + kNear)) ||
         std::ranges::any_of(state.enemies,
                             [&](const Enemy& enemy) {
                               return near(enemy.position(), kNear + enemy.radius) &&
                                      inSight(*level.world, place, enemy.position());
                             }) ||
         std::ranges::any_of(state.pickups,
                             [&](const Pickup& pickup) { return near(pickup.position, kWithinReach); }) ||
         std::ranges::any_of(level.barriers,
                             [&](const Barrier& barrier) { return near(barrier.placement.position, kNear / 2); });
}

/// Of one kind of trial, over the seeds.
struct Figures {
  int wins = 0;
  double seconds = 0;  ///< This and the next two are means of the wins.
  double place = 0;
  double bossSeconds = 0;
  double damage = 0;
  double longestLull = 0;
};

Figures measure(const std::shared_ptr<const Level>& level, std::size_t mutations, Trial trial, int seeds) {
  Figures figures;
  for (int seed = 1; seed <= seeds; ++seed) {
    double lastBusy = 0;
    double bossSeconds = 0;
    trial.watch = [&](const Simulation& simulation) {
      constexpr int kLookTicks = 6;
      const State& state = simulation.state();
      if (const Enemy* boss = findBoss(state); boss != nullptr && boss->mode != Mode::Idle) bossSeconds += kTickSeconds;
      if (state.tick % kLookTicks == 0 && isBusy(*level, state)) lastBusy = state.seconds;
      figures.longestLull = std::max(figures.longestLull, state.seconds - lastBusy);
    };
    const State end = runTrial(level, arrival(seed, mutations), trial).state();
    figures.damage += static_cast<double>(end.person().damageTaken) / seeds;
    if (end.outcome != Outcome::Won) continue;
    const auto average = [share = 1.0 / ++figures.wins](double& mean, double value) { mean += (value - mean) * share; };
    average(figures.seconds, end.seconds);
    average(figures.place, end.person().rank);
    average(figures.bossSeconds, bossSeconds);
  }
  return figures;
}

/// How much later the first rival finishes for easing off, in a race that must be won and that the person sits out.
double worthOfCatchingUp(const std::shared_ptr<const Level>& level, int seeds) {
  const auto meanTime = [&](float catchUpSeconds) {
    double seconds = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
      seconds += runTrial(level, arrival(seed, 0), {.idleTicks = kTrialTicks, .catchUpSeconds = catchUpSeconds})
                     .state()
                     .seconds;
    }
    return seconds / seeds;
  };
  return meanTime(Rivals::kCatchUpSeconds) - meanTime(0);
}

std::string cells(const Figures& figures) {
  return fmt::format("{:>2} | {:>3} | {:>3.0f}", figures.wins,
                     figures.wins > 0 ? fmt::format("{:.0f}", figures.seconds) : "-", figures.damage);
}

int run(const std::vector<std::string>& arguments) {
  const std::int64_t count = arguments.empty() ? kDefaultSeeds : parseInteger(arguments[0]).value_or(0);
  if (count < 1 || count > 10000) throw Error("usage: balance_bench [SEEDS [LEVEL...]], with 1 to 10000 seeds");
  const auto seeds = static_cast<int>(count);
  const std::vector<std::string> campaign = campaignNames();
  fmt::print("Balance, over {} seeds\n\n", seeds);
  fmt::print(
      "| Level | Autopilot | s | Damage | Place | Lull | Boss | Bold | s | Damage | Saves | Clumsy, Easy | s | Damage "
      "| Clumsy | Hard | Bobbing |\n");
  fmt::print(
      "| --- | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: |\n");
  double total = 0;
  double clumsyTotal = 0;
  std::size_t mutations = 0;
  std::string footnotes;
  for (const std::string& name :
       arguments.size() > 1 ? std::vector(arguments.begin() + 1, arguments.end()) : campaign) {
    const std::shared_ptr<const Level> level = loadShared(name);
    const auto begin = [&](const Trial& trial) { return std::async(measure, level, mutations, trial, seeds); };
    std::array jobs{begin({}),
                    begin({.skill = kBold}),
                    begin({.skill = kClumsy, .difficulty = Difficulty::Easy}),
                    begin({.skill = kClumsy}),
                    begin({.difficulty = Difficulty::Hard}),
                    begin({.bobs = true})};
    const Figures expert = jobs[0].get();
    const Figures bold = jobs[1].get();
    const Figures clumsy = jobs[2].get();
    const bool compared = level->boldRoute && expert.wins > 0 && bold.wins > 0;
    fmt::print("| {:<9} | {} | {:.1f} | {:>4.1f} | {:>3} | {} | {:>3} | {} | {:>2} | {:>2} | {:>2} |\n", name,
               cells(expert), expert.place, expert.longestLull,
               expert.bossSeconds > 0 ? fmt::format("{:.0f}", expert.bossSeconds) : "", cells(bold),
               compared ? fmt::format("{:.0f}%", 100 * (1 - bold.seconds / expert.seconds)) : "", cells(clumsy),
               jobs[3].get().wins, jobs[4].get().wins, jobs[5].get().wins);
    std::fflush(stdout);
    total += expert.seconds;
    clumsyTotal += clumsy.seconds;
    if (level->mustWinRace && level->rivals > 0) {
      footnotes += fmt::format(
          "In {}, after idling for 10 seconds the autopilot wins {} times, and after 20 seconds {}. Catching up is "
          "worth {:.1f} seconds.\n",
          name, measure(level, mutations, {.idleTicks = 10 * kTicksPerSecond}, seeds).wins,
          measure(level, mutations, {.idleTicks = 20 * kTicksPerSecond}, seeds).wins, worthOfCatchingUp(level, seeds));
    }
    mutations += level->offers > 0 ? 1 : 0;
  }
  fmt::print("\nThe autopilot takes {:.1f} minutes, and the clumsy pilot on Easy {:.2f} times that.\n{}", total / 60,
             clumsyTotal / std::max(total, 1.0), footnotes);
  return 0;
}

}  // namespace
}  // namespace zygote::voyage

int main(int count, char** words) {
  return zygote::voyage::reportingErrors([&] { return zygote::voyage::run({words + 1, words + count}); });
}
