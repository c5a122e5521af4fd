#include "bench/endless_trial.hpp"

#include <fmt/format.h>

#include <ctime>

#include "core/paths.hpp"
#include "game/voyage/endless/cave/generator.hpp"
#include "game/voyage/endless/saved_run.hpp"

namespace zygote::voyage {

std::shared_ptr<const Level> CaveCache::caveFor(const StartState& start) {
  const endless::Terms terms = endless::readRun(start).terms;
  std::shared_ptr<const Level>& cave = caves_[fmt::format(
      "{} {} {} {}", start.level, start.seed, static_cast<int>(terms.risk), terms.reward == endless::Reward::Plenty)];
  if (cave) return cave;
  const Warn warn = [](const std::string& message) { fmt::print(stderr, "warning: {}\n", message); };
  const std::clock_t began = std::clock();
  std::optional<Level> level = endless::generateCave(findDataRoot(), start, kRulesVersion, warn);
  if (!level) throw Error(start.level + " is no cave of Endless");
  slowestSeconds_ = std::max(slowestSeconds_, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  return cave = std::make_shared<Level>(std::move(*level));
}

RunEnd playRun(CaveCache& caves, StartState start, const RunTrial& how) {
  while (true) {
    const Simulation cave = runTrial(caves.caveFor(start), start, how.trial);
    const State& end = cave.state();
    const endless::Run run = end.run.value_or(endless::Run{});
    const std::optional<StartState> next = cave.next(how.keepsLoadout && !run.gifts.empty() ? run.gifts.size() - 1 : 0);
    if (!next) return {run.depth, run.score, end.outcome == Outcome::Playing};
    start = *next;
  }
}

}  // namespace zygote::voyage
