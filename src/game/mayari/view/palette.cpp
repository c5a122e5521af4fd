#include "game/mayari/view/palette.hpp"

#include "game/mayari/rules/shadows.hpp"
#include "game/mayari/view/style.hpp"

namespace zygote::mayari {
namespace {

constexpr Mood kDusk{
    rgb(0xf79a78),          rgb(0x5c4aa8), {0.6F, 0.44F, 0.62F}, {0.75F, 0.5F, 0.6F}, {1, 0.66F, 0.66F, 0.7F},
    {rgb(0x33204e), 0.72F}, 0.1F};

constexpr Vec3 kRedSunlight{0.56F, 0.05F, 0.01F};
constexpr Vec3 kMoonlight{0.13F, 0.23F, 0.3F};
/// Bearings on the map, which are multiplied by how low the light stands.
constexpr Vec3 kSunSide{0.62F, 0, 0.5F};
constexpr Vec3 kMoonSide{-0.06F, 0, -0.7F};
constexpr float kFogOnset = 0.12F;

Mood mix(const Mood& from, const Mood& to, float amount) {
  return {glm::mix(from.horizon, to.horizon, amount), glm::mix(from.zenith, to.zenith, amount),
          glm::mix(from.ambient, to.ambient, amount), glm::mix(from.bounce, to.bounce, amount),
          glm::mix(from.clouds, to.clouds, amount),   glm::mix(from.ink, to.ink, amount),
          glm::mix(from.stars, to.stars, amount)};
}

/// The moon is drawn lower than its light comes from: she can see it, and shadows stay short.
void addMoon(Frame& frame, float risen) {
  const float distance = 0.9F * frame.camera.lens().farPlane;
  const Vec3 direction = glm::normalize(glm::normalize(kMoonSide) + kUp * glm::mix(0.12F, 0.27F, risen));
  const Vec3 at = frame.camera.placement().position + direction * distance;
  frame.sprites.push_back({at, 0.26F * distance, {kMoonBlue, 0.3F * risen}, SpriteImage::Glow, 0, 1, Vec3(0), false});
  frame.sprites.push_back(
      {at, 0.075F * distance, {1.6F, 1.5F, 1.1F, risen}, SpriteImage::Shard, 0.9F, 1, Vec3(0), false});
}

}  // namespace

void addDaylight(Frame& frame, const Valley& valley, Hour hour) {
  const Style& style = styleOf(valley.look);
  const bool moon = hour.darkness > 0.5F;
  const float risen = glm::smoothstep(0.0F, 1.0F, std::abs(2 * hour.darkness - 1));
  const Mood mood = mix(kDusk, moon ? style.night : mix(style.day, kDusk, 0.3F * hour.redness), risen);

  Atmosphere& air = frame.atmosphere;
  air.fogLevel = air.fogBelow = mood.horizon;
  air.fogAbove = mood.zenith;
  air.fogOnset = kFogOnset;
  air.ambient = mood.ambient;
  air.ambientBelow = mood.bounce;
  air.cameraLight = Vec3(0);
  // Where shadows are solid, the light must come from where they say.
  const Vec3 side =
      valley.casters.empty() ? (moon ? kMoonSide : kSunSide) : atHeight(-(moon ? kFromMoon : kFromSun), 0);
  air.towardLight = glm::normalize(side * (2.5F - 1.5F * risen) + kUp);
  air.light = (moon ? kMoonlight : glm::mix(style.sunlight, kRedSunlight, hour.redness)) * risen;

  frame.sky = {mood.clouds, mood.stars, moon ? 0 : 0.06F};
  frame.effects.contourInk = mood.ink;
  frame.effects.bloomThreshold = 0.68F;
  frame.effects.bloomStrength = moon ? 0.7F * risen : 0;
  if (moon) addMoon(frame, risen * hour.moonShown);
}

}  // namespace zygote::mayari
