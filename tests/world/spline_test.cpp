#include <gtest/gtest.h>

#include "core/random.hpp"
#include "world/spline.hpp"

namespace zygote {

namespace {

TEST(Spline, PassesThroughItsPointsAtAnEvenPace) {
  const std::vector<Vec3> points{{0, 0, 0}, {40, 5, 10}, {50, -5, 70}, {0, 0, 90}};
  for (const bool loop : {false, true}) {
    const Spline spline(points, loop);
    for (const Vec3 point : points) EXPECT_TRUE(spline.nearest(point, 0.01F));
    for (int along = 0; static_cast<float>(along + 1) < spline.length(); ++along) {
      EXPECT_NEAR(glm::distance(spline.at(static_cast<float>(along)), spline.at(static_cast<float>(along + 1))), 1,
                  0.05);
    }
    EXPECT_LT(glm::distance(spline.at(spline.length() + 5), loop ? spline.at(5) : points.back()), 1e-3);
  }
}

TEST(Spline, FindsTheNearestPointAsASearchOfEveryPointDoes) {
  Random random(3);
  std::vector<Vec3> points(12);
  for (Vec3& point : points) point = random.inBall() * 150.0F;
  const Spline spline(points);
  for (int trial = 0; trial < 60; ++trial) {
    const Vec3 point = random.inBall() * 150.0F;
    float least = 1e9F;
    for (int step = 0; static_cast<float>(step) < 5 * spline.length(); ++step)
      least = std::min(least, glm::distance(point, spline.at(static_cast<float>(step) / 5)));
    EXPECT_NEAR(spline.nearest(point, least + 1).value_or(Spline::Nearest{}).gap, least, 0.1);
    EXPECT_FALSE(spline.nearest(point, least - 0.2F));
  }
}

}  // namespace

}  // namespace zygote
