// What the voyage's rules cost: a tick among many enemies, and the campaign against the clock.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "bench/trial.hpp"

namespace zygote::voyage {
namespace {

constexpr int kTicks = 300;

/// Processor time, which other programs disturb less than they do the clock on the wall.
double secondsSince(std::clock_t then) {
  return static_cast<double>(std::clock() - then) / CLOCKS_PER_SEC;
}

/// The median tick, in milliseconds, with this many fighters awake round the player in the level's middle.
double tickCost(const std::shared_ptr<const Level>& level, int swimmers) {
  Start start;
  start.checkpoint = static_cast<int>(level->checkpoints.size() + 1) / 2;
  Simulation simulation(level, start);
  simulation.killAll();
  Random random(1);
  while (simulation.state().enemies.size() < static_cast<std::size_t>(swimmers)) {
    const Vec3 place = simulation.state().player.position() + random.inBall() * 120.0F;
    if (level->world->isWater(place)) simulation.spawn(Species::Fighter, place);
  }
  Rules rules;
  rules.god = true;
  std::vector<double> costs;
  for (int tick = 0; tick < kTicks; ++tick) {
    const std::clock_t began = std::clock();
    simulation.tick({}, rules);
    costs.push_back(1000 * secondsSince(began));
  }
  std::sort(costs.begin(), costs.end());
  return costs[costs.size() / 2];
}

int run() {
  const std::shared_ptr<const Level> cavern = loadShared("uterus");
  const double few = tickCost(cavern, 200);
  const double many = tickCost(cavern, 2000);

  double played = 0;
  const std::clock_t began = std::clock();
  Start start;
  for (const std::string& name : campaignNames()) {
    const Simulation trial = runTrial(loadShared(name), start, Difficulty::Normal, kExpert);
    played += trial.state().seconds;
    start = trial.next().value_or(start);
  }
  const double speed = played / secondsSince(began);

  fmt::print("\nThe rules\n\n| Work | Measured |\n| --- | --- |\n");
  fmt::print("| a tick with 200 enemies | {:.3f} ms |\n", few);
  fmt::print("| a tick with 2,000 enemies | {:.3f} ms, {:.1f} times as long |\n", many, many / few);
  fmt::print("| the campaign by autopilot, with loading and no view | {:.0f} times real time |\n", speed);
  return 0;
}

}  // namespace
}  // namespace zygote::voyage

int main() {
  return zygote::voyage::reportingErrors(zygote::voyage::run);
}
