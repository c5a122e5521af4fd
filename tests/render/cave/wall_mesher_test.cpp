#include "render/cave/wall_mesher.hpp"

#include <gtest/gtest.h>

#include <map>

#include "render/cave/villi.hpp"
#include "render/caves.hpp"

namespace zygote {
namespace {

Cam cameraAt(Vec3 position) {
  return {{position, facing({1, 0, 0.6F})}, {}};
}

/// A mesh with no cracks runs along each edge once in each direction. Only inside a wall may an edge be open.
int openEdgesInWater(const WallMesh& mesh) {
  std::map<std::array<float, 6>, int> balance;
  for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
    const WallVertex& from = mesh.vertices[mesh.indices[at]];
    const WallVertex& to = mesh.vertices[mesh.indices[at % 3 == 2 ? at - 2 : at + 1]];
    if (from.waterDepth <= 0 || to.waterDepth <= 0) continue;
    const Vec3 a = from.position;
    const Vec3 b = to.position;
    ++balance[{a.x, a.y, a.z, b.x, b.y, b.z}];
    --balance[{b.x, b.y, b.z, a.x, a.y, a.z}];
  }
  return static_cast<int>(std::count_if(balance.begin(), balance.end(), [](auto& edge) { return edge.second != 0; }));
}

/// The height of the mesh's floor over a point, by looking through every triangle.
std::optional<float> floorHeight(const WallMesh& mesh, Vec2 point) {
  for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
    const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.indices[at + index]].position; };
    const auto area = [&](Vec3 a, Vec3 b) {
      return (a.z - point.y) * (b.x - point.x) - (a.x - point.x) * (b.z - point.y);
    };
    const Vec3 weights{area(corner(1), corner(2)), area(corner(2), corner(0)), area(corner(0), corner(1))};
    const float whole = weights.x + weights.y + weights.z;
    if (whole > 0 && glm::all(glm::greaterThanEqual(weights, Vec3(0)))) {
      return glm::dot(weights, Vec3(corner(0).y, corner(1).y, corner(2).y)) / whole;
    }
  }
  return std::nullopt;
}

TEST(WallMesher, LeavesNoCrackBetweenLevelsOrAtTheRim) {
  Random random(1);
  for (const glm::ivec2 size : {glm::ivec2(2, 2), {7, 3}, {150, 101}, {257, 257}}) {
    const auto world = test::rollingCave(size, {160, 160});
    WallMesher mesher(*world);
    for (const float detail : {1.0F, 1.4F, 2.0F}) {
      const WallMesh& mesh = mesher.build(test::randomCamera(*world, random, {}), {.cull = false, .detail = detail});
      EXPECT_GT(mesh.indices.size(), 3000U);
      EXPECT_EQ(openEdgesInWater(mesh), 0) << size.x << "x" << size.y << " at " << detail;
    }
  }
}

TEST(WallMesher, IsAFineMapsOwnTrianglesNearTheCamera) {
  Random random(2);
  const auto world = test::rollingCave({161, 161}, {160, 160});
  WallMesher mesher(*world);
  const WallMesh& mesh = mesher.build(cameraAt({78, 0, 104}), {.cull = false});
  for (int trial = 0; trial < 20; ++trial) {
    const Vec2 point{random.between(66, 90), random.between(92, 116)};
    EXPECT_NEAR(floorHeight(mesh, point).value_or(INFINITY), world->waterAt(point.x, point.y).floor, 1e-3);
  }
}

TEST(WallMesher, RoundsACoarseMapTowardTheShapeThatItSamplesButStaysNearItsTriangles) {
  Random random(2);
  const auto coarse = test::rollingCave({33, 33}, {160, 160});
  const auto truth = test::rollingCave({641, 641}, {160, 160});
  WallMesher mesher(*coarse);
  const WallMesh& mesh = mesher.build(cameraAt({78, 0, 104}), {.cull = false});
  float errorOfMap = 0;
  float errorOfMesh = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const Vec2 point{random.between(66, 90), random.between(92, 116)};
    const float drawn = floorHeight(mesh, point).value_or(INFINITY);
    const float solid = coarse->waterAt(point.x, point.y).floor;
    EXPECT_NEAR(drawn, solid, 1.5F * Lattice::kMaxRounding);  // The limit is across the wall, which slopes.
    errorOfMap += std::abs(solid - truth->waterAt(point.x, point.y).floor);
    errorOfMesh += std::abs(drawn - truth->waterAt(point.x, point.y).floor);
  }
  EXPECT_LT(errorOfMesh, errorOfMap / 2);
}

TEST(WallMesher, ChangesLevelWithoutPopping) {
  const auto world = test::rollingCave({81, 81}, {110, 110});
  WallMesher mesher(*world);
  const Vec2 watched{80.3F, 101.1F};
  ASSERT_GT(world->waterAt(watched.x, watched.y).depth(), 0);
  std::vector<float> heights;
  for (float away = 38; away < 72; away += 0.25F) {
    const WallMesh& mesh = mesher.build(cameraAt({watched.x, 0, watched.y - away}), {.cull = false});
    heights.push_back(floorHeight(mesh, watched).value_or(INFINITY));
  }
  const float wholeChange = std::abs(heights.back() - heights.front());
  ASSERT_GT(wholeChange, 0.02F);
  for (std::size_t step = 1; step < heights.size(); ++step) {
    EXPECT_LT(std::abs(heights[step] - heights[step - 1]), wholeChange / 4);
  }
}

TEST(WallMesher, NeedsUnderThreeTimesTheTrianglesForSixtyFourTimesThePixels) {
  const auto triangles = [](int side) {
    const auto world = test::rollingCave({side, side}, {300, 300});
    return WallMesher(*world).build(cameraAt({78, 0, 104}), {}).indices.size();
  };
  const std::size_t coarse = triangles(129);
  const std::size_t fine = triangles(1025);
  EXPECT_GT(fine, coarse);
  EXPECT_LT(fine, 3 * coarse);
}

TEST(WallMesher, CountsEveryPortionOnlyWithoutCulling) {
  const auto world = test::rollingCave({200, 170}, {400, 340});
  WallMesher mesher(*world);
  const Cam camera = cameraAt({78, 0, 104});
  mesher.build(camera, {.cull = false});
  EXPECT_EQ(mesher.portionsUsed(), std::ssize(world->portions()));

  const auto inView = std::count_if(
      world->portions().begin(), world->portions().end(),
      [&](const WorldPortion& portion) { return camera.classify(portion.bounds) != Containment::Outside; });
  mesher.build(camera, {});
  EXPECT_GT(mesher.portionsUsed(), 0);
  EXPECT_LE(mesher.portionsUsed(), inView);
}

TEST(Villi, StandOnTheWallsAndThickenWithTheTissue) {
  const auto world = test::rollingCave({161, 161}, {160, 160});
  Villi field(*world);
  const auto grown = [&](float thickness) {
    std::vector<Villus> villi;
    field.gather(cameraAt({78, 0, 104}), {.villi = thickness}, true, true, villi);
    return villi;
  };
  EXPECT_TRUE(grown(0).empty());
  EXPECT_GT(grown(0.9F).size(), 2 * grown(0.2F).size());
  for (const Villus& villus : grown(0.2F)) {
    const WaterColumn water = world->waterAt(villus.root.x, villus.root.z);
    EXPECT_LT(std::min(std::abs(villus.root.y - water.floor), std::abs(villus.root.y - water.ceiling)), 0.6F);
  }
}

}  // namespace
}  // namespace zygote
