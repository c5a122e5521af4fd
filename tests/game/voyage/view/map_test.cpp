#include <gtest/gtest.h>

#include "game/voyage/view/cave_map.hpp"
#include "screening.hpp"

namespace zygote::voyage::test {
namespace {

struct MapBench {
  MapBench() { map.start(level, state); }

  void run(int ticks, bool held) {
    state.person().lastInput[Action::Map] = held ? 1 : 0;
    for (int tick = 0; tick < ticks; ++tick) map.watch(level, state);
  }
  void visit(Vec3 place) {
    state.person().place({place});
    run(1, false);
  }
  /// Whether its key names a sign, which it does only for one that is on it.
  bool shows(std::string_view sign) {
    run(30, true);
    Frame frame;
    const ViewParams viewParams;
    map.draw(frame.canvas, FrameState(level, state, viewParams), HudLayout(Canvas::kMinSize).map);
    run(30, false);
    return findText(frame, sign) != nullptr;
  }

  Level level = emptyTank(true);
  State state = Tank(level).state();
  CaveMap map;
};

TEST(Map, ATapTogglesItAndAHoldShowsItUntilReleased) {
  MapBench bench;
  for (const auto& [ticks, staysOpen] : {std::pair{5, true}, {5, false}, {60, false}, {1, true}, {60, false}}) {
    bench.run(ticks, true);
    EXPECT_TRUE(bench.map.isOpen());
    bench.run(2, false);
    EXPECT_EQ(bench.map.isOpen(), staysOpen) << ticks;
  }
}

TEST(Map, HoldsWhatIsInSightAndNothingBehindAWall) {
  Exploration exploration(emptyTank(true).world);
  exploration.lookFrom({30, 300}, 110);
  EXPECT_TRUE(exploration.hasSeen({100, 300}));
  EXPECT_FALSE(exploration.hasSeen({30, 210}));
  ASSERT_FALSE(exploration.walls().empty());
  for (const Exploration::Line& wall : exploration.walls()) EXPECT_GT(wall.from.y, 210);
  exploration.lookFrom({100, 210}, 110);
  EXPECT_TRUE(exploration.hasSeen({30, 210}));
  EXPECT_TRUE(exploration.hasSeen({30, 300}));
}

TEST(Map, LookingFromOutsideTheCaveAddsNothing) {
  Exploration exploration(emptyTank().world);
  for (const Vec2 place : {Vec2(-1e6F), Vec2(1e6F), Vec2(-50, 100)}) exploration.lookFrom(place, 400);
  EXPECT_TRUE(exploration.walls().empty());
}

TEST(Map, TheGoalOnceSeenIsKeptForARetryButNotForAnotherLevel) {
  MapBench bench;
  EXPECT_FALSE(bench.shows("goal"));
  bench.visit({60, 20, 100});
  bench.visit(kTankStart);
  EXPECT_TRUE(bench.shows("goal"));
  bench.map.start(bench.level, bench.state);
  EXPECT_TRUE(bench.shows("goal"));
  bench.level.name = "another";
  bench.map.start(bench.level, bench.state);
  EXPECT_FALSE(bench.shows("goal"));
}

}  // namespace
}  // namespace zygote::voyage::test
