// Each effect, on a scene small enough that its answer is known.
#include <set>

#include "render/pictures/studio.hpp"
#include "scene/shapes.hpp"

namespace zygote::test {
namespace {

class Effects : public Studio {
 protected:
  /// Grey ground at y = 0, and a key light that throws the shadow of (x, y, z) at (x - y, 0, z).
  void layGround() {
    frame.atmosphere.ambient = Vec3(0.2F);
    frame.atmosphere.light = Vec3(std::sqrt(0.5F));
    frame.atmosphere.towardLight = {1, 1, 0};
    frame.effects.shadowFocus = Sphere{{}, 12};
    addBox(matt(Vec3(0.8F)), {0, -0.5F, 0}, {30, 1, 30}).castsShadow = false;
    lookFrom({0, 14, 9});
  }

  void expectShadowsWhereTheGeometrySays() {
    layGround();
    addBox(matt(Vec3(0.8F)), {3, 4, 0}, {2, 0.2F, 2});
    addBox(matt(Vec3(0.8F)), {8.5F, 9, 0}, {2, 0.2F, 2});  // Its shadow's edge lies within the first one's.
    Image picture = shoot();
    for (const float x : {-1.7F, -1.5F, -1.0F, 0.2F}) EXPECT_NEAR(brightnessAt(picture, {x, 0, 0}), kShaded, 0.03) << x;
    for (const Vec3 point : {Vec3(-2.6F, 0, 0), {1.1F, 0, 0}, {-1, 0, 1.6F}, {-1, 0, -1.6F}}) {
      EXPECT_NEAR(brightnessAt(picture, point), kLit, 0.02);
    }

    lookFrom({0.5F, 1.5F, 0}, {-1.5F, 0, 0});  // From inside the shadow.
    picture = shoot();
    EXPECT_NEAR(brightnessAt(picture, {-1, 0, 0}), kShaded, 0.03);
    EXPECT_NEAR(brightnessAt(picture, {-3, 0, 0}), kLit, 0.02);

    lookFrom({0, 14, 9});
    frame.atmosphere.lantern = PointLight{{5, 8, 0}, Vec3(0.7F), 100};
    picture = shoot();
    EXPECT_NEAR(brightnessAt(picture, {-0.4F, 0, 1.5F}), kShaded, 0.03);  // Twice the size, from halfway down.
    EXPECT_GT(brightnessAt(picture, {-0.4F, 0, 2.8F}), 0.5F);
    frame.atmosphere.lantern.reset();

    frame.actors.resize(1);
    expectShadowToFollowABone();
  }

  void expectShadowToFollowABone() {
    const auto model = modelOf(makeCube(), matt(Vec3(0.8F)));
    model->nodes[0].bones = {{1, placed({}, Vec3(2))}};
    model->nodes.push_back({.parent = 0});
    const std::size_t bone = frame.addActor(model, Mat4(1)).firstNode + 1;
    for (const float z : {-3.0F, 3.0F}) {
      frame.placedNodes[bone] = placed({3, 4, z});
      const Image picture = shoot();
      EXPECT_NEAR(brightnessAt(picture, {-1, 0, z}), kShaded, 0.03);
      EXPECT_NEAR(brightnessAt(picture, {-1, 0, -z}), kLit, 0.02);
    }
  }

