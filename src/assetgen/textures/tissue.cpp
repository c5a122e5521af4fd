// The lining of the cave, which tiles: soft folds, a pavement of cells over them, and branching veins.
#include <glm/gtc/noise.hpp>

#include "assetgen/textures/textures.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"

namespace zygote::assetgen {
namespace {

constexpr int kSide = 1024;
constexpr int kCellsAcross = 46;
constexpr int kVeinTrees = 14;

/// Heights of each kind of relief, in texels.
constexpr float kFoldHeight = 15;
constexpr float kCellHeight = 2.1F;
constexpr float kVeinHeight = 0.55F;  ///< Times its radius.

int wrapped(int index, int count) {
  return (index % count + count) % count;
}

/// From about -1 to 1, with `waves` across the picture.
float noise(Vec2 point, Vec2 waves, float seed) {
  return 1.4F * glm::perlin(point * waves + Vec2(seed * 0.37F, seed * 0.61F), waves);
}

Vec2 warp(Vec2 point, float waves, float amount) {
  return point + amount * Vec2(noise(point, Vec2(waves), 1), noise(point, Vec2(waves), 8));
}

/// Round-backed ridges with narrow creases between them, from 0 to 1.
float folds(Vec2 point) {
  const auto billow = [](float value) { return 1 - std::exp(-2.6F * (std::hypot(value, 0.07F) - 0.07F)); };
  const Vec2 bent = warp(point, 3, 0.035F);
  return 0.72F * billow(noise(bent, {6, 9}, 3)) + 0.28F * billow(noise(bent, {13, 17}, 5));
}

struct CellSample {
  float dome = 0;  ///< 0 between cells, and 1 on top of one.
  float nucleus = 0;
  float outline = 0;  ///< 1 on the membrane between two cells.
  float shade = 0;    ///< The cell's own, from -1 to 1.
};

CellSample cells(Vec2 point) {
  const Vec2 place = warp(warp(point, 5, 0.014F), 23, 0.004F) * float{kCellsAcross};
  const glm::ivec2 home = glm::floor(place);
  constexpr float kSharpness = 9;
  float nearest = INFINITY;
  float crowd = 0;
  CellSample sample;
  for (int y = home.y - 2; y <= home.y + 2; ++y) {
    for (int x = home.x - 2; x <= home.x + 2; ++x) {
      Random random(StateHash().add(wrapped(x, kCellsAcross), wrapped(y, kCellsAcross)).value());
      const Vec2 jitter{random.between(0.1F, 0.9F), random.between(0.1F, 0.9F)};
      const float gap = glm::distance(place, Vec2(x, y) + jitter);
      crowd += std::exp(-kSharpness * gap);
      if (gap >= nearest) continue;
      nearest = gap;
      sample.shade = random.between(-1, 1);
    }
  }
  // The nearest cell's share of a soft minimum is a half at its border, and rounds its corners.
  const float inside = std::max(2 * std::exp(-kSharpness * nearest) / crowd - 1, -0.3F);
  sample.dome = glm::smoothstep(-0.3F, 1.0F, inside) * (1 - 0.5F * nearest * nearest);
  sample.nucleus = bell(nearest, 0.13F);
  sample.outline = bell(std::max(inside, 0.0F), 0.3F);
  sample.shade *= sample.dome;
  return sample;
}

struct VeinSample {
  float height = 0;
  float stain = 0;
};

/// Grows one wandering vein until it has tapered away, and the branches that leave it.
void growVein(Grid<VeinSample>& veins, Random& random, Vec2 point, float heading, float radius, bool isTrunk) {
  float turning = 0;
  for (int step = 0; radius > 0.7F; ++step) {
    const float surfaced = isTrunk ? glm::smoothstep(0.0F, 50.0F, static_cast<float>(step)) : 1;
    const int reach = static_cast<int>(3 * radius) + 2;
    for (int y = -reach; y <= reach; ++y) {
      for (int x = -reach; x <= reach; ++x) {
        const glm::ivec2 texel = glm::ivec2(glm::floor(point)) + glm::ivec2(x, y);
        const float gap = glm::distance(Vec2(texel), point);
        VeinSample& vein = veins.at(wrapped(texel.x, kSide), wrapped(texel.y, kSide));
        const float stain = (0.75F * bell(gap, radius) + 0.25F * bell(gap, 2 * radius)) * std::min(1.0F, radius / 2.2F);
        vein.height = std::max(vein.height, surfaced * radius * bell(gap, radius));
        vein.stain = std::max(vein.stain, surfaced * stain);
      }
    }
    turning = 0.93F * turning + random.between(-0.016F, 0.016F);
    heading += turning;
    point += Vec2(std::cos(heading), std::sin(heading));
    radius -= 0.0085F;
    if (step > 25 && random.chance(0.016F)) {
      const float side = random.chance(0.5F) ? 1 : -1;
      const float branchHeading = heading + side * random.between(0.5F, 1.0F);
      growVein(veins, random, point, branchHeading, radius * random.between(0.45F, 0.7F), false);
      heading -= side * 0.25F;
      radius *= 0.95F;
    }
  }
}

}  // namespace

Image tissueTexture() {
  Grid<VeinSample> veins(kSide, kSide);
  Random random(11);
  for (int tree = 0; tree < kVeinTrees; ++tree) {
    const Vec2 start = glm::fract(Vec2(0.755F, 0.57F) * static_cast<float>(tree)) * float{kSide};
    const float heading = random.between(0, kTau);
    growVein(veins, random, start, heading, random.between(4.5F, 7), true);
  }

  HeightMap heights(kSide, kSide);
  HeightMap brightness(kSide, kSide);
  HeightMap markings(kSide, kSide);  // Veins above a half, and what shines in the dark below it.
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const Vec2 point = centreOf(x, y, kSide);
      const float fold = folds(point);
      const CellSample cell = cells(point);
      const VeinSample vein = veins.at(x, y);
      const float paved = (0.3F + 0.7F * glm::smoothstep(-0.6F, 0.4F, noise(point, Vec2(4), 13))) * (1 - vein.stain);
      heights.at(x, y) = kFoldHeight * fold + kCellHeight * cell.dome * paved + kVeinHeight * vein.height;
      brightness.at(x, y) =
          0.16F + 0.72F * fold + paved * (0.17F * (cell.dome - 0.6F) + 0.06F * cell.shade - 0.1F * cell.nucleus);
      const float shine =
          0.5F * cell.outline + cell.nucleus * (0.7F + 0.5F * cell.shade) + 0.3F * std::max(cell.shade - 0.4F, 0.0F);
      markings.at(x, y) = 0.5F + 0.5F * (vein.stain - shine * paved * paved * fold);
    }
  }
  return paint(kSide, kSide, [&](int x, int y) {
    const auto height = [&](int across, int down) {
      return heights.at(wrapped(x + across, kSide), wrapped(y + down, kSide));
    };
    const Vec2 slope = Vec2(height(1, 0) - height(-1, 0), height(0, 1) - height(0, -1)) / 2.0F;
    return Vec4(0.5F + slope / 2.0F, brightness.at(x, y), markings.at(x, y));
  });
}

}  // namespace zygote::assetgen
