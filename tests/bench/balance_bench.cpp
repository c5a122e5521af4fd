// How hard each level is: balance_bench [SEEDS [LEVEL...]]
#include <fmt/format.h>

#include <algorithm>

#include "bench/trial.hpp"
#include "core/text.hpp"

namespace zygote::voyage {
namespace {

constexpr int kDefaultSeeds = 20;

/// As a player arrives who has found no secrets: with one mutation for each level behind.
StartState arrival(std::uint64_t seed, std::size_t levelsBehind) {
  StartState start;
  start.seed = seed;
  Random random(seed);
  MutationSet owned;
  while (start.carried["mutations"].size() < std::min(levelsBehind, kMutations.size())) {
    const std::vector<Mutation> missing = owned.missing();
    const Mutation drawn = missing[random.below(missing.size())];
    owned.add(drawn);
    start.carried["mutations"].push_back(infoOf(drawn).name);
  }
  return start;
}

std::string measure(const std::shared_ptr<const Level>& level, std::size_t levelsBehind, Difficulty difficulty,
                    const Skill& skill, int seeds) {
  int wins = 0;
  double seconds = 0;
  double damage = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    const Simulation trial =
        runTrial(level, arrival(static_cast<std::uint64_t>(seed), levelsBehind), difficulty, skill);
    damage += trial.state().person().damageTaken;
    if (trial.state().outcome != Outcome::Won) continue;
    ++wins;
    seconds += trial.state().seconds;
  }
  const std::string time = wins > 0 ? fmt::format("{:.0f}", seconds / wins) : "-";
  return fmt::format("{:>8}% | {:>7} | {:>6.0f}", 100 * wins / seeds, time, damage / seeds);
}

int run(const std::vector<std::string>& arguments) {
  const std::int64_t seeds = arguments.empty() ? kDefaultSeeds : parseInteger(arguments[0]).value_or(0);
  if (seeds < 1 || seeds > 10000) throw Error("usage: balance_bench [SEEDS [LEVEL...]], with 1 to 10000 seeds");
  const std::vector<std::string> campaign = campaignNames();
  const auto names = arguments.size() > 1 ? std::vector(arguments.begin() + 1, arguments.end()) : campaign;

  fmt::print("Balance, over {} seeds\n\n", seeds);
  fmt::print("| Level      | Difficulty | Autopilot | Seconds | Damage |    Clumsy | Seconds | Damage |\n");
  fmt::print("| ---------- | ---------- | --------: | ------: | -----: | --------: | ------: | -----: |\n");
  for (const std::string& name : names) {
    const std::shared_ptr<const Level> level = loadShared(name);
    const auto place = std::find(campaign.begin(), campaign.end(), name);
    const auto behind = static_cast<std::size_t>(place == campaign.end() ? 0 : place - campaign.begin());
    for (const auto& [difficulty, title] :
         {std::pair{Difficulty::Easy, "easy"}, {Difficulty::Normal, "normal"}, {Difficulty::Hard, "hard"}}) {
      fmt::print("| {:<10} | {:<10} | {} | {} |\n", name, title,
                 measure(level, behind, difficulty, kExpert, static_cast<int>(seeds)),
                 measure(level, behind, difficulty, kClumsy, static_cast<int>(seeds)));
    }
  }
  return 0;
}

}  // namespace
}  // namespace zygote::voyage

int main(int count, char** words) {
  return zygote::voyage::reportingErrors([&] { return zygote::voyage::run({words + 1, words + count}); });
}
