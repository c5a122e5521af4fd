#include "render/cave/villi.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/random.hpp"

namespace zygote {
namespace {

constexpr float kPlotSide = 12;
constexpr int kTuftsTried = 120;  ///< In each plot.
constexpr int kStrandsInATuft = 6;
constexpr float kTuftRadius = 0.7F;
constexpr float kMinReach = 30;
constexpr float kGreatestReach = 80;
constexpr float kRootDepth = 0.2F;

/// From 0 to 1, in patches some tens of units across.
float meadowAt(Vec3 point) {
  const Vec3 waves = glm::sin(point * 0.13F + 1.7F * glm::sin(Vec3(point.z, point.x, point.y) * 0.09F));
  return glm::smoothstep(0.0F, 1.3F, waves.x + waves.y + waves.z);
}

}  // namespace

std::vector<Villi::Seed> Villi::sow(glm::ivec2 plot) const {
  Random random(StateHash().add(plot.x, plot.y).value());
  const auto surface = [&](Sheet sheet, Vec3 point) -> std::optional<Vec3> {
    const WaterColumn water = world_.waterAt(point.x, point.z);
    if (!world_.isWater({point.x, water.middle(), point.z})) return std::nullopt;
    return Vec3(point.x, sheet == Sheet::Floor ? water.floor : water.ceiling, point.z);
  };
  std::vector<Seed> seeds;
  for (int tuft = 0; tuft < kTuftsTried; ++tuft) {
    const Sheet sheet = tuft % 2 == 0 ? Sheet::Floor : Sheet::Ceiling;
    const Vec2 place = (Vec2(plot) + Vec2{random.unit(), random.unit()}) * kPlotSide;
    const std::optional<Vec3> centre = surface(sheet, {place.x, 0, place.y});
    if (!centre) continue;
    const glm::ivec2 vertex = glm::round(place / world_.cellSize());
    const Vec3 normal = world_.normal(sheet, vertex.x, vertex.y);
    // A steep wall has more surface over each plot, and so more tufts.
    const float rarity = random.unit() * 2 * std::max(std::abs(normal.y), 0.3F) / (0.02F + meadowAt(*centre));
    if (rarity >= 1) continue;
    const float height = random.between(0.65F, 1.25F);
    for (int strand = 0; strand < kStrandsInATuft; ++strand) {
      const Vec3 outward = glm::cross(normal, random.inBall());
      const std::optional<Vec3> root = surface(sheet, *centre + outward * kTuftRadius);
      if (!root) continue;
      const Villus villus{*root - normal * kRootDepth, height * random.between(0.6F, 1.15F),
                          glm::normalize(normal + 0.6F * outward), random.between(0, kTau)};
      seeds.push_back({villus, rarity, glm::mix(kMinReach, kGreatestReach, std::pow(random.unit(), 2.2F)), sheet});
    }
  }
  return seeds;
}

void Villi::gather(const Cam& camera, const Tissue& tissue, bool cull, bool withCeiling, std::vector<Villus>& villi,
                   float reach) {
  plots_.beginFrame();
  byRange_.clear();
  const Vec3 eye = camera.placement().position;
  const auto plotAt = [&](float offset) {
    return glm::ivec2(glm::clamp(Vec2(eye.x, eye.z) + offset, Vec2(0), world_.shape().extent) / kPlotSide);
  };
  const glm::ivec2 first = plotAt(-kGreatestReach * reach);
  const glm::ivec2 last = plotAt(kGreatestReach * reach);
  for (int row = first.y; row <= last.y && tissue.villi > 0; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      for (const Seed& seed : plots_.at({column, row}, 0, [&] { return sow({column, row}); })) {
        if (seed.rarity >= tissue.villi || (seed.sheet == Sheet::Ceiling && !withCeiling)) continue;
        Villus villus = seed.villus;
        const float range = glm::distance(villus.root, eye) / reach;
        if (range >= seed.reach) continue;
        villus.length *= 1 - glm::smoothstep(0.7F * seed.reach, seed.reach, range);

        if (!cull || camera.classify(villus.bounds(tissue)) != Containment::Outside)
          byRange_.emplace_back(range, villus);
      }
    }
  }
  std::ranges::sort(byRange_, [](const auto& a, const auto& b) {
    return std::tie(a.first, a.second.phase) > std::tie(b.first, b.second.phase);
  });
  villi.clear();
  for (const auto& entry : byRange_) villi.push_back(entry.second);
}

}  // namespace zygote
