// What the voyage's rules cost: a tick among many enemies, and the campaign against the clock.
#include <algorithm>
#include <ctime>

#include "bench/speed/rows.hpp"
#include "bench/trial.hpp"
#include "core/text.hpp"

namespace zygote::bench {
namespace {

using namespace voyage;

constexpr int kTicks = 300;

/// Processor time, which other programs disturb less than they do the clock on the wall.
double secondsSince(std::clock_t then) {
  return static_cast<double>(std::clock() - then) / CLOCKS_PER_SEC;
}

/// The median tick, in milliseconds, with this many fighters awake round the player in the level's middle.
double tickCost(const std::shared_ptr<const Level>& level, int crowd) {
  StartState start;
  start.checkpoint = static_cast<int>(level->checkpoints.size() + 1) / 2;
  Simulation simulation(level, start);
  simulation.killAll();
  Random random(1);
  while (simulation.state().enemies.size() < static_cast<std::size_t>(crowd)) {
    const Vec3 place = simulation.state().person().position() + random.inBall() * 120.0F;
    if (level->world->isWater(place)) simulation.spawn(Species::Fighter, place);
  }
  GameOptions options;
  options.god = true;
  std::vector<double> costs;
  for (int tick = 0; tick < kTicks; ++tick) {
    const std::clock_t began = std::clock();
    simulation.tick({}, options);
    costs.push_back(1000 * secondsSince(began));
  }
  std::sort(costs.begin(), costs.end());
  return costs[costs.size() / 2];
}

/// The slowest level of the campaign to load, and the one with the dearest ticks, as the autopilot and the rivals race.
void measureLevels() {
  double slowestLoad = 0;
  double dearestTick = 0;
  for (const std::string& name : campaignNames()) {
    std::shared_ptr<const Level> level;
    slowestLoad = std::max(slowestLoad, secondsFor([&] { level = loadShared(name); }));
    std::vector<double> costs;
    std::clock_t began = std::clock();
    runTrial(level, {}, {.watch = [&](const Simulation& /*simulation*/) {
               costs.push_back(1000 * secondsSince(began));
               began = std::clock();
             }});
    std::sort(costs.begin(), costs.end());
    dearestTick = std::max(dearestTick, costs[costs.size() * 999 / 1000]);
  }
  printRow("loading the slowest level", {slowestLoad, "s"}, "allowed", 1, atMost(1));
  printRow("a slow tick, in the dearest level", {dearestTick, "ms"}, "a 60 Hz frame", 1000.0 / kTicksPerSecond,
           atMost(0.1));
}

}  // namespace

void measureRules() {
  measureLevels();
  const std::shared_ptr<const Level> cavern = loadShared("uterus");
  const Figure many{tickCost(cavern, 2000), "ms"};
  printRow("a tick with 2,000 swimmers", many, "with 200", tickCost(cavern, 200), atMost(12));
  printRow("a tick with 2,000 swimmers", many, "a 60 Hz tick", 1000.0 / kTicksPerSecond, atMost(0.25));

  const test::Words levels(campaignNames().size(), "waitend 60000\nstatus\n");
  double played = 0;
  const double seconds = secondsFor([&] {
    for (const test::Json& end : test::answersOf(test::runHeadless("autopilot on\n" + join(levels, "next\n")))) {
      played += end["tick"].get<double>() / kTicksPerSecond;
    }
  });
  printRow("`--headless` campaign", {played, "s of play"}, "real time", seconds, atLeast(200));
}

}  // namespace zygote::bench
