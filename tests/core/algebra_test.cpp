#include "core/algebra.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"

namespace zygote {
namespace {

float angleBetween(Vec3 first, Vec3 second) {
  return std::atan2(glm::length(glm::cross(first, second)), glm::dot(first, second));
}

TEST(Algebra, FacingLooksAlongAnyDirectionAndStaysLevel) {
  Random random;
  for (int trial = 0; trial < 200; ++trial) {
    const Vec3 direction = trial == 0 ? kUp : trial == 1 ? -kUp : random.direction();
    const Placement placement{{}, facing(direction * 3.0F)};
    EXPECT_LT(glm::distance(placement.forward(), direction), 1e-5F);
    if (trial > 1) {
      EXPECT_NEAR(placement.right().y, 0, 1e-5);
    }
  }
}

TEST(Algebra, TurningClosesTheAngleByNoMoreThanItMay) {
  Random random;
  for (int trial = 0; trial < 200; ++trial) {
    const Quat start = facing(random.direction(), random.direction());
    const Vec3 wanted = trial == 0 ? start * -kForward : random.direction();
    const float before = angleBetween(start * kForward, wanted);
    const float after = angleBetween(turnToward(start, wanted, 0.3F) * kForward, wanted);
    EXPECT_NEAR(after, std::max(before - 0.3F, 0.0F), 1e-3);
  }
}

}  // namespace
}  // namespace zygote
