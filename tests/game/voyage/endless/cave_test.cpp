#include <gmock/gmock.h>

#include <set>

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

/// Plays until the cave ends, and returns what moved the multiplier on the way.
std::set<Deed> playOut(Simulation& simulation, const Skill& skill) {
  Autopilot pilot(skill);
  std::set<Deed> deeds;
  const State& state = simulation.state();
  while (state.outcome == Outcome::Playing && state.tick < 300L * kTicksPerSecond) {
    simulation.tick(pilot.play(simulation.level(), state), {Difficulty::Easy});
    if (state.run) deeds.insert(state.run->deed);
  }
  return deeds;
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
  std::set<Deed> deeds;
  std::set<std::optional<std::size_t>> exits;
  for (const auto& [depth, risk] : caves) {
    const auto seed = static_cast<std::uint64_t>(risk);
    const StartState start = startOfCave({.seed = seed, .depth = depth, .terms = {risk}}, seed % 2 == 0 ? 100 : 70);
    Simulation simulation(std::make_shared<Level>(generated(start).value_or(Level{})), start);
    deeds.merge(playOut(simulation, kExpert));
    EXPECT_EQ(simulation.state().outcome, Outcome::Won) << termInfo(risk).name;
    exits.insert(simulation.state().run.value_or(endless::Run{}).exit);
  }
  EXPECT_THAT(exits, testing::ElementsAre(kCalmExit, kDaringExit));
  EXPECT_TRUE(deeds.contains(Deed::CloseValve));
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
  EXPECT_EQ(hash.value(), 0U);
}

}  // namespace
}  // namespace zygote::voyage::endless
