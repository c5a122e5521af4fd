#include "game/voyage/view/flow_look.hpp"

#include <algorithm>

#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kSourceSpacing = 6;  ///< Motes rise from a grid that is fixed in the cave.
constexpr int kSourcesEachWay = 13;
constexpr float kFlowRange = kSourceSpacing * kSourcesEachWay;
constexpr int kMotesToASource = 3;
constexpr float kFlowRun = 30;  ///< How far each goes.
constexpr float kFlowSpeed = 24;
constexpr float kFlowFade = 25;  ///< They appear over this much of the way before the beacon goes out.

float darknessOf(const SceneBuilder& scene) {
  const Vec2 stretch = scene.level.darkStretch;
  if (stretch.x >= stretch.y) return 0;
  const float progress = scene.state.person().progress;
  const float outside = std::max(stretch.x - progress, progress - stretch.y) * scene.level.length;
  return 1 - glm::smoothstep(0.0F, kFlowFade, outside);
}

void paintSource(const SceneBuilder& scene, glm::ivec2 cell, float darkness) {
  const World& world = *scene.level.world;
  Random random(static_cast<std::uint64_t>(std::int64_t{cell.x} * 100003 + cell.y));
  Vec3 source =
      Vec3(static_cast<float>(cell.x) + random.unit(), 0, static_cast<float>(cell.y) + random.unit()) * kSourceSpacing;
  const WaterColumn water = world.waterAt(source.x, source.z);
  source.y = water.middle();
  if (water.depth() < kSourceSpacing || !scene.isInView({source, kFlowRun})) return;
  const FlowField& route = routeFrom(scene.level, source);
  const Vec3 corner = route.ahead(source, kFlowRun / 2);
  const Vec3 end = route.ahead(source, kFlowRun);
  const float straightness = glm::dot(directionOr(corner - source, kUp), directionOr(end - corner, kUp));
  const float bend = glm::smoothstep(0.03F, 0.3F, 1 - straightness);
  for (int mote = 0; mote < kMotesToASource; ++mote) {
    // The way draws in to the middle of a passage, and this keeps the motes spread across it.
    const Vec3 spread = random.inBall() * Vec3(0.3F, 0.45F, 0.3F) * std::min(water.depth(), kFlowRun);
    const auto at = [&](float share) {
      return spread + glm::mix(glm::mix(source, corner, share), glm::mix(corner, end, share), share);
    };
    const float share = glm::fract(random.unit() + scene.seconds * kFlowSpeed / kFlowRun);
    const Vec3 head = at(share);
    const float strength = darkness * std::sin(kPi * share) * (0.65F + 0.6F * bend) * scene.within(kFlowRange, head);
    scene.comet(head, at(share - 0.15F), (0.08F + scene.rangeTo(head) / 280) * (1 + 0.5F * bend),
                faded(hue::kBeacon, std::min(strength, 1.0F)));
  }
}

}  // namespace

void paintFlow(const SceneBuilder& scene) {
  const float darkness = darknessOf(scene);
  if (darkness <= 0) return;
  const glm::ivec2 middle(glm::floor(Vec2(scene.eye().position.x, scene.eye().position.z) / kSourceSpacing));
  for (int row = -kSourcesEachWay; row <= kSourcesEachWay; ++row) {
    for (int column = -kSourcesEachWay; column <= kSourcesEachWay; ++column)
      paintSource(scene, middle + glm::ivec2(column, row), darkness);
  }
}

}  // namespace zygote::voyage
