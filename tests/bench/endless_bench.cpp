// How far runs of Endless go, and whether any build is best: endless_bench [SEEDS [pilots|builds|mutations]]
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "bench/endless_trial.hpp"
#include "core/text.hpp"
#include "game/voyage/endless/loadout.hpp"
#include "game/voyage/endless/saved_run.hpp"

namespace zygote::voyage {
namespace {

constexpr int kDefaultSeeds = 30;
/// A build is tried from here, which is about where a run has filled its slots and upgraded each once.
constexpr int kBuildDepth = 9;
constexpr int kBuildRank = 2;

struct Entrant {
  std::string name;
  RunTrial how;
  endless::Run run;
  std::vector<RunEnd> ends;  ///< By seed.
};

std::vector<Entrant> pilots() {
  return {{"Autopilot"}, {"Clumsy", {{.skill = kClumsy}}}};
}

Entrant withBuild(std::string name, const std::vector<Mutation>& mutations) {
  Entrant entrant{std::move(name), {.keepsLoadout = true}, {.firstDepth = kBuildDepth, .depth = kBuildDepth}};
  for (const Mutation mutation : mutations) entrant.run.loadout.push_back({mutation, kBuildRank});
  return entrant;
}

/// Every two pairs, and then some that make no pair.
std::vector<Entrant> builds() {
  using enum Mutation;
  std::vector<Entrant> entrants;
  for (const endless::PairInfo& one : endless::kPairs) {
    for (const endless::PairInfo& other : endless::kPairs) {
      if (one.pair < other.pair)
        entrants.push_back(withBuild(fmt::format("{}, {}", one.title, other.title),
                                     {one.first, one.second, other.first, other.second}));
    }
  }
  entrants.push_back(withBuild("No pair: armour", {Shield, Mitochondria, Ram, Camouflage}));
  entrants.push_back(withBuild("No pair: weapons", {HomingShot, SpreadShot, Whirl, Scavenger}));
  entrants.push_back(withBuild("No pair: speed", {TwinTail, SlickCoat, Lance, BurstShot}));
  entrants.push_back(withBuild("Empty slots", {}));
  return entrants;
}

std::vector<Entrant> singleMutations() {
  std::vector<Entrant> entrants{withBuild("Empty slots", {})};
  for (const MutationInfo& info : kMutations) entrants.push_back(withBuild(std::string(info.title), {info.mutation}));
  return entrants;
}

/// Returns the seconds that the slowest cave took to generate.
double playAll(std::vector<Entrant>& entrants, int seeds) {
  double slowest = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    CaveCache caves;
    for (Entrant& entrant : entrants) {
      entrant.run.seed = static_cast<std::uint64_t>(seed);
      entrant.ends.push_back(playRun(caves, endless::startOfCave(entrant.run, kFullMembrane), entrant.how));
    }
    slowest = std::max(slowest, caves.slowestSeconds());
  }
  return slowest;
}

/// The share of the seeds on which it went furthest, with ties shared.
double shareOfLeads(const Entrant& entrant, const std::vector<Entrant>& all) {
  double leads = 0;
  for (std::size_t seed = 0; seed < entrant.ends.size(); ++seed) {
    const auto depthOf = [seed](const Entrant& each) { return each.ends[seed].depth; };
    const int furthest = depthOf(*std::ranges::max_element(all, {}, depthOf));
    if (depthOf(entrant) == furthest) leads += 1 / static_cast<double>(std::ranges::count(all, furthest, depthOf));
  }
  return leads / static_cast<double>(entrant.ends.size());
}

void printRow(const Entrant& entrant, const std::vector<Entrant>& all) {
  std::vector<RunEnd> ends = entrant.ends;
  const std::size_t count = ends.size();
  std::ranges::sort(ends, {}, &RunEnd::score);
  const double score = ends[count / 2].score;
  std::ranges::sort(ends, {}, &RunEnd::depth);
  const double sum =
      std::accumulate(ends.begin(), ends.end(), 0.0, [](double total, const RunEnd& end) { return total + end.depth; });
  fmt::print("| {:<20} | {:>2} | {:>4.1f} | {:>2} to {:>2} | {:>7} | {:>3.0f}% | {} |\n", entrant.name,
             ends[count / 2].depth, sum / static_cast<double>(count), ends.front().depth, ends.back().depth,
             groupedText(static_cast<std::int64_t>(score)), 100 * shareOfLeads(entrant, all),
             std::ranges::count(ends, true, &RunEnd::stalled));
}

void measure(std::string_view heading, std::vector<Entrant> entrants, int seeds) {
  const double slowest = playAll(entrants, seeds);
  fmt::print("\n| {} | Median cave | Mean | Range | Median score | Furthest | Stalled |\n", heading);
  fmt::print("| --- | --: | --: | --: | --: | --: | --: |\n");
  for (const Entrant& entrant : entrants) printRow(entrant, entrants);
  fmt::print("\nThe slowest cave took {:.2f} seconds of processor time to generate.\n", slowest);
  std::fflush(stdout);
}

int run(const std::vector<std::string>& arguments) {
  const std::int64_t count = arguments.empty() ? kDefaultSeeds : parseInteger(arguments[0]).value_or(0);
  const std::string table = arguments.size() > 1 ? arguments[1] : "";
  if (count < 1 || count > 10000 || (!table.empty() && table != "pilots" && table != "builds" && table != "mutations"))
    throw Error("usage: endless_bench [SEEDS [pilots|builds|mutations]], with 1 to 10000 seeds");
  const auto seeds = static_cast<int>(count);
  fmt::print("Endless on Normal, over {} seeds\n", seeds);
  if (table.empty() || table == "pilots") measure("Pilot", pilots(), seeds);
  if (table.empty() || table == "builds") measure("Build", builds(), seeds);
  if (table == "mutations") measure("Mutation", singleMutations(), seeds);
  return 0;
}

}  // namespace
}  // namespace zygote::voyage

int main(int count, char** words) {
  return zygote::voyage::reportingErrors([&] { return zygote::voyage::run({words + 1, words + count}); });
}
