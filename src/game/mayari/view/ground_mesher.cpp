#include "game/mayari/view/ground_mesher.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/hash.hpp"
#include "game/mayari/view/palette.hpp"

namespace zygote::mayari {
namespace {

using Sample = GroundMesher::Sample;
using Polygon = std::vector<Sample>;

constexpr Vec3 kGrass = rgb(0x86cc68);
constexpr Vec3 kLightGrass = rgb(0x9dd76c);
constexpr Vec3 kHighGrass = rgb(0x62b88a);
constexpr Vec3 kSand = rgb(0xf2d9a4);
constexpr std::array kStrata{rgb(0xe6a896), rgb(0xf4c8a2), rgb(0xd89aa6), rgb(0xefb99c)};
/// What each stratum turns to, up the mountains. One is mossy.
constexpr std::array kHighStrata{rgb(0xb6a2d8), rgb(0xd6c0e0), rgb(0x78bc98), rgb(0xc4b0dc)};
constexpr Vec3 kFoam = rgb(0xe4fbf7);
constexpr Vec3 kShallows = rgb(0x7fdde0);
constexpr Vec3 kDeeps = rgb(0x5cc0dc);

/// Rise over run. It is about where she can no longer stand.
constexpr float kRockSlope = 0.85F;
constexpr float kStratumThickness = 3.3F;
constexpr int kFirstHighStratum = 5;
constexpr float kFoamDepth = 2.2F;
/// Lamps light the ground at its vertices, so where she can walk, even a flat stretch counts as this wrong until they
/// are two units apart.
constexpr float kUnlitError = 0.2F;
constexpr float kPlainTolerance = 1;
constexpr float kSkirtDrop = 1.5F;

Sample between(const Sample& from, const Sample& to, float amount) {
  return {glm::mix(from.position, to.position, amount),   glm::mix(from.normal, to.normal, amount),
          glm::mix(from.steepness, to.steepness, amount), glm::mix(from.offPath, to.offPath, amount),
          glm::mix(from.patch, to.patch, amount),         glm::mix(from.stratum, to.stratum, amount)};
}

/// Removes the part of a convex polygon where `field` is above zero, and returns it.
template <typename Field>
Polygon cutOff(Polygon& polygon, const Field& field) {
  if (std::ranges::none_of(polygon, [&](const Sample& corner) { return field(corner) > 0; })) return {};
  Polygon above;
  Polygon below;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Sample& from = polygon[i];
    const Sample& to = polygon[(i + 1) % polygon.size()];
    (field(from) > 0 ? above : below).push_back(from);
    if ((field(from) > 0) == (field(to) > 0)) continue;
    // Both triangles on an edge must find the very same point, so each starts from the same end.
    const Sample& high = field(from) > 0 ? from : to;
    const Sample& low = field(from) > 0 ? to : from;
    above.push_back(between(low, high, field(low) / (field(low) - field(high))));
    below.push_back(above.back());
  }
  polygon = std::move(below);
  return above;
}

/// Softens the normals and the steepness along one axis, which rounds the cliffs and evens the edge of the grass.
void soften(Grid<Sample>& samples, glm::ivec2 step) {
  const Grid<Sample> sharp = samples;
  for (int row = 1; row + 1 < samples.height; ++row) {
    for (int column = 1; column + 1 < samples.width; ++column) {
      const Sample beside =
          between(sharp.at(column - step.x, row - step.y), sharp.at(column + step.x, row + step.y), 0.5F);
      Sample& sample = samples.at(column, row);
      sample.normal = glm::mix(sample.normal, beside.normal, 0.6F);
      sample.steepness = glm::mix(sample.steepness, beside.steepness, 0.6F);
    }
  }
}

/// How badly a border is drawn where its field is guessed instead of known. Far from a border, that is not at all.
float borderError(float known, float guessed) {
  return std::abs(std::clamp(known, -1.0F, 1.0F) - std::clamp(guessed, -1.0F, 1.0F));
}

}  // namespace

class GroundMesher::Builder {
 public:
  Builder(const Terrain& terrain, Vec2 corner, bool plain) : terrain_(terrain), corner_(corner), plain_(plain) {}

