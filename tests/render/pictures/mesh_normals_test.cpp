#include "studio.hpp"

namespace zygote::test {
namespace {

using MeshNormals = Studio;

TEST_F(MeshNormals, TheyStandOutOfABallEvenWhenItIsMirrored) {
  lookFrom({0, 0, 4});
  for (const float mirror : {1.0F, -1.0F}) {
    frame.actors.clear();
    addBall(glowing({0, 1, 0}), placed(Vec3(0), {mirror, 1, 1}));
    settings = {.fog = false};
    const Image plain = shoot();
    for (bool RenderSettings::*lines : {&RenderSettings::showNormal, &RenderSettings::showFaceNormal}) {
      settings = {.fog = false};
      settings.*lines = true;
      const Image bristling = shoot();
      int outside = 0;
      for (std::size_t at = 0; at < plain.values.size(); ++at) {
        outside += plain.values[at].green < 20 && bristling.values[at].red > 150 ? 1 : 0;
      }
      EXPECT_GT(outside, 20) << mirror;
    }
  }
}

}  // namespace
}  // namespace zygote::test
