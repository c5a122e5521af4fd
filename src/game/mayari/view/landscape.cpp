#include "game/mayari/view/landscape.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "game/mayari/rules/carriers.hpp"
#include "game/mayari/view/buoys.hpp"
#include "game/mayari/view/ground_mesher.hpp"
#include "game/mayari/view/skyline.hpp"

namespace zygote::mayari {
namespace {

constexpr float kChunkSide = GroundMesher::kChunkCells;

struct Detail {
  float tolerance;
  float range;  ///< Beyond this, the next is used.
};
constexpr std::array<Detail, 3> kDetails{{{0.16F, 22}, {0.5F, 70}, {1.5F, 1e9F}}};
/// How far the ground and the woods may reach above the terrain, with some to spare.
constexpr float kGroundHeight = 2.5F;
constexpr float kWoodsHeight = 9;
constexpr float kFlowerRange = 26;
constexpr float kFlotsamRange = 45;
constexpr float kBuoyRange = 40;
constexpr Vec3 kBuoyGlow{0.4F, 0.14F, 0.1F};
constexpr int kTideStages = 5;
constexpr float kTreeLine = 30;
constexpr float kLevelEnough = 0.86F;

/// Calls `plant` at one random place in each cell of a grid over the chunk.
template <typename Plant>
void strew(Vec2 middle, int cells, Random& random, const Plant& plant) {
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column) {
      const Vec2 within{random.between(0.1F, 0.9F), random.between(0.1F, 0.9F)};
      plant(middle + ((Vec2(column, row) + within) / static_cast<float>(cells) - 0.5F) * kChunkSide);
    }
  }
}

Mat4 anyWayRound(Vec3 at, float size, Random& random) {
  const float heading = random.between(0, kTau);
  return standing(at, heading, Vec3(size * random.between(0.8F, 1.25F)));
}

bool isUnderCliff(const Terrain& terrain, Vec2 place) {
  const std::array<Vec2, 4> steps{{{2, 0}, {-2, 0}, {0, 2}, {0, -2}}};
  return std::ranges::any_of(
      steps, [&](Vec2 step) { return terrain.heightAt(place + step) > terrain.heightAt(place) + 1.6F; });
}

Primitive growWoods(const Valley& valley, const Props& props, Vec2 middle, Random& random) {
  const Flora& flora = styleOf(valley.look).flora;
  const Terrain& terrain = valley.terrain;
  // Nothing grows across the first sight of the portal.
  const Strip vista{{valley.sections[0].at, glm::mix(valley.sections[0].at, valley.portal, 0.6F)}, 13};
  Primitive woods;
  strew(middle, 4, random, [&](Vec2 place) {
    const float height = terrain.heightAt(place);
    const bool fertile = terrain.isWild(place) && terrain.normalAt(place).y > kLevelEnough && height < kTreeLine &&
                         height > terrain.highWaterAt(place) && noise(place / 26.0F + 11.0F) > flora.barren;
    if (!fertile || (!terrain.sea() && vista.nearest(place).outside < 0)) return;
    const Prop kind = flora.woods[random.below(flora.woods.size())];
    const float shade = random.between(0.9F, 1.1F);
    props.stamp(woods, kind, anyWayRound(atHeight(place, height), 1.1F, random), Vec3(shade));
  });
  if (valley.look != Look::Meadow) return woods;
  strew(middle, 7, random, [&](Vec2 place) {
    const float height = terrain.heightAt(place);
    const bool sheltered = !terrain.isWild(place) && terrain.offPath(place) > 3.5F &&
                           terrain.normalAt(place).y > 0.7F && height > terrain.highWaterAt(place) &&
                           isUnderCliff(terrain, place);
    if (sheltered) props.stamp(woods, Prop::Bush, anyWayRound(atHeight(place, height - 0.2F), 1, random));
  });
  return woods;
}

Primitive growFlowers(const Valley& valley, const Props& props, Vec2 middle, Random& random) {
  const Terrain& terrain = valley.terrain;
  const Flora& flora = styleOf(valley.look).flora;
  Primitive flowers;
  strew(middle, 20, random, [&](Vec2 place) {
    const Vec3 at = atHeight(place, terrain.heightAt(place));
    const float level = terrain.waterLevelAt(place);
    if (!terrain.sea() && at.y < level - 3 && random.chance(0.025F))
      props.stamp(flowers, Prop::Lily, anyWayRound(atHeight(place, level), 1, random));
    if (at.y < level || terrain.isWild(place) || terrain.offPath(place) < 0.3F ||
        terrain.normalAt(place).y < kLevelEnough)
      return;
    if (at.y < terrain.highWaterAt(place)) {
      if (random.chance(0.1F)) props.stamp(flowers, Prop::Starfish, anyWayRound(at, 1, random));
      return;
    }
    // Flowers grow in drifts, mostly of one kind.
    if (noise(place / 5.0F + 23.0F) > random.between(0.1F, 0.9F)) {
      const auto kind = static_cast<std::size_t>(4 + 3 * noise(place / 15.0F - 31.0F) + random.unit() / 2);
      props.stamp(flowers, flora.flowers[kind % flora.flowers.size()], anyWayRound(at, 1.1F, random));
    } else if (random.chance(0.06F)) {
      const bool shaded = valley.look == Look::Meadow && isUnderCliff(terrain, place);
      props.stamp(flowers, shaded ? Prop::Mushroom : flora.tuft, anyWayRound(at, 1, random));
    }
  });
  return flowers;
}

