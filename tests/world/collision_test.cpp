#include "world/collision.hpp"

#include <gtest/gtest.h>

#include "caves.hpp"

namespace zygote {
namespace {

/// Of any length from a hair to many caves. One in three runs along an axis or level, where walks over grids go wrong.
Vec3 randomMotion(Random& random, float longest) {
  Vec3 direction = random.direction();
  for (int axis = 0; axis < 3; ++axis) {
    if (random.chance(0.13F)) direction[axis] = 0;
  }
  return directionOr(direction, kUp) * 0.01F * std::pow(longest / 0.01F, std::sqrt(random.unit()));
}

TEST(SweepSpheres, FindsTheFirstTouch) {
  EXPECT_FLOAT_EQ(sweepSpheres({{0, 0, 0}, 1}, {8, 0, 0}, {{11, 0, 0}, 2}, {-8, 0, 0}).value_or(-1), 0.5F);
  EXPECT_EQ(sweepSpheres({{0, 0, 0}, 1}, {-5, 0, 0}, {{1, 0, 0}, 1}, Vec3(0)), 0.0F);
  EXPECT_TRUE(sweepSpheres({{0, 0, 0}, 0.1F}, {1e6F, 0, 0}, {{500, 0.15F, 0}, 0.1F}, Vec3(0)));
  EXPECT_FALSE(sweepSpheres({{0, 0, 0}, 0.1F}, {1e6F, 0, 0}, {{500, 0.25F, 0}, 0.1F}, Vec3(0)));
  EXPECT_FALSE(sweepSpheres({{0, 0, 0}, 1}, {7, 0, 0}, {{10, 0, 0}, 1}, Vec3(0)));
  EXPECT_FALSE(sweepSpheres({{0, 0, 0}, 1}, {20, 0, 0}, {{10, 0, 0}, 1}, {20, 0, 0}));
}

TEST(SweepSpheres, AgreesWithSmallSteps) {
  constexpr int kSteps = 500;
  Random random(2);
  int touches = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const Sphere first{random.inBall() * 8.0F, random.between(0.5F, 3)};
    const Sphere second{random.inBall() * 8.0F, random.between(0.5F, 3)};
    const Vec3 firstMotion = random.inBall() * 20.0F;
    const Vec3 secondMotion = random.inBall() * 20.0F;
    const auto gapAt = [&](float time) {
      return glm::distance(first.centre + firstMotion * time, second.centre + secondMotion * time) - first.radius -
             second.radius;
    };
    const auto time = sweepSpheres(first, firstMotion, second, secondMotion);
    for (int step = 0; static_cast<float>(step) < time.value_or(1) * kSteps; ++step) {
      ASSERT_GT(gapAt(static_cast<float>(step) / kSteps), -1e-4F);
    }
    if (time) {
      ASSERT_LT(gapAt(*time), 1e-4F);
      ++touches;
    }
  }
  EXPECT_GT(touches, 100);
}

void expectAgreementWithBruteForce(float largestRadius) {
  Random random(3);
  int hits = 0;
  int misses = 0;
  for (int cave = 0; cave < 60; ++cave) {
    const World world = test::randomCave(random);
    for (int trial = 0; trial < 25; ++trial) {
      SCOPED_TRACE(testing::Message() << "cave " << cave << ", trial " << trial);
      const float radius = largestRadius * random.between(0.1F, 1);
      const Sphere body{test::randomRoom(world, radius, random), radius};
      const Vec3 motion = randomMotion(random, 300);
      const auto contact = radius > 0 ? sweepSphere(world, body, motion) : castRay(world, body.centre, motion);
      const auto expected = test::bruteSweep(world, body, motion);
      ASSERT_EQ(contact.has_value(), expected.has_value());
      ++(contact ? hits : misses);
      if (!contact) continue;
      ASSERT_NEAR(contact->time, *expected, 2e-3 / glm::length(motion));
      ASSERT_LT(glm::distance(contact->point + contact->normal * radius, body.centre + motion * contact->time), 2e-3F);
      ASSERT_LT(glm::dot(contact->normal, motion), 0);
    }
  }
  EXPECT_GT(hits, 400);
  EXPECT_GT(misses, 400);
}

TEST(CastRay, AgreesWithBruteForce) {
  expectAgreementWithBruteForce(0);
}

TEST(SweepSphere, AgreesWithBruteForce) {
  expectAgreementWithBruteForce(1);
}

TEST(CastRay, NeverSlipsThroughAVertexOrAnEdge) {
  Random random(4);
  for (int cave = 0; cave < 30; ++cave) {
    const World world = test::randomCave(random);
    const Vec3 from = test::randomRoom(world, 0, random);
    for (int trial = 0; trial < 200; ++trial) {
      const int column = static_cast<int>(random.below(static_cast<std::size_t>(world.columns() - 1)));
      const int row = static_cast<int>(random.below(static_cast<std::size_t>(world.rows() - 1)));
      const Vec3 corner = world.vertex(Sheet::Floor, column + 1, row);
      const Vec3 target = trial % 2 == 0 ? corner : (corner + world.vertex(Sheet::Floor, column, row + 1)) / 2.0F;
      const Vec3 motion = (target - from) * 1.01F;
      const auto contact = castRay(world, from, motion);
      ASSERT_TRUE(world.isWater(from + motion * (contact ? contact->time * 0.99F : 1)) ||
                  test::bruteDistance(world, from + motion * (contact ? contact->time * 0.99F : 1)) < 1e-3);
    }
  }
}

TEST(CastRay, AgreesWithBruteForceAlongGridLinesAndTheRimOfALargeCave) {
  Random random(5);
  HeightMap floor(141, 101, 0.1F);
  HeightMap ceiling(141, 101, 0.9F);
  for (int spike = 0; spike < 600; ++spike) {
    (spike % 2 == 0 ? floor : ceiling).values[random.below(floor.values.size())] = random.unit();
  }
  const World world(floor, ceiling, {{70, 200}, {0, 20}, {0, 20}});
  const auto gridPoint = [&] {
    const Vec2 vertex = glm::min(Vec2{random.below(19), random.below(14)} * 8.0F, Vec2(140, 100));
    return Vec3(vertex.x / 2, random.between(1, 19), vertex.y * 2);
  };
  int hidden = 0;
  int seen = 0;
  for (int trial = 0; trial < 160; ++trial) {
    SCOPED_TRACE(trial);
    const Vec3 from = gridPoint();
    Vec3 to = gridPoint();
    if (trial % 4 % 2 == 1) to.x = from.x;
    if (trial % 4 / 2 == 1) to.z = from.z;
    if (!world.isWater(from)) continue;
    // The first of many small steps that is in the solid.
    constexpr int kSteps = 20'000;
    int step = 0;
    while (step <= kSteps && world.isWater(from + (to - from) * (static_cast<float>(step) / kSteps))) ++step;
    const auto contact = castRay(world, from, to - from);
    ASSERT_EQ(inSight(world, from, to), step > kSteps);
    ASSERT_NEAR(contact ? contact->time : 1, static_cast<float>(step) / kSteps, 2.0F / kSteps);
    ++(step > kSteps ? seen : hidden);
  }
  EXPECT_GT(hidden, 25);
  EXPECT_GT(seen, 25);
}

TEST(NearestWall, AgreesWithBruteForce) {
  Random random(5);
  for (int trial = 0; trial < 150; ++trial) {
    const World world = test::randomCave(random);
    const Vec3 point = test::randomRoom(world, 0, random);
    const auto distance = static_cast<float>(test::bruteDistance(world, point));
    const auto wall = nearestWall(world, {point, 40});
    ASSERT_TRUE(wall);
    ASSERT_NEAR(glm::distance(wall->point, point), distance, 1e-3F);
    ASSERT_TRUE(fits(world, {point, distance - 0.01F}));
    ASSERT_FALSE(fits(world, {point, distance + 0.01F}));
  }
}

TEST(MoveBody, NeverLeavesTheWaterAtAnySpeed) {
  Random random(6);
  int contacts = 0;
  for (int cave = 0; cave < 60; ++cave) {
    const World world = test::randomCave(random);
    Sphere body{Vec3(0), random.between(0.2F, 1)};
    body.centre = test::randomRoom(world, body.radius, random);
    for (int shove = 0; shove < 12; ++shove) {
      // The same push, again and again, drives it into a crease or a corner.
      const Vec3 motion = randomMotion(random, 1e7F);
      const WallResponse response = random.chance(0.7F) ? WallResponse::Slide : WallResponse::Stop;
      for (int tick = 0; tick < 20; ++tick) {
        const Moved moved = moveBody(world, body, motion, response);
        body.centre = moved.position;
        contacts += moved.contact ? 1 : 0;
        ASSERT_TRUE(world.isWater(body.centre)) << "cave " << cave;
      }
      ASSERT_GE(test::bruteDistance(world, body.centre), body.radius) << "cave " << cave;
    }
  }
  EXPECT_GT(contacts, 7000);
}

TEST(MoveBody, StaysInTheWaterOfTheLongestMap) {
  Random random(7);
  HeightMap floor(kMaxImageSide, 3);
  for (float& value : floor.values) value = random.unit();
  const World world(floor, HeightMap(2, 2), {{700, 12}, {0, 3}, {9, 9}});
  Sphere body{{690, 6, 6}, 0.8F};
  for (int tick = 0; tick < 300; ++tick) {
    body.centre = moveBody(world, body, randomMotion(random, 2000), WallResponse::Slide).position;
    ASSERT_GE(test::bruteDistance(world, body.centre), body.radius);
    ASSERT_TRUE(world.isWater(body.centre));
  }
}

/// The floor rises along X to meet a level ceiling at x = 50.
World wedge() {
  HeightMap floor(41, 41);
  for (int row = 0; row < 41; ++row) {
    for (int column = 0; column < 41; ++column) floor.at(column, row) = static_cast<float>(column) / 40;
  }
  return {floor, HeightMap(2, 2), {{100, 400}, {0, 20}, {10, 10}}};
}

TEST(MoveBody, SlidesAlongTheCreaseWhereTheSheetsMeetAndCanBackOut) {
  const World world = wedge();
  Sphere body{{10, 7, 5}, 0.8F};
  for (int tick = 0; tick < 1000; ++tick)
    body.centre = moveBody(world, body, {0.2F, 0, 0.2F}, WallResponse::Slide).position;
  EXPECT_NEAR(body.centre.x, 50 - 0.8F / std::tan(std::atan(0.2F) / 2), 0.3F);
  EXPECT_NEAR(body.centre.z, 205, 2);
  EXPECT_TRUE(fits(world, body));
  EXPECT_FALSE(moveBody(world, body, {-5, -0.5F, 0}, WallResponse::Stop).contact);
}

TEST(MoveBody, StopsAtAWallAndSaysWhichWayItFaces) {
  const Moved moved = moveBody(wedge(), {{10, 7, 5}, 1}, {0, 6, 6}, WallResponse::Stop);
  ASSERT_TRUE(moved.contact);
  EXPECT_LT(glm::distance(moved.position, Vec3(10, 9, 7)), 0.02F);
  EXPECT_LT(glm::distance(moved.contact->normal, -kUp), 1e-4F);
}

TEST(MoveBody, LetsAnOverlappingBodyOutButNoDeeperIn) {
  const Sphere body{{10, 9.7F, 5}, 1};
  EXPECT_EQ(moveBody(wedge(), body, {0, 1, 0}, WallResponse::Stop).position, body.centre);
  EXPECT_FALSE(moveBody(wedge(), body, {0, -1, 0}, WallResponse::Stop).contact);
}

TEST(MoveBody, SurvivesABuriedBodyAndAMotionThatIsNoNumber) {
  const World world = wedge();
  EXPECT_TRUE(fits(world, {moveBody(world, {{80, 5, 50}, 1}, kUp, WallResponse::Stop).position, 1}));
  EXPECT_EQ(moveBody(world, {{10, 7, 5}, 1}, Vec3(NAN), WallResponse::Slide).position, Vec3(10, 7, 5));
  EXPECT_TRUE(fits(world, {moveBody(world, {{10, 7, 5}, 1}, {3e37F, -1e37F, 2e37F}, WallResponse::Slide).position, 1}));
}

TEST(InSight, IsBlockedByAWall) {
  const World world = test::drawnCave({".#.", "..."}, 20);
  EXPECT_FALSE(inSight(world, {10, 10, 10}, {50, 10, 10}));
  EXPECT_TRUE(inSight(world, {10, 10, 30}, {50, 10, 30}));
  EXPECT_FALSE(inSight(world, {30, 10, 10}, {30, 11, 10}));
}

TEST(NearestRoom, FindsTheNearestPlaceThatFits) {
  const World world = test::drawnCave({".###."}, 20);
  EXPECT_EQ(nearestRoom(world, {{10, 10, 10}, 2}), Vec3(10, 10, 10));
  const auto roomNear = [&](Vec3 point) { return nearestRoom(world, {point, 2}).value_or(Vec3(-100)); };
  EXPECT_LT(glm::distance(roomNear({10, 19.5F, 10}), Vec3(10, 18, 10)), 0.1F);
  EXPECT_LT(glm::distance(roomNear({60, 10, 10}), Vec3(81.5F, 10, 10)), 2);
  EXPECT_LT(glm::distance(roomNear({-500, 10, 10}), Vec3(2, 10, 10)), 1.1F);
  EXPECT_FALSE(nearestRoom(world, {{10, 10, 10}, 11}));
}

}  // namespace
}  // namespace zygote
