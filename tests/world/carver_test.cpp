#include <gtest/gtest.h>

#include "world/carver/sketch.hpp"
#include "world/collision.hpp"

namespace zygote {
namespace {

World carved(const Sketch& sketch) {
  CaveMaps maps = carve(sketch);
  return {std::move(maps.floor), std::move(maps.ceiling), maps.shape};
}

/// A smooth, straight tunnel, 30 wide and 24 tall, which runs askew to the grid.
Sketch tunnel() {
  return {.extent = {180, 120},
          .passages = {{{{{20, 40}, 10, 15, 12}, {{160, 80}, 10, 15, 12}}}},
          .swells = {},
          .cobbles = {}};
}

TEST(Carver, MakesAPassageOfTheSketchedSize) {
  const World world = carved(tunnel());
  const WaterColumn middle = world.waterAt(90, 60);
  EXPECT_NEAR(middle.middle(), 10, 0.5F);
  EXPECT_NEAR(middle.depth(), 24, 2);
  EXPECT_GT(world.waterAt(90, 70).depth(), 12);
  EXPECT_LT(world.waterAt(90, 78).depth(), 0);
  EXPECT_LT(world.waterAt(90, 115).depth(), 0);
}

TEST(Carver, JoinsTheSheetsInALineWithNoTeeth) {
  const World world = carved(tunnel());
  for (int step = 0; step < 200; ++step) {
    const float x = 60 + 0.3F * static_cast<float>(step);
    const float axis = 60 + (x - 90) * 40 / 140;
    float offset = 10;
    while (world.waterAt(x, axis + offset).depth() > 0) offset += 0.01F;
    ASSERT_NEAR(offset, 15.55F, 0.2F) << "a cell is 1.2 wide";
  }
}

TEST(Carver, StandsPillarsAndHollowsBasins) {
  Sketch sketch{.extent = {160, 160}, .passages = {{{{{80, 80}, 0, 70, 20}}}}};
  const float plainFloor = carved(sketch).waterAt(105, 80).floor;
  sketch.pillars = {{{50, 80}, 5}};
  sketch.basins = {{{105, 80}, 16}};
  const World world = carved(sketch);
  EXPECT_FALSE(inSight(world, {35, 0, 80}, {65, 0, 80}));
  EXPECT_TRUE(inSight(world, {35, 0, 94}, {65, 0, 94}));
  const float bottom = world.waterAt(105, 80).floor;
  EXPECT_LT(bottom, plainFloor - 1);
  for (const Vec2 brim : {Vec2(121, 80), Vec2(89, 80), Vec2(105, 96), Vec2(105, 64)}) {
    EXPECT_GT(world.waterAt(brim.x, brim.y).floor, bottom + 4);
  }
}

TEST(Carver, GivesTheSameMapsForTheSameSeedOnly) {
  Sketch sketch = tunnel();
  sketch.swells = {40, 3};
  const HeightMap first = carve(sketch).floor;
  EXPECT_TRUE(carve(sketch).floor == first);
  ++sketch.seed;
  EXPECT_FALSE(carve(sketch).floor == first);
}

}  // namespace
}  // namespace zygote
