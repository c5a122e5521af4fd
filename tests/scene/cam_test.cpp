#include "scene/cam.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "scene/trackball.hpp"

namespace zygote {
namespace {

/// How far a point is inside the nearest side of the frustum, from the lens alone, with no matrix.
float depthInside(const Cam& cam, Vec3 point) {
  const Vec3 seen = glm::conjugate(cam.placement().orientation) * (point - cam.placement().position);
  const float upward = cam.lens().fieldOfView / 2;
  const float sideways = std::atan(std::tan(upward) * cam.lens().aspect);
  return std::min({-seen.z - cam.lens().nearPlane, cam.lens().farPlane + seen.z,
                   -seen.z * std::sin(upward) - std::abs(seen.y) * std::cos(upward),
                   -seen.z * std::sin(sideways) - std::abs(seen.x) * std::cos(sideways)});
}

TEST(Cam, ClassesSpheresAsTrigonometryDoes) {
  Random random(3);
  std::array<int, 3> counts{};
  for (int trial = 0; trial < 20000; ++trial) {
    const Placement placement{random.inBall() * 500.0F, facing(random.direction(), random.direction())};
    const Cam cam(placement, {random.between(0.5F, 2), random.between(0.5F, 3), 0.2F, random.between(50, 150)});
    const Sphere sphere{placement.position + random.inBall() * 160.0F, random.between(0, 20)};
    const float depth = depthInside(cam, sphere.centre);
    if (std::abs(std::abs(depth) - sphere.radius) < 0.01F) continue;
    const Containment expected = depth < -sphere.radius  ? Containment::Outside
                                 : depth < sphere.radius ? Containment::Crossing
                                                         : Containment::Inside;
    ASSERT_EQ(cam.classify(sphere), expected) << trial;
    ++counts[static_cast<std::size_t>(expected)];
  }
  for (const int count : counts) EXPECT_GT(count, 100);
}

TEST(Cam, ItsCornersProjectToTheCornersOfClipSpace) {
  const Cam cam({{3, 4, 5}, facing({1, 2, 3})}, {1, 2, 1, 20});
  const std::array<Vec2, 4> square{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
  for (std::size_t i = 0; i < 8; ++i) {
    const Vec4 clip = cam.viewProjection() * Vec4(cam.corners()[i], 1);
    EXPECT_LT(glm::distance(Vec3(clip) / clip.w, Vec3(square[i % 4], i < 4 ? -1 : 1)), 1e-4F);
  }
}

TEST(Trackball, ThePointUnderThePointerFollowsIt) {
  EXPECT_LT(glm::distance(trackballTurn({0, 0}, {0.6F, 0}) * Vec3(0, 0, 1), Vec3(0.6F, 0, 0.8F)), 1e-5F);
  EXPECT_LT(glm::distance(trackballTurn({2, 0}, {0, 3}) * kRight, kUp), 1e-5F);
  EXPECT_EQ(trackballTurn({0.3F, 0.3F}, {0.3F, 0.3F}), Quat(1, 0, 0, 0));
}

}  // namespace
}  // namespace zygote
