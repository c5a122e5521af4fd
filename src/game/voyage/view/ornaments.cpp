#include "game/voyage/view/ornaments.hpp"

#include "game/common/entity.hpp"
#include "scene/transforms.hpp"

namespace zygote::voyage {
namespace {

constexpr float kDriftSpeed = 1.6F;

/// A slow loop that rises and falls, with its head to the front. It stays within `drift` of its place.
Placement adrift(const Ornament& ornament, Random random, float seconds) {
  if (ornament.drift == 0) return ornament.placement;
  const float rate =
      (random.chance(0.5F) ? 1.0F : -1.0F) * random.between(0.7F, 1.2F) * kDriftSpeed / std::max(ornament.drift, 4.0F);
  const float round = kTau * random.unit() + rate * seconds;
  const float rise = kTau * random.unit() + 1.7F * rate * seconds;
  const Vec3 offset(0.9F * std::cos(round), 0.4F * std::sin(rise), 0.9F * std::sin(round));
  const Vec3 heading(-0.9F * std::sin(round), 0.4F * 1.7F * std::cos(rise), 0.9F * std::cos(round));
  return {ornament.placement.position + offset * ornament.drift, facing(heading * rate)};
}

}  // namespace

void paintOrnaments(const SceneBuilder& scene) {
  Random seeds;
  for (const Ornament& ornament : scene.level.ornaments) {
    Random random(seeds.next());
    const Figure& figure = scene.models.look(ornament.look);
    const float size = (figure->bounds.radius + glm::length(figure->bounds.centre)) * ornament.scale;
    if (!scene.isNear({ornament.placement.position, size + ornament.drift})) continue;
    Entity entity(Body::restingAt(adrift(ornament, Random(random.next()), scene.seconds)), figure, 1);
    entity.offset = scaled(Vec3(ornament.scale));
    // No two move in step.
    if (!figure->clips.empty())
      entity.play(figure->clips.data(), scene.seconds + random.unit() * figure->clips.front().seconds);
    const float opacity = scene.clearOfLens({entity.placement.position, std::min(size / 2, 3.0F)});
    if (opacity > 0) entity.addTo(scene.frame).tint.a = opacity;
  }
}

}  // namespace zygote::voyage
