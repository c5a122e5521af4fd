#include "scene/shapes.hpp"

#include <gtest/gtest.h>

#include <glm/gtc/matrix_transform.hpp>
#include <map>

namespace zygote {
namespace {

/// Checks that the mesh is closed and faces outward, and that it holds about this volume.
void expectSolid(const Primitive& mesh, float expectedVolume, float tolerance) {
  using Place = std::array<float, 3>;
  std::map<std::pair<Place, Place>, int> unmatchedEdges;
  float volume = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto at = [&](std::size_t corner) { return mesh.vertices[mesh.indices[i + corner % 3]].position; };
    volume += glm::dot(at(0), glm::cross(at(1), at(2))) / 6;
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const Place from{at(corner).x, at(corner).y, at(corner).z};
      const Place to{at(corner + 1).x, at(corner + 1).y, at(corner + 1).z};
      ++unmatchedEdges[{from, to}];
      --unmatchedEdges[{to, from}];
      const Vec3 normal = mesh.vertices[mesh.indices[i + corner]].normal;
      ASSERT_NEAR(glm::length(normal), 1, 1e-5F);
      ASSERT_GT(glm::dot(normal, glm::cross(at(1) - at(0), at(2) - at(0))), 0);
    }
  }
  for (const auto& edge : unmatchedEdges) ASSERT_EQ(edge.second, 0);
  EXPECT_NEAR(volume, expectedVolume, expectedVolume * tolerance);
}

TEST(Shapes, TheDialectsOwnHaveTheirStatedSizes) {
  expectSolid(makeCube(), 1, 1e-5F);
  expectSolid(makeCylinder(), 2 * kPi, 0.02F);
  expectSolid(makeCone(), 2 * kPi / 3, 0.02F);
}

TEST(Shapes, ABlobTakesItsRadiusFromItsFunction) {
  const Primitive egg = makeBlob(8, [](Vec3 toward) { return 1 / glm::length(toward / Vec3(1, 2, 1)); });
  EXPECT_EQ(egg.indices.size(), 20U * 8 * 8 * 3);
  expectSolid(egg, 2 * 4 * kPi / 3, 0.02F);
}

TEST(Shapes, ALatheIsClosedWhicheverWayItsProfileRuns) {
  const std::vector<Vec2> ball{{0, 1}, {0.7071F, 0.7071F}, {1, 0}, {0.7071F, -0.7071F}, {0, -1}};
  expectSolid(makeLathe(ball, 32, 4), 4 * kPi / 3, 0.04F);
  expectSolid(makeLathe(std::vector<Vec2>{{1, 0}, {2, 3}}, 32, 2), 7 * kPi, 0.01F);
}

TEST(Shapes, AStrandIsAClosedTubeWhoseWeightsSumToOne) {
  for (const Vec3 way : {kForward, kUp, -kUp}) {
    const Primitive tube = makeStrand(
        std::vector{Vec3(0), way * 5.0F, way * 10.0F}, [](float) { return 0.2F; }, 32, 3);
    expectSolid(tube, kPi * 0.04F * 10, 0.02F);
    for (const Vertex& vertex : tube.vertices) ASSERT_NEAR(glm::dot(vertex.weights, Vec4(1)), 1, 1e-6F);
  }
}

TEST(Shapes, AMirroredPartStillFacesOutward) {
  Primitive whole;
  append(whole, makeCone(), glm::scale(Mat4(1), Vec3(-1, 3, 1)));
  expectSolid(whole, 2 * kPi, 0.02F);
}

}  // namespace
}  // namespace zygote
