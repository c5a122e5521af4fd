// The effects on a cave's walls, and the cheap walls that stand in for the full ones.
#include "render/caves.hpp"
#include "render/pictures/studio.hpp"

namespace zygote::test {
namespace {

constexpr Vec3 kEye{78, 0, 104};

/// The mean brightness of some of a picture's rows, from the top.
float meanOf(const Image& picture, int firstRow, int endRow) {
  float sum = 0;
  for (int y = firstRow; y < endRow; ++y) {
    for (int x = 0; x < picture.width; ++x) sum += glm::dot(colourOf(picture.at(x, y)), Vec3(1.0F / 3));
  }
  return sum / static_cast<float>(picture.width * (endRow - firstRow));
}

class Tissues : public Studio {
 protected:
  Tissues() {
    frame.background.reset();
    frame.atmosphere = {};
    frame.cave = Cave{rollingCave({241, 200}, {300, 250})};
    frame.cave->tissue.villi = 0;
    settings = {};
    lookFrom(kEye, {160, 0, 106});
  }

  /// Level from 0 to 200 each way, with its floor at -10 and its ceiling at 10, and then raised where `rise` says.
  void useFlatCave(const std::function<float(Vec2 place)>& rise) {
    HeightMap floor(201, 201);
    for (int z = 0; z < floor.height; ++z) {
      for (int x = 0; x < floor.width; ++x) floor.at(x, z) = rise(Vec2(x, z)) / 20;
    }
    frame.cave->world =
        std::make_shared<const World>(floor, HeightMap(201, 201), WorldShape{Vec2(200), {-10, 10}, {10, 11}});
  }
  void useFlatCave() {
    useFlatCave([](Vec2 /*place*/) { return 0.0F; });
  }
};

TEST_F(Tissues, LookAlikeWithOneTextureReadAndWithMany) {
  settings.animateNormal = false;
  const Image fast = shoot();
  settings.fineWalls = true;
  const Image fine = shoot();
  EXPECT_GT(differing(fast, fine), 100);
  EXPECT_LT(differing(fast, fine, 32), kPixels.x * kPixels.y / 50);
  EXPECT_NEAR(meanOf(fast, 0, kPixels.y), meanOf(fine, 0, kPixels.y), 0.02);
}

TEST_F(Tissues, HideWhatLiesBehindThemWithoutChangingAPixelAndTheGodViewShowsIt) {
  useFlatCave([](Vec2 place) { return std::abs(place.x - 100) < 5 ? 30.0F : 0.0F; });  // A wall right across.
  const Vec3 behind{135, 0, 104};
  addBall(glowing({0, 0, 1}), placed(behind, Vec3(4)));
  const Image culled = shoot();
  const int triangles = renderer.stats().triangles;
  settings.occlusionCull = false;
  EXPECT_EQ(differing(culled, shoot(), 0), 0);
  EXPECT_LT(triangles, renderer.stats().triangles / 2);

  frame.background = Vec3(0);
  frame.outsideCamera = Cam({{110, 150, 104}, facing(-kUp, kForward)}, {1, 4.0F / 3, 1, 1000});
  const Vec3 floorBehind{150, -10, 104};
  EXPECT_GT(colourAt(shoot(), behind).b, 0.8F);
  EXPECT_GT(brightnessAt(shoot(), floorBehind), 0.05F);
  settings.occlusionCull = true;
  EXPECT_LT(brightnessAt(shoot(), behind), 0.01F);
  EXPECT_LT(brightnessAt(shoot(), floorBehind), 0.01F);
}

TEST_F(Tissues, CatchCausticsOnTheFloorButNotTheCeiling) {
  useFlatCave();
  const auto causticsAt = [&](double seconds) {
    frame.seconds = seconds;
    settings = {.fineWalls = true};
    const Image plain = shoot();
    settings.caustics = true;
    return std::pair(plain, shoot());
  };
  const auto [plain, rippled] = causticsAt(0);
  const int half = kPixels.y / 2;
  EXPECT_GT(meanOf(rippled, half, kPixels.y), meanOf(plain, half, kPixels.y) + 0.005F);
  EXPECT_NEAR(meanOf(rippled, 0, half), meanOf(plain, 0, half), 1e-4);
  const auto [plainLater, rippledLater] = causticsAt(1);
  EXPECT_GT(differing(rippled, rippledLater), differing(plain, plainLater) + 1000) << "they move";
}

TEST_F(Tissues, GlowWhereTheyAreThinAndMoreWithALightBehind) {
  useFlatCave([](Vec2 place) { return 12 * std::exp(-std::pow((place.x - 100) / 3, 2.0F)); });  // A narrow ridge.
  const auto glowAt = [&](Vec3 point) {
    settings = {.fineWalls = true};
    const float without = brightnessAt(shoot(), point);
    settings.subsurface = true;
    return brightnessAt(shoot(), point) - without;
  };
  const Vec3 crest{99, 0.8F, 104};
  const float unlit = glowAt(crest);
  EXPECT_GT(unlit, 0.01F);
  EXPECT_GT(unlit, 3 * glowAt({95.5F, -6, 104}));
  frame.lights = {{{106, 0, 104}, Vec3(1), 30}};
  EXPECT_GT(glowAt(crest), 1.3F * unlit);
}

TEST_F(Tissues, SwellWithTheHeartbeatButNotCloseBy) {
  useFlatCave();
  settings = {.fog = false, .fineWalls = true};
  lookFrom({78, -6, 104}, {100, -10, 104});
  const auto beatsBuried = [&](Vec3 place) {
    frame.actors.clear();
    addBox(glowing({0, 0, 1}), place, {3, 0.1F, 3});
    int buried = 0;
    for (int tenth = 0; tenth < 10; ++tenth) {
      frame.cave->heartbeats = tenth / 10.0;
      const Vec3 colour = colourAt(shoot(), place);
      buried += colour.b < colour.r + 0.5F ? 1 : 0;
    }
    return buried;
  };
  const Vec3 justAboveTheFloor{104, -9.6F, 104};
  EXPECT_GE(beatsBuried(justAboveTheFloor), 2);
  EXPECT_LE(beatsBuried(justAboveTheFloor), 5);
  EXPECT_EQ(beatsBuried({85, -9.6F, 104}), 0);
  settings.fineWalls = false;
  EXPECT_EQ(beatsBuried(justAboveTheFloor), 0);
}

TEST_F(Tissues, TakeTheShadowsOfSwimmersAndOfEachOther) {
  settings = {.animateNormal = false, .shadows = Shadows::Variance, .fineWalls = true};
  useFlatCave([](Vec2 place) { return place.x > 110 ? 30.0F : 0.0F; });  // A wall ahead.
  Actor& swimmer = addBall({}, placed({86, 0, 104}, Vec3(1)));
  const Image shaded = shoot();
  swimmer.castsShadow = false;
  EXPECT_GT(differing(shaded, shoot(), 16), kPixels.x * kPixels.y / 40);

  frame.actors.clear();
  const Image open = shoot();
  useFlatCave([](Vec2 place) { return place.x > 110 || glm::distance(place, {88, 104}) < 1.5F ? 30.0F : 0.0F; });
  const Vec3 besideThePillar{110, 0, 111};  // The floodlight is on the left.
  EXPECT_LT(brightnessAt(shoot(), besideThePillar), 0.7F * brightnessAt(open, besideThePillar));
  const Vec3 onItsOtherSide{110, 0, 94};
  EXPECT_NEAR(brightnessAt(shoot(), onItsOtherSide), brightnessAt(open, onItsOtherSide), 0.02);
}

}  // namespace
}  // namespace zygote::test
