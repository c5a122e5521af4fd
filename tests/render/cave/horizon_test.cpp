#include "render/cave/horizon.hpp"

#include <gtest/gtest.h>

#include "render/caves.hpp"

namespace zygote {
namespace {

/// By walking the line in short steps.
bool isInSight(const World& world, Vec3 eye, Vec3 point) {
  const float steps = 4 * glm::distance(eye, point);
  for (int step = 1; static_cast<float>(step) < steps; ++step) {
    if (!world.isWater(glm::mix(eye, point, static_cast<float>(step) / steps))) return false;
  }
  return true;
}

bool isPartlyInSight(const World& world, Vec3 eye, const Sphere& sphere, Random& random) {
  for (int sample = 0; sample < 24; ++sample) {
    if (isInSight(world, eye, sphere.centre + random.direction() * sphere.radius)) return true;
  }
  return false;
}

TEST(Horizon, HidesMostOfWhatTheWallsHideAndNothingElse) {
  const auto world = test::rollingCave({241, 200}, {300, 250});
  Random random(1);
  Horizon horizon;
  int inSight = 0;
  int outOfSight = 0;
  int hidden = 0;
  for (int view = 0; view < 12; ++view) {
    const Vec3 eye = test::randomCamera(*world, random, {}).placement().position;
    horizon.lookFrom(*world, eye);
    for (int trial = 0; trial < 40; ++trial) {
      const Sphere sphere{test::randomCamera(*world, random, {}).placement().position, random.between(0.2F, 4)};
      const bool shows = isPartlyInSight(*world, eye, sphere, random);
      const bool hides = horizon.hides(sphere);
      EXPECT_FALSE(shows && hides) << "view " << view << ", trial " << trial;
      ++(shows ? inSight : outOfSight);
      hidden += hides ? 1 : 0;
    }
  }
  EXPECT_GT(inSight, 50);
  EXPECT_GT(2 * hidden, outOfSight);
}

TEST(Horizon, HidesNothingFromInsideAWallOrThatTheEyeIsInside) {
  const auto world = test::rollingCave({241, 200}, {300, 250});
  const Sphere underTheFloor{{120, -60, 104}, 1};
  Horizon horizon;
  horizon.lookFrom(*world, {78, 0, 104});
  EXPECT_TRUE(horizon.hides(underTheFloor));
  EXPECT_FALSE(horizon.hides(Sphere{underTheFloor.centre, 80}));
  horizon.lookFrom(*world, {78, -100, 104});
  EXPECT_FALSE(horizon.hides(underTheFloor));
}

}  // namespace
}  // namespace zygote
