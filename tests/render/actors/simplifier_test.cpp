#include "render/actors/simplifier.hpp"

#include <gtest/gtest.h>

#include "scene/shapes.hpp"

namespace zygote {
namespace {

Primitive unitBall() {
  return makeBlob(8, [](Vec3 /*direction*/) { return 1.0F; });
}

/// A level square from 0 to `cells`, facing up.
Primitive sheet(std::uint32_t cells) {
  Primitive mesh;
  for (std::uint32_t row = 0; row <= cells; ++row) {
    for (std::uint32_t column = 0; column <= cells; ++column) {
      const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back({.position = Vec3(column, 0, row), .normal = kUp});
      if (row == cells || column == cells) continue;
      const std::uint32_t below = here + cells + 1;
      mesh.indices.insert(mesh.indices.end(), {here, below, here + 1, here + 1, below, below + 1});
    }
  }
  return mesh;
}

std::vector<std::array<Vec3, 3>> trianglesOf(const Primitive& mesh, const Simplifier& simplifier) {
  std::vector<std::uint32_t> indices;
  simplifier.appendIndices(indices);
  std::vector<std::array<Vec3, 3>> triangles(indices.size() / 3);
  for (std::size_t at = 0; at < indices.size(); ++at) triangles[at / 3][at % 3] = mesh.vertices[indices[at]].position;
  return triangles;
}

TEST(Simplifier, ThinsABallAsFarAsTheErrorAllowsAndLeavesItClosed) {
  const Primitive ball = unitBall();
  Simplifier simplifier(ball);
  std::size_t before = ball.indices.size() / 3;
  for (const float error : {0.02F, 0.04F, 0.08F, 0.16F}) {
    simplifier.collapseWithin(error);
    const auto triangles = trianglesOf(ball, simplifier);
    EXPECT_EQ(triangles.size(), simplifier.triangleCount());
    EXPECT_LT(triangles.size(), before);
    before = triangles.size();
    Vec3 areaVectors(0);  // A closed surface's add up to nothing.
    for (const auto& [a, b, c] : triangles) {
      const Vec3 centre = (a + b + c) / 3.0F;
      EXPECT_GT(glm::length(centre), 1 - 2 * error);
      EXPECT_GT(glm::dot(glm::cross(b - a, c - a), centre), 0) << "it still faces out";
      areaVectors += glm::cross(b - a, c - a);
    }
    EXPECT_LT(glm::length(areaVectors), 1e-4F);
  }
  EXPECT_LT(before, ball.indices.size() / 3 / 6);
}

TEST(Simplifier, EmptiesAFlatSheetButKeepsItsBorderAndItsPaint) {
  Primitive mesh = sheet(10);
  Vertex& spot = mesh.vertices[mesh.vertices.size() / 2];
  spot.colour = Vec3(0);
  Simplifier simplifier(mesh);
  simplifier.collapseWithin(0.01F);
  float area = 0;
  bool hasSpot = false;
  for (const auto& [a, b, c] : trianglesOf(mesh, simplifier)) {
    area += std::abs(glm::cross(b - a, c - a).y) / 2;
    hasSpot = hasSpot || a == spot.position || b == spot.position || c == spot.position;
  }
  EXPECT_LT(simplifier.triangleCount(), 100U);
  EXPECT_FLOAT_EQ(area, 100);
  EXPECT_TRUE(hasSpot);
}

TEST(Simplifier, LeavesAStraightTailEnoughRingsToBendSmoothly) {
  constexpr float kLink = 0.3F;
  std::vector<Vec3> spine(17);
  for (std::size_t point = 0; point < spine.size(); ++point) spine[point] = {0, 0, kLink * static_cast<float>(point)};
  const Primitive tail = makeStrand(
      spine, [](float /*along*/) { return 0.05F; }, 8, 3);
  Simplifier simplifier(tail);
  for (const float error : {0.01F, 0.015F, 0.02F, 0.025F}) simplifier.collapseWithin(error);
  EXPECT_LT(simplifier.triangleCount(), tail.indices.size() / 3);
  for (const auto& [a, b, c] : trianglesOf(tail, simplifier)) {
    EXPECT_LT(std::max({a.z, b.z, c.z}) - std::min({a.z, b.z, c.z}), 2 * kLink);
  }
}

TEST(Simplifier, KeepsAThreadThatIsThinnerThanTheError) {
  const std::array<Vec3, 3> spine{Vec3(0), Vec3(0, 0, 2), Vec3(0, 0, 4)};
  const Primitive thread = makeStrand(
      spine, [](float /*along*/) { return 0.01F; }, 6, 3);
  Simplifier simplifier(thread);
  const auto area = [&] {
    float sum = 0;
    for (const auto& [a, b, c] : trianglesOf(thread, simplifier)) sum += glm::length(glm::cross(b - a, c - a)) / 2;
    return sum;
  };
  const float whole = area();
  for (const float error : {0.02F, 0.03F, 0.04F, 0.05F}) simplifier.collapseWithin(error);
  EXPECT_GT(area(), whole / 2);
}

}  // namespace
}  // namespace zygote
