#include "world/world.hpp"

#include <gtest/gtest.h>

#include "caves.hpp"

namespace zygote {
namespace {

TEST(World, PutsOneVertexAtEachPixel) {
  HeightMap floor(3, 2);
  floor.at(2, 1) = 0.25F;
  const World world(floor, HeightMap(3, 2, 1), {{40, 10}, {-8, 8}, {0, 30}});
  EXPECT_EQ(world.columns(), 3);
  EXPECT_EQ(world.rows(), 2);
  EXPECT_EQ(world.value(Sheet::Floor, 2, 1), 0.25F);
  EXPECT_EQ(world.vertex(Sheet::Floor, 2, 1), Vec3(40, -4, 10));
  EXPECT_EQ(world.vertex(Sheet::Ceiling, 1, 0), Vec3(20, 30, 0));
}

TEST(World, StretchesACeilingOfAnotherSize) {
  HeightMap ceiling(2, 2);
  ceiling.values = {0, 1, 0.5F, 0.5F};
  const World world(HeightMap(5, 3), ceiling, {{10, 10}, {}, {}});
  EXPECT_FLOAT_EQ(world.value(Sheet::Ceiling, 4, 0), 1);
  EXPECT_FLOAT_EQ(world.value(Sheet::Ceiling, 1, 0), 0.25F);
  EXPECT_FLOAT_EQ(world.value(Sheet::Ceiling, 0, 1), 0.25F);
  EXPECT_FLOAT_EQ(world.value(Sheet::Ceiling, 3, 2), 0.5F);
}

TEST(World, HasNoWaterInAWallOrBeyondTheRim) {
  const World world = test::drawnCave({".#"}, 20);
  EXPECT_TRUE(world.isWater({10, 10, 10}));
  for (const Vec3 point :
       {Vec3(30, 10, 10), Vec3(-1, 10, 10), Vec3(10, 10, 21), Vec3(10, -1, 10), Vec3(10, 21, 10), Vec3(NAN)}) {
    EXPECT_FALSE(world.isWater(point));
  }
}

/// Checks each face of a portion, and adds its normal to the sums at its corners.
void checkFaces(const World& world, const WorldPortion& portion, Sheet sheet, Grid<Vec3>& sums) {
  for (int index = 0; index < portion.faceCount(); ++index) {
    const Face face = portion.face(world, sheet, index);
    ASSERT_EQ(face.normal.y > 0, sheet == Sheet::Floor);
    const Vec3 middle = (face.corners[0] + face.corners[1] + face.corners[2]) / 3.0F;
    const WaterColumn water = world.waterAt(middle.x, middle.z);
    ASSERT_NEAR(sheet == Sheet::Floor ? water.floor : water.ceiling, middle.y, 1e-3);
    ASSERT_TRUE(portion.hasWater || water.depth() <= 1e-4F);
    for (const Vec3 corner : face.corners) {
      ASSERT_LE(glm::distance(corner, portion.bounds.centre), portion.bounds.radius);
      const glm::ivec2 vertex = glm::round(Vec2(corner.x, corner.z) / world.cellSize());
      sums.at(vertex.x, vertex.y) += face.normal;
    }
  }
}

TEST(World, PortionsHoldEveryFaceOnceAndEachNormalAveragesItsFaces) {
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    const World world = test::randomCave(random);
    for (const Sheet sheet : {Sheet::Floor, Sheet::Ceiling}) {
      Grid<Vec3> sums(world.columns(), world.rows(), Vec3(0));
      int faces = 0;
      for (const WorldPortion& portion : world.portions()) {
        checkFaces(world, portion, sheet, sums);
        faces += portion.faceCount();
      }
      ASSERT_EQ(faces, 2 * (world.columns() - 1) * (world.rows() - 1));
      for (int row = 0; row < world.rows(); ++row) {
        for (int column = 0; column < world.columns(); ++column) {
          ASSERT_LT(glm::distance(world.normal(sheet, column, row), glm::normalize(sums.at(column, row))), 1e-3F);
        }
      }
    }
  }
}

}  // namespace
}  // namespace zygote
