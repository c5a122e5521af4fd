#include "game/voyage/view/crowd.hpp"

#include <algorithm>

#include "game/voyage/rules/water.hpp"
#include "game/voyage/view/palette.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kSpacing = 4;
constexpr std::size_t kMaxStations = 2000;
constexpr float kWidest = 26;      ///< To each side.
constexpr float kRoomUsed = 0.8F;  ///< The rest is left clear along the walls.
constexpr int kSmoothingPasses = 6;

// The stretch of the route that is peopled, and how much of each end of it fades.
constexpr float kBehind = 45;
constexpr float kAhead = 135;
constexpr float kFade = 20;

constexpr int kShoalSize = 24;
constexpr float kShoalLength = 44;
constexpr float kBerth = 4.5F;       ///< They part this far round the player.
constexpr float kFumes = 3;          ///< They begin to dissolve this far above a tide.
constexpr float kMostCulled = 1.1F;  ///< The share of them that a tide takes in its whole run, and more.
constexpr float kCullingSpan = 0.03F;
constexpr Colour kColour{0.72F, 0.86F, 1, 0.55F};

float roomToward(const World& world, Vec3 from, Vec3 direction) {
  const auto contact = castRay(world, from, direction * kWidest);
  return contact ? contact->time * kWidest : kWidest;
}

/// A lane that winds about the passage, so that a shoal in it reads as a ribbon.
Vec2 windingLane(Vec3 shoal, float distance) {
  const float angle = kTau * shoal.x + 0.022F * distance * (shoal.y < 0.5F ? 1.0F : -1.0F);
  return Vec2(std::cos(angle), std::sin(angle)) * (0.55F + 0.2F * std::sin(0.05F * distance + kTau * shoal.z));
}

/// From 0 to 1: how far the tide has dissolved a sibling. The deep go first, and few are left near its front.
float dissolvedAt(const SceneBuilder& scene, Vec3 position, float remaining, float hardiness) {
  const std::optional<float>& front = scene.state.mechanisms.tide;
  if (!scene.level.tide || !front) return 0;
  const std::optional<float> height = tideHeight(scene.level, scene.state, remaining);
  const float sunk = height ? glm::smoothstep(-kFumes, 1.0F, *height - position.y) : 0;
  const float run = (scene.level.tide->setsOff - *front) / std::max(scene.level.tide->setsOff, 1.0F);
  return std::max(sunk, glm::smoothstep(0.0F, kCullingSpan, kMostCulled * run - hardiness));
}

}  // namespace

Crowd::Crowd(const Level& level) {
  if (level.crowd <= 0) return;
  const World& world = *level.world;
  for (Vec3 point = level.start.position; stations_.size() < kMaxStations;) {
    const Vec3 next = level.route->ahead(point, kSpacing);
    if (glm::distance(next, level.route->goal()) < kSpacing) break;
    const Vec3 side = directionOr(glm::cross(next - point, kUp), kRight);
    const WaterColumn water = world.waterAt(point.x, point.z);
    const Vec3 middle{point.x, water.middle(), point.z};
    const float right = roomToward(world, middle, side);
    const float left = roomToward(world, middle, -side);
    stations_.push_back({middle + side * ((right - left) / 2), side * (kRoomUsed * (right + left) / 2),
                         kUp * (kRoomUsed * water.depth() / 2)});
    point = next;
  }
  for (int pass = 0; pass < kSmoothingPasses; ++pass) {
    const std::vector<Station> rough = stations_;
    for (std::size_t index = 1; index + 1 < rough.size(); ++index) {
      for (Vec3 Station::*part : {&Station::centre, &Station::across, &Station::upward}) {
        stations_[index].*part = (rough[index - 1].*part + rough[index].*part + rough[index + 1].*part) / 3.0F;
      }
    }
  }
}

Vec3 Crowd::placeAt(float distance, Vec2 lane) const {
  const float steps = std::clamp(distance / kSpacing, 0.0F, static_cast<float>(stations_.size() - 1));
  const std::size_t index = std::min(static_cast<std::size_t>(steps), stations_.size() - 2);
  const auto in = [&](const Station& station) {
    return station.centre + station.across * lane.x + station.upward * lane.y;
  };
  return glm::mix(in(stations_[index]), in(stations_[index + 1]), steps - static_cast<float>(index));
}

void Crowd::paint(const SceneBuilder& scene) const {
  if (stations_.size() < 2) return;
  const float length = kSpacing * static_cast<float>(stations_.size() - 1);
  const float reached = length * (1 - scene.state.person().remaining / std::max(scene.level.length, 1.0F));
  const float first = std::max(reached - kBehind, 0.0F);
  constexpr float kStretch = kBehind + kAhead;

  Random random;
  Vec3 shoal{0};
  for (int index = 0; index < scene.level.crowd; ++index) {
    if (index % kShoalSize == 0) shoal = {random.unit(), random.unit(), random.unit()};
    const Vec3 own = random.inBall();
    const float quirk = random.unit();
    const float speed = 8 + 5 * shoal.y;
    const float swum = kStretch * shoal.z + kShoalLength / 2 * own.z + speed * scene.seconds +
                       2 * std::sin(0.7F * scene.seconds + kTau * quirk);
    const float distance = first + glm::mod(swum - first, kStretch);
    const auto placed = [&](float along) { return placeAt(along, windingLane(shoal, along) + Vec2(own) * 0.25F); };

    const Vec3 inLane = placed(distance);
    const Vec3 forward = directionOr(placed(distance + 3) - placed(distance - 3), kForward);
    const Vec3 offset = inLane - scene.player.position;
    const Vec3 aside = directionOr(offset - forward * glm::dot(offset, forward), kUp);
    const Vec3 position = inLane + aside * (kBerth * (1 - glm::smoothstep(0.0F, 3 * kBerth, glm::length(offset))));
    const float toEnd = std::min({distance - first, first + kStretch - distance, length - distance});
    const float opacity = glm::smoothstep(0.0F, kFade, toEnd) * scene.clearOfLens({position, 3});
    if (opacity <= 0 || !scene.level.world->isWater(position)) continue;
    const float hardiness = glm::fract(97 * quirk);
    const float dissolved = dissolvedAt(scene, position, scene.level.length * (1 - distance / length), hardiness);
    if (dissolved >= 1) continue;
    if (dissolved > 0)
      scene.haze(position, 0.6F + 2 * dissolved, faded(hue::kAcid, opacity * std::sin(kPi * dissolved)));
    scene.frame.crowd.push_back(
        {.position = position,
         .forward = forward,
         .length = (3 + 1.2F * quirk) * (1 - 0.6F * dissolved),
         .phase = glm::fract((2.2F + quirk) * scene.seconds + quirk),
         .colour = faded(glm::mix(kColour, hue::kAcid, dissolved), opacity * (1 - dissolved * dissolved))});
  }
}

}  // namespace zygote::voyage
