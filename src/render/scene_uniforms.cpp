#include "render/scene_uniforms.hpp"

#include <numbers>

namespace zygote {
namespace {

constexpr float kCaveVignette = 0.5F;
constexpr float kAmbientFromBelow = 0.7F;
constexpr float kFogCompleteAt = 0.98F;  ///< Of the far plane.

/// Laid out by the std140 rules. scene.glsl says what each member holds.
struct SceneBlock {
  Mat4 viewProjection;
  Mat4 shadowMatrix;
  Vec4 eye;
  Vec4 screen;
  Vec4 fogRange;
  Vec4 fogLevel;
  Vec4 fogUpward;
  Vec4 fogDownward;
  Vec4 ambient;
  Vec4 towardLight;
  Vec4 light;
  Vec4 cameraLight;
  Vec4 ambientBelow;
  Vec4 keyPlace;
  Vec4 keyColour;
  Vec4 keyFalloff;
};

void setFog(SceneBlock& block, const Shot& shot) {
  const Atmosphere& air = shot.frame.atmosphere;
  const Vec3 level = shot.frame.background.value_or(air.fogLevel.value_or((air.fogBelow + air.fogAbove) / 2.0F));
  block.fogLevel = {level, 0};
  if (shot.settings.skybox && !shot.frame.background) {
    block.fogUpward = {air.fogAbove - level, 0};
    block.fogDownward = {air.fogBelow - level, 0};
  }
  const float farPlane = shot.eye().lens().farPlane;
  const float end = farPlane * kFogCompleteAt;
  const float start = end * std::clamp(air.fogOnset, 0.0F, 0.95F);
  block.fogRange = {start, shot.isFoggy() ? 1 / (end - start) : 0, 1 / farPlane, 0};
}

}  // namespace

float shaderSeconds(const Frame& frame) {
  return static_cast<float>(std::fmod(frame.seconds, 200 * std::numbers::pi));
}

void uploadSceneUniforms(const gl::Buffer& buffer, const Shot& shot, const Mat4& shadowMatrix) {
  const Frame& frame = shot.frame;
  const Atmosphere& air = frame.atmosphere;
  // From outside, the camera's lamp is too far away to light anything.
  const Vec3 fill = frame.outsideCamera ? air.cameraLight : Vec3(0);
  SceneBlock block{
      .viewProjection = shot.eye().viewProjection(),
      .shadowMatrix = shadowMatrix,
      .eye = {shot.eyePosition(), shaderSeconds(frame)},
      .screen = {1.0F / Vec2(shot.pixels), 1 / shot.focalLength(), frame.cave && shot.isFoggy() ? kCaveVignette : 0},
      .ambient = {air.ambient + fill, 0},
      .towardLight = {directionOr(air.towardLight, kUp), 0},
      .light = {air.light, 0},
      .cameraLight = {air.cameraLight, 0},
      .ambientBelow = {air.ambientBelow.value_or(air.ambient * kAmbientFromBelow) + fill, 0},
      .keyPlace = shot.keyLightPlace(),
      .keyColour = {air.lantern ? air.lantern->colour : air.light, 0},
      .keyFalloff = air.lantern ? Vec4(1 / air.lantern->reach, air.lantern->falloff, 0) : Vec4(0),
  };
  setFog(block, shot);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.name());
  glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

}  // namespace zygote
