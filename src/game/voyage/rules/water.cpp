#include "game/voyage/rules/water.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"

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
  Vec3 along = routeFrom(level, point).directionAt(point);
  along.y = 0;
  return directionOr(along, Vec3(0)) * speed;
}

JetFlow jetFlowAt(const Level& level, const State& state, Vec3 point) {
  JetFlow strongest;
  for (const Jet& jet : level.jets) {
    const std::optional<Spline::Nearest> nearest = jet.path.nearest(point, jet.radius);
    if (!nearest) continue;
    const float edge = glm::smoothstep(tuning::mechanism::kJetCore * jet.radius, jet.radius, nearest->gap);
    const float share = (1 - edge) * presenceOf(state, jet.phases);
    if (share <= strongest.share) continue;
    const Vec3 along = jet.path.directionAt(nearest->along);
    // Only the part across it, or its end would draw back what it has let go.
    const Vec3 inward = (nearest->point - point) - along * glm::dot(nearest->point - point, along);
    strongest = {(along + inward * (tuning::mechanism::kJetPull / jet.radius)) * (jet.speed * share), share};
  }
  return strongest;
}

float presenceOf(const State& state, Phases phases) {
  if (phases == 0) return 1;
  float presence = 0;
  for (std::size_t phase = 0; phase < state.mechanisms.phases.size(); ++phase) {
    if ((phases >> (phase + 1) & 1U) != 0) presence += state.mechanisms.phases[phase];
  }
  return std::min(presence, 1.0F);
}

float surfaceOf(const AcidPool& pool, const State& state) {
  constexpr float kBuried = 8;
  return pool.surface.y - (pool.depth + kBuried) * (1 - presenceOf(state, pool.phases));
}

std::optional<float> tideHeight(const Level& level, const State& state, float remaining) {
  if (!level.tide || !state.mechanisms.tide) return std::nullopt;
  const float behind = remaining - *state.mechanisms.tide;
  if (behind < -tuning::tide::kShallows) return std::nullopt;
  const float share = behind < 0 ? tuning::tide::kShallowsDepth * (1 + behind / tuning::tide::kShallows)
                                 : tuning::tide::kShallowsDepth + std::min(behind / tuning::tide::kFrontLength, 1.0F);
  const std::vector<Tide::Station>& stations = level.tide->stations;
  const float position = std::clamp(remaining / Tide::kStationSpacing, 0.0F, static_cast<float>(stations.size() - 1));
  const auto nearer = static_cast<std::size_t>(position);
  const auto heightAt = [&](std::size_t index) {
    const WaterColumn& water = stations[std::min(index, stations.size() - 1)].water;
    return glm::mix(water.floor, water.ceiling, share);
  };
  return glm::mix(heightAt(nearer), heightAt(nearer + 1), position - static_cast<float>(nearer));
}

bool isInTide(const Level& level, const State& state, const Sphere& body) {
  if (!state.mechanisms.tide) return false;
  const std::optional<float> height = tideHeight(level, state, distanceToGoal(level, body.centre).value_or(0));
  return height && body.centre.y - body.radius < *height;
}

bool isInAcid(const Level& level, const State& state, const Sphere& body) {
  return std::ranges::any_of(level.acid, [&](const AcidPool& pool) {
    const Vec3 offset = body.centre - pool.surface;
    return body.centre.y - surfaceOf(pool, state) < body.radius && glm::length(Vec2(offset.x, offset.z)) < pool.radius;
  });
}

bool isInMucus(const Level& level, Vec3 point) {
  return std::ranges::any_of(level.mucus,
                             [&](const Sphere& blob) { return glm::distance(point, blob.centre) < blob.radius; });
}

}  // namespace zygote::voyage