  static constexpr float kShaded = 0.8F * 0.2F;
  static constexpr float kLit = 0.8F * 0.7F;
};

TEST_F(Effects, VarianceShadowsFallWhereTheGeometrySaysWithSoftEdges) {
  settings.shadows = Shadows::Variance;
  expectShadowsWhereTheGeometrySays();
  lookFrom({-1, 2, 5}, {-1, 0, 4});
  EXPECT_NEAR(brightnessAt(shoot(), {-1, 0, 4}), (kShaded + kLit) / 2, 0.13);
}

TEST_F(Effects, ShadowVolumesFallWhereTheGeometrySaysEvenFromAnOpenMesh) {
  settings.shadows = Shadows::Volume;
  expectShadowsWhereTheGeometrySays();

  frame.actors.resize(1);
  const Image bare = shoot();
  settings.shadows = Shadows::Off;
  EXPECT_EQ(differing(bare, shoot()), 0) << "the two passes add up to the one";

  settings.shadows = Shadows::Volume;
  frame.addActor(modelOf({{{{-2, 0, 2}}, {{2, 0, 2}}, {{0, 0, -2}}}, {0, 1, 2}}, {}), placed({4, 5, 0}));
  const Image picture = shoot();
  EXPECT_NEAR(brightnessAt(picture, {-1, 0, 0}), kShaded, 0.02);
  EXPECT_NEAR(brightnessAt(picture, {-3, 0, -1}), kLit, 0.02);
}

TEST_F(Effects, AntialiasingStraightensASlantedEdgeAndLeavesALevelOneSharp) {
  Actor& slab = addBox(glowing(Vec3(0.6F)), {}, Vec3(1));
  const Mat4 belowTheOrigin = placed({0, -20, 0}, {60, 40, 0.001F});
  // A column's lit pixels add up to the height of the edge there, which should rise evenly from the middle.
  const auto errorInPixels = [&](float slope) {
    const Image picture = shoot();
    float squares = 0;
    for (int x = 0; x < picture.width; ++x) {
      float height = -static_cast<float>(picture.height) / 2;
      for (int y = 0; y < picture.height; ++y) height += colourOf(picture.at(x, y)).g / 0.6F;
      squares += std::pow(height - slope * static_cast<float>(2 * x + 1 - picture.width) / 2, 2.0F);
    }
    return std::sqrt(squares / static_cast<float>(picture.width));
  };
  for (const float slope : {0.11F, -0.23F}) {
    slab.transform = glm::mat4_cast(glm::angleAxis(std::atan(slope), Vec3(0, 0, 1))) * belowTheOrigin;
    settings.antialias = false;
    EXPECT_GT(errorInPixels(slope), 0.25F);
    settings.antialias = true;
    EXPECT_LT(errorInPixels(slope), 0.1F);
  }

  slab.transform = belowTheOrigin;
  const Image smoothed = shoot();
  settings.antialias = false;
  EXPECT_EQ(differing(smoothed, shoot(), 0), 0);
}

TEST_F(Effects, OnlyTheBrightThingBlooms) {
  addBall(glowing(Vec3(1)), placed({-3.5F, 0, 0}));
  addBall(glowing(Vec3(0.4F)), placed({3.5F, 0, 0}));
  const Image plain = shoot();
  settings.bloom = true;
  const Image bloomed = shoot();
  EXPECT_LT(brightnessAt(plain, {-3.5F, 1.2F, 0}), 0.01F);
  EXPECT_GT(brightnessAt(bloomed, {-3.5F, 1.2F, 0}), 0.07F);
  EXPECT_LT(brightnessAt(bloomed, {3.5F, 1.2F, 0}), 0.01F);
  EXPECT_NEAR(brightnessAt(bloomed, {3.5F, 0, 0}), 0.4F, 0.01);

  frame.effects.bloomThreshold = 0.1F;
  EXPECT_GT(brightnessAt(shoot(), {3.5F, 1.2F, 0}), 0.01F);
  settings.postEffects = false;
  EXPECT_EQ(differing(plain, shoot(), 0), 0);
}

TEST_F(Effects, OnlyWhatMovesAcrossThePictureBlurs) {
  constexpr Vec3 kVelocity{30, 0, 0};  // Half a unit while the shutter is open.
  addBox(glowing(Vec3(0.6F)), {0, 2, 0}, {2, 2, 0.01F}).velocity = kVelocity;
  addBox(glowing(Vec3(0.6F)), {0, -2, 0}, {2, 2, 0.01F});
  addBox(glowing(Vec3(0)), {0, 0, -0.1F}, {20, 20, 0.01F});
  const auto blurredWidth = [&](float y) {
    const Image picture = shoot();
    float width = 0;
    for (float x = 0; x < 2; x += 0.01F) width += std::abs(brightnessAt(picture, {x, y, 0}) - 0.3F) < 0.28F ? 0.01F : 0;
    return width;
  };
  EXPECT_EQ(blurredWidth(2), 0);
  settings.motionBlur = true;
  EXPECT_NEAR(blurredWidth(2), 0.45, 0.12);
  EXPECT_EQ(blurredWidth(-2), 0);

  frame.cameraVelocity = kVelocity;
  EXPECT_EQ(blurredWidth(2), 0);
  EXPECT_NEAR(blurredWidth(-2), 0.45, 0.12);

  frame.cameraVelocity = Vec3(0);
  frame.cameraSpin = {0, -3, 0};  // It turns to follow the moving box.
  EXPECT_EQ(blurredWidth(2), 0);
  EXPECT_NEAR(blurredWidth(-2), 0.45, 0.12);
}

TEST_F(Effects, DepthOfFieldSoftensWhatBrushesPastAndLeavesTheMiddleDistanceSharp) {
  const auto softPixelsAt = [&](float depth) {
    frame.actors.clear();
    addBox(glowing(Vec3(0.6F)), {0, 0, 10 - depth}, Vec3(0.3F, 0.3F, 1e-4F) * depth);
    const Image picture = shoot();
    return std::ranges::count_if(picture.values, [](Pixel pixel) { return pixel.green > 15 && pixel.green < 135; });
  };
  EXPECT_EQ(softPixelsAt(2), 0);
  settings.depthOfField = true;
  EXPECT_GT(softPixelsAt(2), 50);
  EXPECT_EQ(softPixelsAt(20), 0);
}

TEST_F(Effects, ToonShadingMakesBandsThatDependOnDetail) {
  frame.atmosphere.light = Vec3(0.7F);
  frame.atmosphere.towardLight = {1, 0, 0.3F};
  addBall(matt(Vec3(1)), placed({}, Vec3(3))).toon.detail = Toon::Detail::Depth;
  const auto tones = [&] {
    const Image picture = shoot();
    std::set<long> seen;
    for (float x = -2.5F; x < 2.5F; x += 0.1F) seen.insert(std::lround(brightnessAt(picture, {x, 0, 0}) * 40));
    return seen.size();
  };
  EXPECT_GT(tones(), 17U);
  settings.toon = true;
  EXPECT_LT(tones(), 10U);
  EXPECT_LT(brightnessAt(shoot(), {-3.05F, 0, 0}), 0.05F);

  frame.actors[0].toon = {Toon::Detail::Silhouette, 1};
  EXPECT_GT(brightnessAt(shoot(), {-3.05F, 0, 0}), 0.4F) << "the dark side's silhouette glows";
  EXPECT_LT(brightnessAt(shoot(), {-1.5F, 0, 0}), 0.1F);

  frame.actors[0].transform = placed({0, 0, -135}, Vec3(12));
  frame.actors[0].toon.detail = Toon::Detail::Depth;
  const Image far = shoot();
  EXPECT_NEAR(brightnessAt(far, {-7, 0, -135}), brightnessAt(far, {7, 0, -135}), 0.1) << "distance evens the tone";
}

TEST_F(Effects, ContoursInkTheEdgesOfColourAndOfDepthAndNothingElse) {
  addBox(glowing(Vec3(0.6F)), {0, 0, -5}, {40, 40, 0.01F});
  addBox(glowing(Vec3(0.6F)), {-2, 0, 0}, {2, 2, 0.01F});           // Only its depth tells it from the wall.
  addBox(glowing({0.6F, 0, 0.6F}), {3, 0, -4.99F}, {2, 2, 0.01F});  // Only its colour.
  settings.contours = true;
  frame.effects.contourInk = {0, 0, 0, 1};
  const Image picture = shoot();
  const auto darkestNear = [&](Vec3 point) {
    const auto red = [&](float step) { return colourAt(picture, point + Vec3(step, 0, 0)).r; };
    return std::min({red(-0.05F), red(0), red(0.05F)});
  };
  EXPECT_LT(darkestNear({-3, 0, 0}), 0.1F);
  EXPECT_LT(darkestNear({4, 0, -5}), 0.1F);
  for (const Vec3 flat : {Vec3(-2, 0, 0), {3, 0, -5}, {0, 3, 0}}) EXPECT_NEAR(darkestNear(flat), 0.6F, 0.01);
}

TEST_F(Effects, ContoursLeaveTheSkyAlone) {
  frame.background.reset();
  frame.atmosphere.light = Vec3(1);
  frame.atmosphere.towardLight = kForward;
  frame.sky = {.discRadius = 0.04F};
  const Image plain = shoot();
  settings.contours = true;
  frame.effects.contourInk = {1, 0, 0, 1};
  EXPECT_EQ(differing(plain, shoot()), 0);
}

TEST_F(Effects, TheSkyboxTurnsWithTheViewButNeverComesNearer) {
  frame.background.reset();
  frame.atmosphere.light = Vec3(1);
  frame.atmosphere.towardLight = {0.2F, 0.2F, -1};
  frame.sky = {.clouds = {0.6F, 0.6F, 0.6F, 0.3F}, .discRadius = 0.04F};
  const Image here = shoot();
  EXPECT_GT(brightnessAt(here, Vec3(0, 0, 10) + frame.atmosphere.towardLight), 0.9F);
  lookFrom({50, 20, 0}, {50, 20, -1});
  EXPECT_EQ(differing(here, shoot()), 0);
  lookFrom({0, 0, 0}, {0, 0.5F, 1});
  const Image clouded = shoot();
  frame.sky.clouds.a = 0;
  EXPECT_GT(differing(clouded, shoot()), 2000);

  settings.skybox = false;
  const Image flat = shoot();
  EXPECT_EQ(differing(flat, Image(flat.width, flat.height, flat.at(0, 0))), 0);
}

}  // namespace
}  // namespace zygote::test