  void addTriangle(Polygon land) {
    float level = Terrain::kDry;
    for (const Sample& corner : land) {
      const float here = terrain_.waterLevelAt(onMap(corner.position));
      if (here > corner.position.y) level = here;
    }
    addWater(cutOff(land, [level](const Sample& at) { return level - at.position.y; }), level);
    addRock(cutOff(land, [](const Sample& at) { return at.steepness; }));
    add(cutOff(land, [](const Sample& at) { return -at.offPath; }), kSand, kSand);
    if (!plain_) add(cutOff(land, [](const Sample& at) { return at.patch; }), kLightGrass, kHighGrass * 1.1F);
    add(land, kGrass, kHighGrass);
  }

  Primitive take() { return std::move(mesh_); }

 private:
  void addWater(Polygon shore, float level) {
    const auto lay = [&](Polygon water, Vec3 colour) {
      for (Sample& corner : water) {
        corner.position.y = level;
        corner.normal = kUp;
      }
      add(water, colour, colour);
    };
    Polygon open = cutOff(shore, [level](const Sample& at) { return level - kFoamDepth - at.position.y; });
    lay(cutOff(open, [](const Sample& at) { return at.patch; }), glm::mix(kDeeps, kShallows, 0.4F));
    lay(open, kDeeps);
    lay(shore, kFoam);
  }

  void addRock(Polygon rock) {
    if (plain_) return add(rock, kStrata[0], kHighStrata[0]);
    float highest = -Terrain::kReach;
    for (const Sample& corner : rock) highest = std::max(highest, corner.stratum);
    for (auto layer = static_cast<int>(std::floor(highest)); !rock.empty(); --layer) {
      const std::size_t kind = static_cast<std::size_t>(layer) % kStrata.size();
      const bool isHigh = layer >= kFirstHighStratum;
      add(cutOff(rock, [layer](const Sample& at) { return at.stratum - static_cast<float>(layer); }),
          isHigh ? kHighStrata[kind] : kStrata[kind], isHigh ? kHighStrata[kind] : kHighStrata[0]);
    }
  }

  /// Its colour turns from `low` to `high` up the mountains.
  void add(const Polygon& polygon, Vec3 low, Vec3 high) {
    const auto indexOf = [&](const Sample& corner, float drop = 0) {
      const Vec3 position = corner.position - kUp * drop;
      const auto next = static_cast<std::uint32_t>(mesh_.vertices.size());
      const auto [entry, isNew] = indices_.try_emplace(StateHash().add(position, low).value(), next);
      const Vec3 colour = glm::mix(low, high, glm::smoothstep(5.0F, 32.0F, corner.position.y));
      if (isNew)
        mesh_.vertices.push_back({.position = position, .normal = glm::normalize(corner.normal), .colour = colour});
      return entry->second;
    };
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Sample& from = polygon[i];
      const Sample& to = polygon[(i + 1) % polygon.size()];
      if (i > 0 && i + 1 < polygon.size()) {
        mesh_.indices.insert(mesh_.indices.end(), {indexOf(polygon[0]), indexOf(from), indexOf(to)});
      }
      if (!isOnBorder(onMap(from.position + to.position) / 2.0F)) continue;
      mesh_.indices.insert(mesh_.indices.end(), {indexOf(to), indexOf(from), indexOf(from, kSkirtDrop), indexOf(to),
                                                 indexOf(from, kSkirtDrop), indexOf(to, kSkirtDrop)});
    }
  }

  bool isOnBorder(Vec2 place) const {
    const Vec2 fromMiddle = glm::abs(place - corner_ - kChunkCells / 2.0F);
    return std::max(fromMiddle.x, fromMiddle.y) > kChunkCells / 2.0F - 1e-3F;
  }

  const Terrain& terrain_;
  Vec2 corner_;
  bool plain_;  ///< Too far away for strata and patches to show.
  Primitive mesh_;
  std::unordered_map<std::uint64_t, std::uint32_t> indices_;
};

