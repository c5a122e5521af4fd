#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>

#include "render/caves.hpp"
#include "render/pictures/studio.hpp"
#include "scene/shapes.hpp"

namespace zygote::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

float gap(Vec3 colour, Vec3 expected) {
  return glm::distance(colour, expected);
}

using Actors = Studio;

TEST_F(Actors, AreLitByTheirTrueNormalsUnderAnyScaleOrSkin) {
  frame.atmosphere.light = Vec3(0.7F);
  frame.atmosphere.towardLight = {1, 0, 1};
  const auto lambert = [](Vec3 normal) {
    return 0.7F * glm::dot(glm::normalize(normal), glm::normalize(Vec3(1, 0, 1)));
  };
  addBall(matt(Vec3(1)), placed({}, {4, 2, 1}));
  const Image stretched = shoot();
  const Vec3 point{3.2F, 0, 0.6F};
  EXPECT_NEAR(brightnessAt(stretched, point), lambert(point / Vec3(16, 4, 1)), 0.02);

  frame.actors[0].transform = placed({}, {-4, 2, 1});
  EXPECT_NEAR(brightnessAt(shoot(), point), lambert(point / Vec3(16, 4, 1)), 0.02);
  frame.actors[0].transform = placed({}, {4, 2, 0});
  EXPECT_NEAR(brightnessAt(shoot(), {2, 0, 0}), lambert({0, 0, 1}), 0.02);

  // Two of three hundred bones share every vertex, and average to the same stretch.
  Primitive skin = *frame.actors[0].model->nodes[0].primitive;
  for (Vertex& vertex : skin.vertices) {
    vertex.bones = {7, 299};
    vertex.weights = {0.75F, 0.25F, 0, 0};
  }
  const auto model = modelOf(skin, matt(Vec3(1)));
  model->nodes[0].bones.resize(300);
  model->nodes[0].bones[7].inverseBind = placed({1, 0, 0}, {5, 1, 1});
  model->nodes[0].bones[299].inverseBind = placed({-3, 0, 0}, {1, 5, 1});
  frame.actors[0] = {model};
  EXPECT_LT(differing(stretched, shoot(), 8), 40);
}

TEST_F(Actors, LookTheSameWithNoShineAsWithTheLeast) {
  settings.fog = true;
  frame.background = Vec3(0.3F, 0.1F, 0.2F);
  frame.atmosphere = {};
  frame.lights = {{{4, 3, 4}, {0.2F, 0.6F, 0.2F}, 12}};
  Material material = matt({0.9F, 0.6F, 0.4F});
  material.glow = {0, 0, 0.2F};
  const auto picture = [&](float shine) {
    material.specular = Vec3(shine);
    frame.actors.clear();
    addBall(material, placed({-2, 1, 0}, Vec3(2))).flash = Vec3(0.1F, 0, 0);
    addBall(material, placed({15, 10, -60}, Vec3(9)));
    // Its edges are too long for the fog to be taken at their ends.
    addBox(material, {0, -3, -60}, {30, 1, 130});
    return shoot();
  };
  const Image plain = picture(0);
  EXPECT_GT(brightnessAt(plain, {-2, 1, 2}), 0.4F);
  EXPECT_EQ(differing(plain, picture(1e-6F), 8), 0);
}

TEST_F(Actors, TakeALanternsLightByTheLawWhetherItIsCloseOrFar) {
  constexpr float kReach = 40;
  addBox(matt(Vec3(1)), {0, 0, -1}, {4, 4, 2});
  for (const Vec3 place : {Vec3(0.5F, 0, 1), Vec3(8, 0, 25)}) {
    frame.atmosphere.lantern =
        PointLight{.position = place, .colour = Vec3(0.7F), .reach = kReach, .falloff = {0.02F, 0}};
    const Image picture = shoot();
    for (const Vec3 point : {Vec3(0), Vec3(-1.5F, 1, 0)}) {
      const float range = glm::distance(place, point);
      const float fade = 1 - range * range / (kReach * kReach);
      EXPECT_NEAR(brightnessAt(picture, point), 0.7F * fade * fade / (1 + 0.02F * range) * place.z / range, 0.02);
    }
  }
}

