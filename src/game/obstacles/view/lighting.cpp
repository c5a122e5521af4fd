#include "game/obstacles/view/lighting.hpp"

namespace zygote::obstacles {
namespace {

constexpr float kFogOnset = 0.42F;
constexpr float kShadowRadius = 19;

void lightDay(Frame& frame) {
  frame.atmosphere = {.fogBelow = {0.2F, 0.46F, 0.95F},
                      .fogAbove = {0.1F, 0.36F, 0.9F},
                      .fogLevel = Vec3(0.62F, 0.82F, 1),
                      .fogOnset = kFogOnset,
                      .ambient = {0.5F, 0.5F, 0.62F}, .ambientBelow = Vec3(0.62F, 0.56F, 0.62F), .cameraLight = Vec3(0.2F, 0.17F, 0.12F),
                      .towardLight = glm::normalize(Vec3(-0.45F, 0.78F, 0.45F)),
                      .light = {0.58F, 0.54F, 0.4F}};
  frame.sky = {.clouds = {1, 1, 1, 0.6F}, .discRadius = 0.06F};
  // From a threshold of 0.3 and three times the blur, a scene this bright goes white. Only the clouds and glints bloom.
  frame.effects.bloomThreshold = 0.84F;
  frame.effects.bloomStrength = 0.4F;
}

void lightNight(Frame& frame, const Moment& moment) {
  frame.atmosphere = {.fogBelow = {0.02F, 0.04F, 0.17F}, .fogAbove = {0.01F, 0.015F, 0.08F}, .fogLevel = Vec3(0.17F, 0.17F, 0.46F),
                      .fogOnset = kFogOnset,
                      .ambient = {0.3F, 0.33F, 0.52F}, .ambientBelow = Vec3(0.36F, 0.3F, 0.46F), .cameraLight = Vec3(0.24F, 0.18F, 0.12F),
                      .towardLight = glm::normalize(Vec3(0.36F, 0.13F, -0.9F)),
                      .light = {0.4F, 0.39F, 0.28F}};
  frame.sky = {.clouds = {0.2F, 0.18F, 0.42F, 0.4F}, .stars = 1, .discRadius = 0.06F};
  frame.effects.bloomStrength = 0;
  frame.atmosphere.lantern = {
      .position = lanternAt(moment), .colour = {1.55F, 1.1F, 0.45F}, .reach = 60, .falloff = {0.07F, 0.02F}};
}

}  // namespace

Vec3 lanternAt(const Moment& moment) {
  const auto swing = static_cast<float>(std::sin(moment.seconds * 1.7));
  const Vec3 focus = moment.chase.focus;
  // It comes round with the camera, to light the runner's face.
  const float behind = glm::mix(0.9F, -3.0F, moment.chase.show);
  return {focus.x + 2 + 0.5F * swing, std::max(focus.y + 4.9F, moment.gait.feet.y + 3.4F), focus.z + behind};
}

void light(Frame& frame, Setting setting, const Moment& moment) {
  if (setting == Setting::Day) {
    lightDay(frame);
  } else {
    lightNight(frame, moment);
  }
  frame.effects.shadowFocus = Sphere{moment.chase.focus + kForward * (kShadowRadius * 0.6F), kShadowRadius};
  frame.effects.shutter = 1.0F / 100;
}

}  // namespace zygote::obstacles
