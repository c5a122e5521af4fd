// The second half of carving: raising the two sheets from the plan.
#include <algorithm>
#include <future>

#include "world/carver/noise.hpp"
#include "world/carver/plan.hpp"
#include "world/carver/sketch.hpp"

namespace zygote {
namespace {

/// How far each sheet runs on through the other at a wall, as a share of its height there.
constexpr float kOvershoot = 0.75F;
/// Deep in a wall, the floor is this far above height 0 and the ceiling this far below.
constexpr float kBuried = 9;
/// Rounds the join of a pillar and the vault, as a share of the height.
constexpr float kFillet = 0.25F;

/// The lesser of two values, with the corner rounded over `width`.
float softMin(float a, float b, float width) {
  const float overlap = std::max(0.0F, 1 - std::abs(a - b) / width);
  return std::min(a, b) - overlap * overlap * width / 4;
}

class Carver {
 public:
  Carver(const Sketch& sketch, const Grid<PlanPoint>& plan, Sheet sheet)
      : sketch_(sketch),
        plan_(plan),
        sheet_(sheet),
        cell_(sketch.extent / Vec2(plan.width - 1, plan.height - 1)),
        seed_(sketch.seed * 64 + (sheet == Sheet::Floor ? 16 : 32)) {}

  HeightMap run() const {
    HeightMap map(plan_.width, plan_.height);
    for (int row = 0; row < map.height; ++row) {
      for (int column = 0; column < map.width; ++column) {
        map.at(column, row) = heightAt(Vec2(column, row) * cell_, plan_.at(column, row));
      }
    }
    if (sheet_ == Sheet::Floor) {
      for (const Disc& basin : sketch_.basins) hollow(basin, map);
    }
    const HeightRange range = sketch_.heights;
    for (float& value : map.values) value = std::clamp((value - range.low) / (range.high - range.low), 0.0F, 1.0F);
    return map;
  }

 private:
  float heightAt(Vec2 place, const PlanPoint& point) const {
    const float side = sheet_ == Sheet::Floor ? -1 : 1;
    if (point.halfWidth == 0) return -side * kBuried;

    // Relief shrinks the section's ellipse both ways, so it stands out as far from a wall as from the floor.
    const float relief = reliefAt(place, point);
    const float halfHeight = std::max(point.halfHeight - relief, point.halfHeight / 3);
    const Vec2 toRim = glm::min(place, sketch_.extent - place);
    const float inside = softMin(point.inside - relief, std::min(toRim.x, toRim.y) - 4, 8);
    const float rounding = std::min(point.halfWidth, 1.7F * point.halfHeight);
    float share = vault(inside, rounding);
    for (const Disc& pillar : sketch_.pillars) {
      const float flare = 0.62F * point.halfHeight;
      const float clear = glm::distance(place, pillar.place) - pillar.radius - relief / 3;
      if (clear >= 2 * flare) continue;
      const float lifted = kFillet * glm::smoothstep(0.0F, 2 * flare, clear);  // So that its reach ends without a step.
      share = softMin(share, vault(clear, flare) + lifted, kFillet);
    }
    share = -softMin(-share, kOvershoot, 0.4F);

    // The seam of the sheets wanders up and down the wall, and deep in the wall everything settles to one level.
    const float seam =
        0.3F * point.halfHeight * smoothNoise(place / 64.0F, sketch_.seed + 1) * std::min(1 - share, 1.0F);
    const float settled = glm::smoothstep(-kPlanMargin + 2, -kPlanMargin + 10, point.inside);
    const float height = point.elevation + seam + side * (halfHeight * share - polypsAt(place, point, share));
    return glm::mix(-side * kBuried, height, settled);
  }

  /// The share of its full height that a passage has at a distance from its wall. It is close to a quarter circle
  /// `rounding` wide, but a circle meets the wall upright, and a grid would draw that edge as a row of teeth. This
  /// crosses zero as steeply as the cells can follow, and carries on, so the sheets cut each other in a smooth line.
  float vault(float inside, float rounding) const {
    constexpr float kLip = 0.24F;  // The share that is gained within the first few cells.
    return (1 - kLip) * (1 - strict::exp(-3.1F * inside / rounding)) + kLip * strict::tanh(inside / (1.7F * cell_.x));
  }