TEST_F(Actors, BlendInOrderWithEachOtherAndWithSprites) {
  frame.atmosphere.ambientBelow = frame.atmosphere.ambient = Vec3(0.6F);
  const auto film = [](Vec3 colour) { return Material{.diffuse = colour, .specular = Vec3(0), .opacity = 0.5F}; };
  const auto cell = modelOf(makeCube(), film({1, 0, 0}));
  cell->nodes.push_back({.parent = 0, .transform = placed({}, Vec3(0.4F)), .primitive = cell->nodes[0].primitive});
  cell->nodes[1].material = film({0, 1, 0});
  frame.addActor(cell, placed({}, Vec3(3)));
  EXPECT_LT(gap(colourAt(shoot(), {}), {0.3F, 0.15F, 0}), 0.01F) << "the nucleus is under the membrane";

  constexpr float kMoteCover = 0.9F;
  frame.sprites = {{{0, 0, -4}, 2, {0, 0, 1, 0.75F / kMoteCover}, SpriteImage::Mote, 0, 0}};
  const Vec3 behind = colourAt(shoot(), {});
  EXPECT_LT(gap(behind, {0.3F, 0.15F, 0.75F / 4}), 0.02F);
  frame.sprites[0].position.z = 4;
  EXPECT_LT(gap(colourAt(shoot(), {}), {0.3F / 4, 0.15F / 4, 0.75F}), 0.02F);
  frame.sprites[0].radiance = 1;
  EXPECT_LT(gap(colourAt(shoot(), {}), {0.3F, 0.15F, 0.75F}), 0.02F) << "a radiant one only adds";

  frame.sprites.clear();
  frame.actors[0].tint.a = 0.5F;
  EXPECT_NEAR(colourAt(shoot(), {1.2F, 0, 1.5F}).r, 0.15F, 0.01);
  settings.transparency = false;
  EXPECT_LT(gap(colourAt(shoot(), {}), {0.6F, 0, 0}), 0.01F);

  frame.highlights = {{0, 0, 0}, {0, 0, 0.5F}};
  settings.cullFrontFaces = true;
  EXPECT_LT(brightnessAt(shoot(), {}), 0.01F);
  settings.cullBackFaces = false;
  EXPECT_LT(gap(colourAt(shoot(), {}), {0, 0.6F, 0.5F}), 0.01F) << "the inside of the highlighted nucleus";
}

class Caves : public Studio {
 protected:
  Caves() {
    frame.background.reset();
    frame.atmosphere = {};
    frame.cave = Cave{rollingCave({241, 200}, {300, 250})};
    settings = {};
    lookFrom({78, 0, 104}, {160, 0, 106});
  }

  void populate(Random& random) {
    const Vec3 eye = frame.camera.placement().position;
    frame.actors.clear();
    frame.sprites.clear();
    frame.crowd.clear();
    frame.pools = {{eye + random.inBall() * 20.0F, 8}};
    for (int count = 0; count < 12; ++count) {
      frame.addActor(box_, placed(eye + random.inBall() * 14.0F, {3, 1, 2}));
      frame.sprites.push_back({eye + random.inBall() * 14.0F, 1, Colour(1), SpriteImage::Ring});
      frame.crowd.push_back({eye + random.inBall() * 14.0F, random.direction()});
    }
  }

 private:
  std::shared_ptr<const Model> box_ = modelOf(makeCube(), {.opacity = 0.6F});
};

TEST_F(Caves, LookTheSameWithoutCullingAndWhateverWasDrawnBefore) {
  const Image first = shoot();
  const Frame firstFrame = frame;
  Random random(5);
  for (int trial = 0; trial < 16; ++trial) {
    const Cam::Lens lens{random.between(0.5F, 1.6F), 4.0F / 3, 0.2F, random.between(30, 300)};
    frame.camera = randomCamera(*frame.cave->world, random, lens);
    populate(random);
    settings.fog = random.chance(0.5F);
    settings.frustumCull = true;
    const Image culled = shoot();
    const RenderStats culledStats = renderer.stats();
    settings.frustumCull = false;
    EXPECT_EQ(differing(culled, shoot(), 0), 0) << "trial " << trial;
    EXPECT_EQ(renderer.stats().portionsDrawn, std::ssize(frame.cave->world->portions()));
    EXPECT_LT(culledStats.triangles, renderer.stats().triangles);
  }
  frame = firstFrame;
  settings = {};
  EXPECT_EQ(differing(first, shoot(), 0), 0);
}

