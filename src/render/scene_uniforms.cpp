#include "render/scene_uniforms.hpp"

#include <numbers>

namespace zygote {
namespace {

constexpr float kCaveVignette = 0.6F;
constexpr float kAmbientFromBelow = 0.7F;

/// These two are laid out by the std140 rules. scene.glsl and common.glsl say what each member holds.
struct FogBlock {
  Vec4 levelAndStart{0};
  Vec4 upwardAndRate{0};
  Vec4 downward{0};
};

struct SceneBlock {
  Mat4 viewProjection;
  Mat4 shadowMatrix;
  FogBlock fog;
  Vec4 eyeAndSeconds;
  Vec4 forwardAndVignette;
  Vec4 ambientAndPixelAngle;
  Vec4 ambientBelowAndOverFarPlane;
  Vec4 cameraLight;
  Vec4 towardLight;
  Vec4 light;
  Vec4 keyPlace;
  Vec4 keyColour;
  Vec4 keyFalloff;
};

FogBlock fogOf(const RenderContext& context) {
  const Atmosphere& air = context.frame.atmosphere;
  const Vec3 level = context.frame.background.value_or(air.fogLevel.value_or((air.fogBelow + air.fogAbove) / 2.0F));
  const bool graded = context.settings.skybox && !context.frame.background;
  const Vec2 range = context.fogRange();
  return {{level, range.x},
          {graded ? air.fogAbove - level : Vec3(0), context.isFoggy() ? 1 / (range.y - range.x) : 0},
          {graded ? air.fogBelow - level : Vec3(0), 0}};
}

/// It wraps, so that a float stays exact enough after hours of play. A wave whose frequency is a multiple of 0.01
/// radians a second crosses the wrap smoothly.
float shaderSeconds(const Frame& frame) {
  return static_cast<float>(std::fmod(frame.seconds, 200 * std::numbers::pi));
}

}  // namespace

void uploadSceneUniforms(const gl::Buffer& buffer, const RenderContext& context, const Mat4& shadowMatrix) {
  const Frame& frame = context.frame;
  const Atmosphere& air = frame.atmosphere;
  // From outside, the camera's lamp is too far away to light anything.
  const Vec3 fill = frame.outsideCamera ? air.cameraLight : Vec3(0);
  const Vec3 ambientBelow = air.ambientBelow.value_or(air.ambient * kAmbientFromBelow);
  const SceneBlock block{
      .viewProjection = context.eye().viewProjection(),
      .shadowMatrix = shadowMatrix,
      .fog = fogOf(context),
      .eyeAndSeconds = {context.eyePosition(), shaderSeconds(frame)},
      .forwardAndVignette = {context.eye().placement().forward(),
                             frame.cave && !frame.outsideCamera ? kCaveVignette : 0},
      .ambientAndPixelAngle = {air.ambient + fill, 1 / context.focalLength()},
      .ambientBelowAndOverFarPlane = {ambientBelow + fill, 1 / context.eye().lens().farPlane},
      .cameraLight = {air.cameraLight, 0},
      .towardLight = {directionOr(air.towardLight, kUp), 0},
      .light = {air.light, 0},
      .keyPlace = context.keyLightPlace(),
      .keyColour = {air.lantern ? air.lantern->colour : air.light, 0},
      .keyFalloff = air.lantern ? Vec4(1 / air.lantern->reach, air.lantern->falloff, 0) : Vec4(0),
  };
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.name());
  glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

}  // namespace zygote
