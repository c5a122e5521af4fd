#include "bench/trial.hpp"

#include <fmt/format.h>

#include "core/paths.hpp"
#include "core/strict_math.hpp"
#include "game/game.hpp"
#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/ovum.hpp"
#include "game/voyage/rules/steering.hpp"

namespace zygote::voyage {

namespace {

Input bob(const Level& level, const State& state) {
  constexpr float kBobRate = 4;
  constexpr float kBobHeight = 0.45F;
  const Player& player = state.person();
  const std::optional<std::size_t> gland = tourFrom(level, player.position(), player.glands).value_or(Tour{}).first;
  const Vec3 way =
      headingAlong(level, gland ? *level.glands[*gland].route : routeFrom(level, player.position()), player, {});
  const bool atOvum =
      level.goalKind == Goal::Ovum && glm::distance(player.position(), level.goal.centre) < cloudBounds(level).radius;
  const float rise = atOvum ? 0 : kBobHeight * strict::sin(kBobRate * static_cast<float>(state.seconds));
  const Vec3 stick = stickToward(player, clearOfWalls(*level.world, player, directionOr(way + kUp * rise, way)));
  Input input;
  input[stick.x > 0 ? Action::PitchUp : Action::PitchDown] = std::abs(stick.x);
  input[stick.y > 0 ? Action::YawLeft : Action::YawRight] = std::abs(stick.y);
  input[stick.z > 0 ? Action::RollLeft : Action::RollRight] = player.latched > 0 ? 1 : std::abs(stick.z);
  input[Action::Swim] = 1;
  input[Action::Fire] = atOvum ? 1 : 0;
  return input;
}

}  // namespace

Simulation runTrial(const std::shared_ptr<const Level>& level, const StartState& start, const Trial& trial) {
  Simulation simulation(level, start);
  const State& state = simulation.state();
  Autopilot pilot(trial.skill, start.seed);
  Rivals rivals(state, start.seed, trial.catchUpSeconds);
  while (state.outcome == Outcome::Playing && state.tick < kTrialTicks) {
    const Input input = state.tick < trial.idleTicks ? Input()
                        : trial.bobs                 ? bob(*level, state)
                                                     : pilot.play(*level, state);
    simulation.tick(input, {trial.difficulty}, rivals.play(*level, state, trial.difficulty));
    if (trial.watch) trial.watch(simulation);
  }
  return simulation;
}

std::shared_ptr<const Level> loadShared(const std::string& level, std::uint64_t seed) {
  const Warn warn = [](const std::string& message) { fmt::print(stderr, "warning: {}\n", message); };
  return std::make_shared<Level>(loadLevel(findDataRoot(), level, "", seed, warn));
}

std::vector<std::string> campaignNames(const std::string& pack) {
  std::vector<std::string> names;
  for (const LevelInfo& entry : cavesIn(findDataRoot()).levels(pack)) names.push_back(entry.name);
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