TEST_F(Caves, ShowEverySwitch) {
  Random random(6);
  populate(random);
  frame.cave->heartbeats = 0.3;
  frame.atmosphere.fogAbove = {0.2F, 0.6F, 0.8F};
  const std::map<std::string, RenderSettings> switched{
      {"fog", {.fog = false}},
      {"showtexture", {.showTexture = false}},
      {"shownormal", {.showNormal = true}},
      {"showfacenormal", {.showFaceNormal = true}},
      {"animatenormal", {.animateNormal = false}},
      {"wireframe", {.wireframe = true}},
      {"transparency", {.transparency = false}},
      {"skybox", {.skybox = false}},
      {"toon", {.toon = true}},
      {"shadows variance", {.shadows = Shadows::Variance}},
      {"shadows volume", {.shadows = Shadows::Volume}},
      {"texturefilter", {.textureFilter = TextureFilter::Nearest}},
      {"mipmap off", {.mipmap = Mipmap::Off}},
      {"mipmap linear", {.mipmap = Mipmap::Linear}},
      {"renderscale", {.renderScale = 0.5F}},
      {"finewalls", {.fineWalls = true}},
  };
  addBall({}, placed({104, 0, 106}, Vec3(3)));  // For its shadow.
  const Image usual = shoot();
  for (const auto& [name, each] : switched) {
    settings = each;
    EXPECT_GT(differing(usual, shoot()), 20) << name;
  }

  settings = {.animateNormal = false};
  frame.pools.clear();
  const Image still = shoot();
  frame.cave->heartbeats += 0.37;
  frame.seconds += 0.41;
  EXPECT_EQ(differing(still, shoot(), 0), 0);
}

TEST_F(Caves, HaveShaftsInTheirFogButNoneBeforeWhatIsNear) {
  frame.atmosphere.fogAbove = frame.atmosphere.fogBelow = Vec3(0.3F);
  frame.effects.bloomThreshold = 1;
  frame.camera = Cam({{0, 900, 0}, facing(kForward)}, {1, 4.0F / 3, 0.2F, 100});  // With no wall in sight.
  addBox(glowing(Vec3(0.3F)), {-2, 900, -2}, {4, 8, 0.1F});                       // Over the left half.
  settings = {.bloom = true, .shafts = false};
  const Image plain = shoot();
  settings.shafts = true;
  const Image beamed = shoot();
  const auto gainsAcross = [&](int left, int right) {
    std::vector<int> gains;
    for (int x = left; x < right; ++x) gains.push_back(beamed.at(x, 30).green - plain.at(x, 30).green);
    return std::ranges::minmax(gains);
  };
  EXPECT_EQ(gainsAcross(0, 70).max, 0);
  const auto [gap, beam] = gainsAcross(110, kPixels.x);
  EXPECT_GE(gap, 0);
  EXPECT_GT(beam, 2 * gap + 8);

  frame.seconds += 5;
  EXPECT_GT(differing(beamed, shoot()), 1000) << "they drift";
  settings.animateNormal = false;
  EXPECT_EQ(differing(beamed, shoot(), 0), 0) << "unless the walls keep still";
}

TEST_F(Caves, FadeIntoTheFogBeforeTheFarPlaneAndOpenUpFromOutside) {
  frame.cave->tissue.villi = 0;
  frame.camera = Cam(frame.camera.placement(), {0.8F, 4.0F / 3, 0.2F, 50});
  const Image whole = shoot();
  const Cam camera = frame.camera;
  frame.camera = Cam(camera.placement(), {0.8F, 4.0F / 3, 48.5F, 50});  // Only the last of the walls.
  const Image lastSlice = shoot();
  frame.camera = Cam({{0, 900, 0}, camera.placement().orientation}, camera.lens());
  const Image fogAlone = shoot();
  EXPECT_GT(differing(whole, fogAlone), 5000);
  EXPECT_EQ(differing(lastSlice, fogAlone), 0);

  frame.camera = camera;
  frame.cave->tissue = {{0, 1, 0}, {1, 0, 0}, {0, 0.3F, 0}, {0, 0, 0}, 0};
  frame.background = Vec3(0);
  frame.outsideCamera = Cam({{78, 220, 104}, facing(-kUp, kForward)}, {1, 4.0F / 3, 1, 1000});
  const auto floorAt = [&](float x, float z) { return Vec3(x, frame.cave->world->waterAt(x, z).floor, z); };
  const Image culled = shoot();
  const Vec3 ahead = colourAt(culled, floorAt(92, 104));
  EXPECT_GT(ahead.g, ahead.r + 0.1F) << "the floor, and not the ceiling";
  EXPECT_LT(brightnessAt(culled, floorAt(4, 104)), 0.01F) << "culled, behind the player";
  EXPECT_GT(std::count_if(culled.values.begin(), culled.values.end(), [](Pixel pixel) { return pixel.red > 250; }), 50)
      << "the frustum's lines";
  settings.frustumCull = false;
  EXPECT_GT(colourAt(shoot(), floorAt(4, 104)).g, 0.1F);
}

class Canvases : public Studio {
 protected:
  Image paint(const Canvas::Shape& shape) {
    frame.canvas.shapes = {shape};
    return shoot();
  }

