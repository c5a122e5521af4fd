#include "bench/trial.hpp"

#include <fmt/format.h>

#include "core/paths.hpp"
#include "game/game.hpp"

namespace zygote::voyage {

Simulation runTrial(const std::shared_ptr<const Level>& level, const StartState& start, Difficulty difficulty,
                    const std::optional<Skill>& skill) {
  Simulation simulation(level, start);
  Autopilot pilot(skill.value_or(kExpert), start.seed);
  const State& state = simulation.state();
  while (state.outcome == Outcome::Playing && state.tick < kTrialTicks) {
    simulation.tick(skill ? pilot.play(*level, state) : Input(), {difficulty});
  }
  return simulation;
}

std::shared_ptr<const Level> loadShared(const std::string& level, std::uint64_t seed) {
  const Warn warn = [](const std::string& message) { fmt::print(stderr, "warning: {}\n", message); };
  return std::make_shared<Level>(loadLevel(findDataRoot(), level, "", seed, warn));
}

std::vector<std::string> campaignNames() {
  std::vector<std::string> names;
  for (const LevelInfo& entry : cavesIn(findDataRoot()).levels("")) names.push_back(entry.name);
  return names;
}

int reportingErrors(const std::function<int()>& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}

}  // namespace zygote::voyage