  /// How far the wall stands out into the water. A narrow passage gets less, so that it is never choked.
  float reliefAt(Vec2 place, const PlanPoint& point) const {
    const float scale = std::min(std::min(point.halfWidth, point.halfHeight) / 16, 1.5F);
    // The swells are the same on both sheets, so that they bend the wall and not only its seam.
    float relief = sketch_.swells.depth * smoothNoise(place / sketch_.swells.size, sketch_.seed + 2);
    relief += 0.4F * sketch_.swells.depth * smoothNoise(place / (0.43F * sketch_.swells.size), seed_);
    const float patches = 0.75F + 0.5F * smoothNoise(place / 110.0F, seed_ + 1);
    relief += sketch_.cobbles.depth * patches * (cushionNoise(place / sketch_.cobbles.size, seed_ + 2) - 0.6F);
    if (sketch_.ridges.depth != 0) {
      // Each contour line of a smooth field becomes a fold.
      relief += sketch_.ridges.depth * 0.5F * strict::sin(7 * smoothNoise(place / sketch_.ridges.size, seed_ + 3));
    }
    const float pleat = sheet_ == Sheet::Floor ? point.floorPleat : point.ceilingPleat;
    return -softMin(-(relief * scale + pleat), kPlanMargin - 14, 4);  // It never digs beyond the plan.
  }

  float polypsAt(Vec2 place, const PlanPoint& point, float share) const {
    if (sketch_.polyps.depth == 0 || share <= 0) return 0;
    const float offMiddle = glm::smoothstep(4.0F, 16.0F, point.halfWidth - point.inside);
    const float tallest = sketch_.polyps.depth * std::min(point.halfHeight / 16, 1.3F);
    return tallest * offMiddle * share * share * polypNoise(place / sketch_.polyps.size, seed_ + 4);
  }

  /// Sets a bowl into the floor, with its brim a little above the floor that was at its centre.
  void hollow(const Disc& basin, HeightMap& heights) const {
    constexpr float kSkirt = 1.55F;
    const glm::ivec2 last{heights.width - 1, heights.height - 1};
    const auto vertexAt = [&](Vec2 place) { return glm::clamp(glm::ivec2(place / cell_), glm::ivec2(0), last); };
    const float brim = heights.at(vertexAt(basin.place).x, vertexAt(basin.place).y) + 2.5F;
    const glm::ivec2 from = vertexAt(basin.place - kSkirt * basin.radius);
    const glm::ivec2 to = vertexAt(basin.place + kSkirt * basin.radius);
    for (int row = from.y; row <= to.y; ++row) {
      for (int column = from.x; column <= to.x; ++column) {
        const Vec2 place = Vec2(column, row) * cell_;
        const float out = glm::distance(place, basin.place) / basin.radius;
        const float shore = out * (1.12F + 0.12F * smoothNoise(place / basin.radius, seed_ + 5));
        const float bowl = brim + 1.2F - 6 * (1 - glm::smoothstep(0.45F, 1.15F, shore));
        const float inWater = glm::smoothstep(0.0F, 8.0F, plan_.at(column, row).inside);
        float& height = heights.at(column, row);
        height = glm::mix(height, bowl, inWater * (1 - glm::smoothstep(1.0F, kSkirt, out)));
      }
    }
  }

  const Sketch& sketch_;
  const Grid<PlanPoint>& plan_;
  Sheet sheet_;
  Vec2 cell_;
  std::uint64_t seed_;  ///< This sheet's own.
};

}  // namespace

CaveMaps carve(const Sketch& sketch) {
  const Grid<PlanPoint> plan = drawPlan(sketch);
  auto ceiling = std::async([&] { return Carver(sketch, plan, Sheet::Ceiling).run(); });
  return {Carver(sketch, plan, Sheet::Floor).run(), ceiling.get(), {sketch.extent, sketch.heights, sketch.heights}};
}

}  // namespace zygote
