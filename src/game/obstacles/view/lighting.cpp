#include "game/obstacles/view/lighting.hpp"

#include <array>

namespace zygote::obstacles {
namespace {

constexpr float kFogOnset = 0.45F;
constexpr float kShadowRadius = 19;

// In the order of Hue.
// clang-format off
constexpr std::array<SkyColours, 4> kDaySkies{{
    {.below = {0.2F, 0.46F, 0.95F}, .level = {0.62F, 0.82F, 1}, .above = {0.1F, 0.36F, 0.9F},
     .cloudShade = {0.24F, 0.38F, 0.7F}, .cloudLight = {0.66F, 0.56F, 0.28F}},
    {.below = {0.4F, 0.26F, 0.84F}, .level = {1, 0.74F, 0.66F}, .above = {0.36F, 0.32F, 0.9F},
     .cloudShade = {0.42F, 0.24F, 0.6F}, .cloudLight = {0.56F, 0.56F, 0.18F}},
    {.below = {0, 0.5F, 0.76F}, .level = {0.76F, 0.95F, 0.86F}, .above = {0.02F, 0.52F, 0.86F},
     .cloudShade = {0.16F, 0.48F, 0.64F}, .cloudLight = {0.73F, 0.47F, 0.31F}},
    {.below = {0.62F, 0.2F, 0.5F}, .level = {1, 0.8F, 0.48F}, .above = {0.8F, 0.3F, 0.52F},
     .cloudShade = {0.5F, 0.22F, 0.42F}, .cloudLight = {0.54F, 0.62F, 0.24F}}}};

constexpr std::array<SkyColours, 4> kNightSkies{{
    {.below = {0.02F, 0.04F, 0.17F}, .level = {0.15F, 0.19F, 0.5F}, .above = {0.01F, 0.015F, 0.08F},
     .cloudShade = {0, 0.02F, 0.14F}, .cloudLight = {0.7F, 0.68F, 0.72F}},
    {.below = {0.07F, 0.02F, 0.17F}, .level = {0.42F, 0.16F, 0.42F}, .above = {0.02F, 0.01F, 0.12F},
     .cloudShade = {0.08F, 0, 0.1F}, .cloudLight = {0.9F, 0.58F, 0.66F}},
    {.below = {0, 0.04F, 0.14F}, .level = {0.05F, 0.29F, 0.38F}, .above = {0, 0.02F, 0.1F},
     .cloudShade = {0, 0.05F, 0.1F}, .cloudLight = {0.42F, 0.72F, 0.64F}},
    {.below = {0.1F, 0.03F, 0.1F}, .level = {0.6F, 0.26F, 0.16F}, .above = {0.03F, 0.02F, 0.14F},
     .cloudShade = {0.1F, 0.02F, 0.06F}, .cloudLight = {0.95F, 0.6F, 0.42F}}}};
// clang-format on

void lightDay(Frame& frame, const Snapshot& snapshot) {
  frame.atmosphere.ambient = {0.54F, 0.54F, 0.62F};
  frame.atmosphere.ambientBelow = {0.62F, 0.54F, 0.58F};
  frame.atmosphere.cameraLight =
      Vec3(0.2F, 0.16F, 0.1F) * (1 + 2 * snapshot.chase.show);  // The face is away from the sun.
  frame.atmosphere.towardLight = glm::normalize(Vec3(-0.48F, 0.76F, 0.44F));
  frame.atmosphere.light = {0.58F, 0.53F, 0.4F};
  frame.sky = {.clouds = {1, 1, 1, 0.55F}, .discRadius = 0.06F};
  // Most of this scene is brighter than the usual thresholds, and would wash out. Only clouds and glints bloom.
  frame.effects.bloomThreshold = 0.86F;
  frame.effects.bloomStrength = 0.4F;
}

void lightNight(Frame& frame, const SkyColours& sky, const Snapshot& snapshot) {
  frame.atmosphere.ambient = {0.3F, 0.33F, 0.52F};
  frame.atmosphere.ambientBelow = {0.3F, 0.25F, 0.38F};
  frame.atmosphere.cameraLight = {0.24F, 0.18F, 0.12F};
  frame.atmosphere.towardLight = glm::normalize(Vec3(0.24F, 0.12F, -0.9F));  // The moon, which is only seen.
  frame.atmosphere.light = {0.42F, 0.38F, 0.2F};
  frame.atmosphere.lantern = {
      .position = lanternAt(snapshot), .colour = {1.55F, 1.1F, 0.5F}, .reach = 60, .falloff = {0.07F, 0.02F}};
  frame.sky = {.clouds = Colour(sky.level, 0.4F), .stars = 1, .discRadius = 0.05F};
  frame.effects.bloomStrength = 0;
}

}  // namespace

const SkyColours& skyOf(const Course& course) {
  return (course.setting == Setting::Day ? kDaySkies : kNightSkies).at(static_cast<std::size_t>(course.hue));
}

Vec3 lanternAt(const Snapshot& snapshot) {
  const auto swing = static_cast<float>(std::sin(snapshot.seconds * 1.7));
  const Vec3 focus = snapshot.chase.focus;
  // It comes round with the camera, to light the runner's face.
  const float behind = glm::mix(0.9F, -3.0F, snapshot.chase.show);
  const Vec3 forward = snapshot.chase.forward();
  const Vec3 below = focus + glm::cross(forward, kUp) * (2 + 0.5F * swing) - forward * behind;
  return {below.x, std::max(focus.y + 4.9F, snapshot.gait.feet.y + 3.4F), below.z};
}

void light(Frame& frame, const Course& course, const Snapshot& snapshot) {
  const SkyColours& sky = skyOf(course);
  frame.atmosphere = {.fogBelow = sky.below, .fogAbove = sky.above, .fogLevel = sky.level, .fogOnset = kFogOnset};
  if (course.setting == Setting::Day) {
    lightDay(frame, snapshot);
  } else {
    lightNight(frame, sky, snapshot);
  }
  frame.effects.shadowFocus =
      Sphere{snapshot.chase.focus + snapshot.chase.forward() * (kShadowRadius * 0.6F), kShadowRadius};
  frame.effects.shutter = 1.0F / 75;
}

}  // namespace zygote::obstacles
