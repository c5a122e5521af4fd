#pragma once

#include <gtest/gtest.h>

#include "render/renderer.hpp"
#include "render/window.hpp"
#include "support/display.hpp"

namespace zygote::test {

/// A small real window and a renderer. Its frame starts black, with no fog and no light, seen from +Z. Every test
/// also checks that OpenGL reported no error.
class Studio : public ::testing::Test {
 protected:
  static constexpr glm::ivec2 kPixels{192, 144};

  Studio();
  void TearDown() override;

  Image shoot();
  void lookFrom(Vec3 eye, Vec3 target = Vec3(0));
  /// The mean of a pixel's channels, from 0 to 1, where a point of the world shows.
  float brightnessAt(const Image& picture, Vec3 point) const;
  Vec3 colourAt(const Image& picture, Vec3 point) const;

  /// From -1 to 1.
  Actor& addBall(const Material& material, const Mat4& transform = Mat4(1));
  Actor& addBox(const Material& material, Vec3 centre, Vec3 size);
  static std::shared_ptr<Model> modelOf(Primitive primitive, const Material& material);

  Warnings warnings;
  Frame frame;
  RenderSettings settings{.fog = false};

 private:
  VirtualDisplay display_{320, 240};
  Window window_;

 protected:
  Renderer renderer;
};

Material glowing(Vec3 colour);
Material matt(Vec3 colour);
Mat4 placed(Vec3 position, Vec3 scale = Vec3(1));

Vec3 colourOf(Pixel pixel);
/// How many pixels differ, in some channel, by more than `tolerance` out of 255.
int differing(const Image& first, const Image& second, int tolerance = 2);

}  // namespace zygote::test