Primitive strewFlotsam(const Valley& valley, const Props& props, Vec2 middle, Random& random) {
  const Flora& flora = styleOf(valley.look).flora;
  Primitive flotsam;
  strew(middle, 3, random, [&](Vec2 place) {
    if (!random.chance(flora.flotsamShare) || valley.terrain.heightAt(place) > Sea::kBed) return;
    props.stamp(flotsam, flora.flotsam, anyWayRound(atHeight(place, 0), 1, random));
  });
  return flotsam;
}

std::vector<std::shared_ptr<const Model>> raisePeaks(const Props& props, Vec3 tint, Random& random) {
  constexpr int kPeaks = 26;
  std::vector<std::shared_ptr<const Model>> peaks;
  for (int i = 0; i < kPeaks; ++i) {
    const float bearing = kTau * (static_cast<float>(i) + random.between(-0.3F, 0.3F)) / kPeaks;
    const float range = random.between(265, 330);
    const float height = random.between(62, 105);
    Primitive peak;
    props.stamp(peak, Prop::Peak,
                standing(Vec3(std::sin(bearing), 0, std::cos(bearing)) * range, bearing, {92, height, 92}), tint);
    peaks.push_back(modelOf(std::move(peak)));
  }
  return peaks;
}

}  // namespace

Landscape::Landscape(const Valley& valley, const Props& props) : terrain_(&valley.terrain) {
  const Style& style = styleOf(valley.look);
  const GroundMesher mesher(valley.terrain, style.ground);
  Random random(3);
  peaks_ = raisePeaks(props, style.peakTint, random);
  for (const Carrier& carrier : valley.carriers) {
    Primitive buoys = meshBuoys(carrier, props);
    if (!buoys.indices.empty()) buoys_.push_back(modelOf(std::move(buoys)));
  }
  for (int row = 0; row < GroundMesher::kChunks; ++row) {
    for (int column = 0; column < GroundMesher::kChunks; ++column) {
      Chunk chunk{(Vec2(column, row) + 0.5F) * kChunkSide - Terrain::kReach};
      for (const Detail& detail : kDetails)
        chunk.ground.push_back(modelOf(mesher.mesh({column, row}, detail.tolerance)));
      chunk.woods = modelOf(growWoods(valley, props, chunk.middle, random));
      chunk.flowers = modelOf(growFlowers(valley, props, chunk.middle, random));
      if (const std::optional<Sea>& sea = valley.terrain.sea()) {
        const float step = (sea->flood - Sea::kEbb) / (kTideStages - 1);
        for (int stage = 0; stage < kTideStages; ++stage) {
          const auto meshAt = [&](const Detail& detail) {
            const float level = Sea::kEbb + step * static_cast<float>(stage);
            return modelOf(mesher.sea({column, row}, detail.tolerance, level, step + 2 * detail.tolerance + 1));
          };
          chunk.sea.push_back({meshAt(kDetails[1]), meshAt(kDetails[2])});
        }
        chunk.flotsam = modelOf(strewFlotsam(valley, props, chunk.middle, random));
      }
      chunks_.push_back(std::move(chunk));
    }
  }
}

void Landscape::buildFrame(Frame& frame, float darkness, float tide, bool cull) const {
  const auto add = [&frame](const std::shared_ptr<const Model>& model, Toon toon, float lift = 0) -> Actor& {
    // The renderer sorts by an actor's origin, so the mesh, which is in the world's space, is moved there and back.
    Actor& actor = frame.addActor(model, standing(model->bounds.centre + kUp * lift));
    frame.placedNodes[actor.firstNode] = standing(-model->bounds.centre);
    actor.castsShadow = false;
    actor.keepDetail = true;
    actor.toon = toon;
    return actor;
  };
  constexpr Toon kByDepth{Toon::Detail::Depth};
  const float level = seaLevel(*terrain_, tide);
  const auto stage = static_cast<std::size_t>(std::round(tide * (kTideStages - 1)));
  const Vec2 eye = onMap(frame.camera.placement().position);
  const Grid<float> needed = heightsToShow(*terrain_, frame.camera.placement().position, GroundMesher::kChunkCells);
  for (std::size_t i = 0; i < chunks_.size(); ++i) {
    const Chunk& chunk = chunks_[i];
    const float range = glm::length(glm::max(glm::abs(eye - chunk.middle) - kChunkSide / 2, 0.0F));
    std::size_t detail = 0;
    while (range > kDetails[detail].range) ++detail;
    if (!cull || needed.values[i] < kWoodsHeight) add(chunk.woods, kPropToon).keepDetail = false;
    if (!chunk.sea.empty() && (!cull || needed.values[i] < level - Sea::kBed + kGroundHeight)) {
      add(chunk.sea[stage][range > kDetails[1].range ? 1 : 0], kByDepth, level);
      if (range < kFlotsamRange) add(chunk.flotsam, kByDepth, level);
    }
    if (cull && needed.values[i] > kGroundHeight) continue;
    add(chunk.ground[detail], kByDepth);
    if (range < kFlowerRange)
      add(chunk.flowers, kByDepth).tint = {glm::mix(Vec3(1), Vec3(2.1F, 1.6F, 1.2F), darkness), 1};
  }
  for (const std::shared_ptr<const Model>& buoys : buoys_) {
    const float range = glm::distance(eye, onMap(buoys->bounds.centre)) - buoys->bounds.radius;
    if (range < kBuoyRange) add(buoys, kPropToon, level).flash = kBuoyGlow;
  }
  for (const std::shared_ptr<const Model>& peak : peaks_) add(peak, kByDepth);
}

}  // namespace zygote::mayari
