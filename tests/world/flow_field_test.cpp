#include "world/flow_field.hpp"

#include <gtest/gtest.h>

#include "caves.hpp"
#include "world/collision.hpp"

namespace zygote {
namespace {

constexpr float kSide = 20;

Vec3 middleOf(int column, int row) {
  return {(static_cast<float>(column) + 0.5F) * kSide, 10, (static_cast<float>(row) + 0.5F) * kSide};
}

std::shared_ptr<const World> maze() {
  return std::make_shared<World>(test::drawnCave({".#...#.",  //
                                                  ".#.#.##",  //
                                                  ".#.#...",  //
                                                  "...##.."},
                                                 kSide));
}

TEST(FlowField, MeasuresAlongThePassagesAndKnowsWhatIsCutOff) {
  const FlowField route(maze(), middleOf(6, 3), 2);
  // Fifteen squares, less what is saved by rounding the corners.
  EXPECT_NEAR(route.distanceFrom(middleOf(0, 0)).value_or(0), 13.7F * kSide, 0.8F * kSide);
  EXPECT_LT(route.distanceFrom(route.goal()).value_or(99), 3);
  EXPECT_FALSE(route.distanceFrom(middleOf(6, 0)));
  EXPECT_EQ(route.ahead(middleOf(6, 0), 10), route.goal());
  EXPECT_EQ(route.ahead(middleOf(0, 0), 1000), route.goal());
  EXPECT_GT(route.directionAt({3, 10, 5}).z, 0.9F);
}

TEST(FlowField, LeadsABodyToTheGoalFromAnywhereWithoutTouchingAWall) {
  const auto world = maze();
  const FlowField route(world, middleOf(6, 3), 2);
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    Sphere body{test::randomRoom(*world, 0.8F, random), 0.8F};
    if (body.centre.x > 5.5F * kSide && body.centre.z < 1.5F * kSide) continue;
    const float expected = route.distanceFrom(body.centre).value_or(-100);
    int steps = 0;
    for (; glm::distance(body.centre, route.goal()) > 1 && steps < 500; ++steps) {
      const Moved moved =
          moveBody(*world, body, glm::normalize(route.ahead(body.centre, 8) - body.centre), WallResponse::Stop);
      ASSERT_FALSE(moved.contact) << "trial " << trial;
      body.centre = moved.position;
    }
    EXPECT_NEAR(steps, expected, 5 + 0.12F * expected);
  }
}

TEST(FlowField, KeepsItsClearanceInRoughCaves) {
  Random random(2);
  int checked = 0;
  for (int cave = 0; cave < 40; ++cave) {
    const auto world = std::make_shared<World>(test::randomCave(random));
    const auto navGrid = std::make_shared<NavGrid>(*world, 1);
    const std::vector<NavGrid::Cell> basin = navGrid->largestRegion();
    if (basin.empty()) continue;
    const FlowField route(navGrid, navGrid->position(basin.front()));
    const Vec3 start = navGrid->position(basin.back());
    const auto length = route.distanceFrom(start);
    ASSERT_TRUE(length);
    for (int step = 0; static_cast<float>(step) < *length; ++step, ++checked) {
      ASSERT_TRUE(fits(*world, {route.ahead(start, static_cast<float>(step)), 0.8F})) << "cave " << cave;
    }
  }
  EXPECT_GT(checked, 2000);
}

TEST(FlowField, DoesNotPassAGapNarrowerThanItsClearanceOrAWallOnePixelThick) {
  const auto gap = std::make_shared<World>(test::drawnCave({"...#...", ".......", "...#..."}, 10));
  EXPECT_TRUE(FlowField(gap, {60, 10, 15}, 2).distanceFrom({10, 10, 15}));
  EXPECT_FALSE(FlowField(gap, {60, 10, 15}, 6).distanceFrom({10, 10, 15}));

  HeightMap floor(1001, 20);
  for (int row = 0; row < floor.height; ++row) floor.at(507, row) = 1;
  const auto walled = std::make_shared<World>(floor, HeightMap(2, 2, 0.5F), WorldShape{{100, 20}, {0, 40}, {0, 40}});
  EXPECT_FALSE(FlowField(walled, {90, 10, 10}, 2).distanceFrom({10, 10, 10}));
}

TEST(NavGrid, FindsTheLargestBasin) {
  const NavGrid navGrid(*maze(), 2);
  const std::vector<NavGrid::Cell> basin = navGrid.largestRegion();
  const auto holds = [&](Vec3 point) {
    return std::count(basin.begin(), basin.end(), NavGrid::Cell(navGrid.locate(point)));
  };
  EXPECT_TRUE(holds(middleOf(0, 0)));
  EXPECT_TRUE(holds(middleOf(6, 3)));
  EXPECT_FALSE(holds(middleOf(6, 0)));
  EXPECT_TRUE(NavGrid(test::drawnCave({"#"}, kSide), 2).largestRegion().empty());
}

}  // namespace
}  // namespace zygote