GroundMesher::GroundMesher(const Terrain& terrain)
    : terrain_(&terrain), samples_(Terrain::kCells + 1, Terrain::kCells + 1), errors_(samples_.width, samples_.height) {
  for (int row = 0; row < samples_.height; ++row) {
    for (int column = 0; column < samples_.width; ++column) {
      const Vec2 place = Terrain::placeOf(column, row);
      const float height = terrain.heights()->at(column, row);
      const Vec3 normal = terrain.normalAt(place);
      samples_.at(column, row) = {atHeight(place, height),
                                  normal,
                                  glm::length(onMap(normal)) / normal.y - kRockSlope,
                                  terrain.offPath(place),
                                  noise(place / 11.0F + 60.0F) - 0.15F,
                                  height / kStratumThickness + 0.3F * noise(place / 17.0F)};
    }
  }
  soften(samples_, {1, 0});
  soften(samples_, {0, 1});
  measureAll();
}

void GroundMesher::measureAll() {
  // From fine to coarse: the middles of the sides of squares, and then the middles of the squares.
  for (int half = 1; half < kChunkCells; half *= 2) {
    for (int along = half; along < Terrain::kCells; along += 2 * half) {
      for (int across = 0; across <= Terrain::kCells; across += 2 * half) {
        measure({along, across}, {half, 0}, glm::ivec2(half / 2));
        measure({across, along}, {0, half}, glm::ivec2(half / 2));
      }
    }
    for (int row = half; row < Terrain::kCells; row += 2 * half) {
      for (int column = half; column < Terrain::kCells; column += 2 * half) {
        const bool falling = (column / (2 * half) + row / (2 * half)) % 2 == 0;
        measure({column, row}, {half, falling ? half : -half}, {half, 0});
      }
    }
  }
}

/// The vertex halves the edge that runs `toEnd` each way. The four that need it lie `toChild` away, in quarter turns.
void GroundMesher::measure(glm::ivec2 middle, glm::ivec2 toEnd, glm::ivec2 toChild) {
  const Sample& known = at(middle);
  const Sample guessed = between(at(middle - toEnd), at(middle + toEnd), 0.5F);
  const bool rock = std::min(known.steepness, guessed.steepness) > 0;
  float error = std::max({std::abs(known.position.y - guessed.position.y) * (rock ? known.normal.y : 1),
                          0.45F * borderError(known.steepness, guessed.steepness),
                          0.7F * borderError(known.offPath, guessed.offPath),
                          std::abs(known.patch) < 0.3F && !rock ? 1.0F * std::abs(known.patch - guessed.patch) : 0});
  if (std::max(toEnd.x, std::abs(toEnd.y)) > 1 && !terrain_->isWild(onMap(known.position)))
    error = std::max(error, kUnlitError);
  for (int turn = 0; turn < 4; ++turn) {
    const glm::ivec2 child = middle + toChild;
    if (errors_.contains(child.x, child.y)) error = std::max(error, errors_.at(child.x, child.y));
    toChild = {-toChild.y, toChild.x};
  }
  errors_.at(middle.x, middle.y) = error;
}

/// The triangle is counter-clockwise from above, and its right angle is at `apex`.
void GroundMesher::split(glm::ivec2 first, glm::ivec2 second, glm::ivec2 apex, float tolerance,
                         Builder& builder) const {
  const glm::ivec2 middle = (first + second) / 2;
  const bool isSmallest = middle * 2 != first + second;
  if (isSmallest || errors_.at(middle.x, middle.y) <= tolerance) {
    builder.addTriangle({at(first), at(second), at(apex)});
    return;
  }
  split(apex, first, middle, tolerance, builder);
  split(second, apex, middle, tolerance, builder);
}

Primitive GroundMesher::mesh(glm::ivec2 chunk, float tolerance) const {
  const glm::ivec2 origin = chunk * kChunkCells;
  std::array<glm::ivec2, 4> corners{origin, origin + glm::ivec2(0, kChunkCells), origin + kChunkCells,
                                    origin + glm::ivec2(kChunkCells, 0)};
  if ((chunk.x + chunk.y) % 2 != 0) std::rotate(corners.begin(), corners.begin() + 1, corners.end());
  Builder builder(*terrain_, Terrain::placeOf(origin.x, origin.y), tolerance > kPlainTolerance);
  split(corners[2], corners[0], corners[1], tolerance, builder);
  split(corners[0], corners[2], corners[3], tolerance, builder);
  return builder.take();
}

}  // namespace zygote::mayari
