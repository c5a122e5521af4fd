#include "game/voyage/rules/water.hpp"

#include <algorithm>

namespace zygote::voyage {
namespace {

constexpr float kContractionShare = 0.55F;  ///< Of the time between beats.
constexpr float kSlackDepth = 2.5F;         ///< This near a wall there is no current,
constexpr float kFullFlowDepth = 7;         ///< and this far out all of it.

}  // namespace

float contraction(const Heart& heart) {
  return heart.phase < kContractionShare ? strict::sin(kPi * heart.phase / kContractionShare) : 0;
}

float openness(const World& world, Vec3 point) {
  // The sheets close in toward every side wall, so the nearer sheet stands for the nearest wall.
  const WaterColumn water = world.waterAt(point.x, point.z);
  return glm::smoothstep(kSlackDepth, kFullFlowDepth, std::min(point.y - water.floor, water.ceiling - point.y));
}

Vec3 flowAt(const Level& level, const Heart& heart, Vec3 point, float ride) {
  if (level.surge == 0 && level.current == 0) return Vec3(0);
  const float speed = (level.surge * contraction(heart) * ride - level.current) * openness(*level.world, point);
  if (speed == 0) return Vec3(0);
  // The flow is level: it runs along the passage, and carries nobody into the floor or out of the slack water.
  Vec3 along = level.route->directionAt(point);
  along.y = 0;
  return directionOr(along, Vec3(0)) * speed;
}

bool isInAcid(const Level& level, const Sphere& body) {
  return std::ranges::any_of(level.acid, [&](const AcidPool& pool) {
    const Vec3 offset = body.centre - pool.surface;
    return offset.y < body.radius && glm::length(Vec2(offset.x, offset.z)) < pool.radius;
  });
}

bool isInMucus(const Level& level, Vec3 point) {
  return std::ranges::any_of(level.mucus,
                             [&](const Sphere& blob) { return glm::distance(point, blob.centre) < blob.radius; });
}

}  // namespace zygote::voyage
