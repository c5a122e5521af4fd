#include "render/pictures/studio.hpp"

#include <cstdlib>
#include <glm/gtc/matrix_transform.hpp>

#include "scene/shapes.hpp"

namespace zygote::test {
namespace {

WindowOptions windowOn(const VirtualDisplay& display, glm::ivec2 size) {
  setenv("DISPLAY", display.name().c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  return {.title = "studio", .size = size};
}

}  // namespace

Studio::Studio() : window_(windowOn(display_, kPixels)), renderer(sourceRoot(), warnings.sink()) {
  frame.background = Vec3(0);
  frame.atmosphere.ambient = frame.atmosphere.cameraLight = frame.atmosphere.light = Vec3(0);
  frame.canvas.size = kPixels;
  lookFrom({0, 0, 10});
}

void Studio::TearDown() {
  EXPECT_EQ(renderer.stats().glErrors, 0);
  EXPECT_EQ(warnings.messages, std::vector<std::string>());
}

Image Studio::shoot() {
  return renderer.drawToImage(frame, settings, window_.pixels());
}

void Studio::lookFrom(Vec3 eye, Vec3 target) {
  frame.camera = Cam({eye, facing(glm::normalize(target - eye))}, {.fieldOfView = 0.8F, .aspect = 4.0F / 3});
}

Vec3 Studio::colourAt(const Image& picture, Vec3 point) const {
  const Vec4 clip = frame.outsideCamera.value_or(frame.camera).viewProjection() * Vec4(point, 1);
  const glm::ivec2 pixel = (Vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * Vec2(kPixels);
  if (!picture.contains(pixel.x, pixel.y)) throw Error("the point is not in the picture");
  return colourOf(picture.at(pixel.x, pixel.y));
}

float Studio::brightnessAt(const Image& picture, Vec3 point) const {
  return glm::dot(colourAt(picture, point), Vec3(1.0F / 3));
}

std::shared_ptr<Model> Studio::modelOf(Primitive primitive, const Material& material) {
  auto model = std::make_shared<Model>();
  model->nodes.push_back({.primitive = std::make_shared<Primitive>(std::move(primitive)), .material = material});
  return model;
}

Actor& Studio::addBall(const Material& material, const Mat4& transform) {
  return frame.addActor(modelOf(makeBlob(8, [](Vec3 /*direction*/) { return 1.0F; }), material), transform);
}

Actor& Studio::addBox(const Material& material, Vec3 centre, Vec3 size) {
  return frame.addActor(modelOf(makeCube(), material), placed(centre, size));
}

Material glowing(Vec3 colour) {
  return {.diffuse = Vec3(0), .specular = Vec3(0), .glow = colour};
}

Material matt(Vec3 colour) {
  return {.diffuse = colour, .specular = Vec3(0)};
}

Mat4 placed(Vec3 position, Vec3 scale) {
  return glm::scale(glm::translate(Mat4(1), position), scale);
}

Vec3 colourOf(Pixel pixel) {
  return Vec3(pixel.red, pixel.green, pixel.blue) / 255.0F;
}

int differing(const Image& first, const Image& second, int tolerance) {
  int count = 0;
  for (std::size_t at = 0; at < first.values.size(); ++at) {
    const Pixel a = first.values[at];
    const Pixel b = second.values[at];
    count += std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) > tolerance;
  }
  return count;
}

}  // namespace zygote::test