  /// In pixels' worth of full red.
  float areaOf(const Canvas::Shape& shape) {
    float sum = 0;
    for (const Pixel pixel : paint(shape).values) sum += pixel.red > 1 ? colourOf(pixel).r : 0;
    return sum;
  }

  /// Left, top, right and bottom.
  glm::ivec4 inkBounds(const Canvas::Shape& shape) {
    const Image picture = paint(shape);
    glm::ivec4 box{kPixels, 0, 0};
    for (int y = 0; y < picture.height; ++y) {
      for (int x = 0; x < picture.width; ++x) {
        if (picture.at(x, y).red > 100) box = {std::min(box.x, x), std::min(box.y, y), std::max(box.z, x + 1), y + 1};
      }
    }
    return box;
  }
};

TEST_F(Canvases, CoverTheAreasOfTheirShapesAndBlendInOrder) {
  EXPECT_NEAR(areaOf(Canvas::Box{{10.3F, 20.6F}, {50, 30}}), 1500, 10);
  EXPECT_NEAR(areaOf(Canvas::Disc{{90, 70}, 30}), kPi * 900, 10);
  EXPECT_NEAR(areaOf(Canvas::Stroke{{20, 20}, {80, 100}, 6}), 600 + kPi * 9, 10);
  EXPECT_NEAR(areaOf(Canvas::Arc{{90, 70}, 50, 6, Colour(1), 1, 5}), 4 * 50 * 6 + kPi * 9, 10);
  EXPECT_NEAR(areaOf(Canvas::Triangle{{20, 20}, {120, 20}, {160, 60}}), 2000, 10);
  EXPECT_NEAR(areaOf(Canvas::Triangle{{20, 20}, {160, 60}, {120, 20}}), 2000, 10);
  EXPECT_EQ(inkBounds(Canvas::Arc{{90, 70}, 50, 6, Colour(1), 0, kPi / 2}), glm::ivec4(87, 17, 143, 73));

  frame.canvas.shapes = {Canvas::Box{{0, 0}, {50, 50}, {1, 0, 0, 1}}, Canvas::Disc{{25, 25}, 9, {0, 0, 1, 0.25F}}};
  const Image sharp = shoot();
  EXPECT_LT(gap(colourOf(sharp.at(25, 25)), {0.75F, 0, 0.25F}), 0.01F);
  settings.renderScale = 0.3F;
  EXPECT_EQ(differing(sharp, shoot()), 0);

  frame.canvas.shapes.assign(2, Canvas::Picture{"absent", {90, 70}, {40, 40}});
  EXPECT_GT(shoot().at(90, 70).red, 100);
  EXPECT_THAT(std::exchange(warnings.messages, {}), ElementsAre(HasSubstr("absent.png")));
}

TEST_F(Canvases, PlaceWrapAndShrinkText) {
  Canvas::Text text{"HHHH", {96, 72}, 30, Colour(1), Canvas::Align::Centre};
  const glm::ivec4 centred = inkBounds(text);
  EXPECT_NEAR(centred.x + centred.z, 2 * 96, 3);
  EXPECT_NEAR(centred.y + centred.w, 2 * 72, 3);
  const Image before = paint(text);

  text.font = Canvas::Font::Mono;
  text.align = Canvas::Align::Right;
  EXPECT_NEAR(inkBounds(text).x, 96 - 4 * 30 * Canvas::kMonoAdvance, 4);

  text = {"one two three four five six seven", {10, 20}, 20, Colour(1)};
  text.maxWidth = 150;
  const glm::ivec4 shrunk = inkBounds(text);
  text.maxLines = 4;
  const glm::ivec4 wrapped = inkBounds(text);
  EXPECT_LE(std::max(shrunk.z, wrapped.z), 161);
  EXPECT_LT(shrunk.w, 32);
  EXPECT_GT(wrapped.w, 45);

  // Far more than the atlas holds, and bytes that are no text.
  for (int size = 100; size < 400; size += 40) paint(Canvas::Text{"W\xff@M→", {-50, 72}, static_cast<float>(size)});
  EXPECT_EQ(differing(before, paint(Canvas::Text{"HHHH", {96, 72}, 30, Colour(1), Canvas::Align::Centre}), 0), 0);
}

TEST(Windows, SayWhatIsMissing) {
  const auto open = [] { const Window window({.title = "none"}); };
  for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"}) unsetenv(variable);
  EXPECT_THAT(errorFrom(open), HasSubstr("no display"));
  setenv("SDL_VIDEODRIVER", "dummy", 1);
  EXPECT_THAT(errorFrom(open), HasSubstr("OpenGL 3.3 is not available"));
}

}  // namespace
}  // namespace zygote::test
