#include <gmock/gmock.h>

#include <set>

#include "../rules/tank.hpp"
#include "core/hash.hpp"
#include "game/voyage/autopilot/autopilot.hpp"
#include "game/voyage/endless/cave/floor_plan.hpp"
#include "game/voyage/endless/cave/generator.hpp"
#include "game/voyage/endless/cave/theme.hpp"
#include "game/voyage/endless/fork.hpp"
#include "game/voyage/endless/saved_run.hpp"
#include "game/voyage/rules/simulation.hpp"
#include "support/files.hpp"

namespace zygote::voyage::endless {
namespace {

std::optional<Level> generated(const StartState& start, int rules = kRulesVersion) {
  return generateCave(zygote::test::sourceRoot(), start, rules,
                      [](const std::string& message) { ADD_FAILURE() << message; });
}

void playOut(Simulation& simulation) {
  Autopilot pilot;
  const State& state = simulation.state();
  while (state.outcome == Outcome::Playing && state.tick < 300L * kTicksPerSecond)
    simulation.tick(pilot.play(simulation.level(), state), {Difficulty::Easy});
}

/// Whether swimming at a valve from close by, after a wait, raises the multiplier.
bool isClosePass(const Level& level, const Barrier& valve, int waitTicks) {
  test::Tank tank(level, {.level = "endless"});
  tank.simulation.killAll();
  tank.run(waitTicks);
  tank.simulation.teleport(valve.placement.position - valve.placement.forward() * 10.0F);
  tank.simulation.face(valve.placement.forward());
  return tank.runUntil([&] { return tank.state().run && tank.state().run->deed == Deed::CloseValve; },
                       2 * kTicksPerSecond, test::kSwim);
}

TEST(EndlessCaves, EveryPlanHasALoopAndNoWayRoundItsArena) {
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    Random random(seed);
    const FloorPlan plan = drawFloorPlan({6 + seed % 4, seed % 3 == 0}, random);
    ASSERT_GE(plan.tunnels.size(), plan.chambers.size()) << seed;
    ASSERT_EQ(std::ranges::count(plan.tunnels, plan.hall, &Tunnel::to), 1) << seed;
  }
}

TEST(EndlessCaves, TenInARowHaveTheLooksOfTenLevels) {
  std::set<std::string_view> levels;
  for (int depth = 1; depth <= 10; ++depth) levels.insert(themeAt(5, depth).level);
  EXPECT_EQ(levels.size(), 10U);
}

TEST(EndlessCaves, OlderRulesAndOtherLevelsGetNone) {
  EXPECT_FALSE(generated({.level = "endless"}, 2));
  EXPECT_FALSE(generated({.level = "outset"}));
}

TEST(EndlessCaves, TheAutopilotWinsByEitherExitAndUnderEachRisk) {
  const std::array<std::pair<int, Risk>, 8> caves{{{2, Risk::Current},
                                                   {2, Risk::Shoals},
                                                   {4, Risk::Mucus},
                                                   {3, Risk::Tide},
                                                   {2, Risk::Horde},
                                                   {8, Risk::Famine},
                                                   {3, Risk::Venom},
                                                   {5, Risk::Gloom}}};
  std::set<std::optional<std::size_t>> exits;
  for (const auto& [depth, risk] : caves) {
    const auto seed = static_cast<std::uint64_t>(risk);
    const StartState start = startOfCave({.seed = seed, .depth = depth, .terms = {risk}}, seed % 2 == 0 ? 100 : 70);
    Simulation simulation(std::make_shared<Level>(generated(start).value_or(Level{})), start);
    playOut(simulation);
    EXPECT_EQ(simulation.state().outcome, Outcome::Won) << termInfo(risk).name;
    exits.insert(simulation.state().run.value_or(endless::Run{}).exit);
  }
  EXPECT_THAT(exits, testing::ElementsAre(kCalmExit, kDaringExit));
}

TEST(EndlessCaves, OnlyALatePassThroughAValveIsClose) {
  std::uint64_t seed = 1;
  while (themeAt(seed, 1).obstacle != Obstacle::Valve) ++seed;
  const Level level = generated({.level = "endless", .seed = seed}).value_or(Level{});
  const auto valve = std::ranges::find(level.barriers, Barrier::Kind::Valve, &Barrier::kind);
  ASSERT_NE(valve, level.barriers.end());
  int close = 0;
  for (int wait = 0; wait < 160; wait += 4) close += isClosePass(level, *valve, wait) ? 1 : 0;
  EXPECT_GE(close, 2);
  EXPECT_LE(close, 10);
}

/// A change that moves this hash gives players of different releases different daily runs.
TEST(EndlessCaves, ADaysCaveIsTheSameOnEveryMachine) {
  const StartState start = dailyRun("2030-01-31");
  EXPECT_EQ(start.seed, 20300131U);
  const Simulation simulation(std::make_shared<Level>(generated(start).value_or(Level{})), start);
  StateHash hash;
  for (const Enemy& enemy : simulation.state().enemies) hash.add(enemy.species, enemy.position());
  for (const Exit& exit : simulation.level().fork->exits)
    hash.add(exit.body.centre, exit.terms.risk, exit.terms.reward);
  EXPECT_EQ(hash.value(), 4074265239075582779U);
}

}  // namespace
}  // namespace zygote::voyage::endless
