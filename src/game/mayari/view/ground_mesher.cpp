#include "game/mayari/view/ground_mesher.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/hash.hpp"

namespace zygote::mayari {
namespace {

using Sample = GroundMesher::Sample;
using Polygon = std::vector<Sample>;

/// Rise over run. It is about where she can no longer stand.
constexpr float kRockSlope = 0.85F;
constexpr float kStratumThickness = 3.3F;
constexpr int kFirstHighStratum = 5;
constexpr float kFoamDepth = 2.2F;
constexpr float kSeaFoamDepth = 1.7F;
constexpr float kShoalHeight = Sea::kBed + 0.4F;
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

auto below(float height) {
  return [height](const Sample& at) { return height - at.position.y; };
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
  Builder(const GroundMesher& mesher, glm::ivec2 chunk, float tolerance)
      : terrain_(*mesher.terrain_),
        colours_(*mesher.colours_),
        corner_(Terrain::placeOf(chunk.x * kChunkCells, chunk.y * kChunkCells)),
        plain_(tolerance > kPlainTolerance) {}

  void addTriangle(Polygon land) {
    const std::optional<Sea>& sea = terrain_.sea();
    float level = Terrain::kDry;
    for (const Sample& corner : land) {
      const float here = terrain_.waterLevelAt(onMap(corner.position));
      if (here > corner.position.y && !(sea && here == Sea::kEbb)) level = here;
    }
    addWater(cutOff(land, below(level)), level);
    if (sea) {
      cutOff(land, below(Sea::kEbb));
      Polygon tidal = cutOff(land, below(sea->flood));
      add(cutOff(tidal, [](const Sample& at) { return at.steepness; }), colours_.tidalRock);
      add(tidal, colours_.tidalFlat);
    }
    addRock(cutOff(land, [](const Sample& at) { return at.steepness; }));
    add(cutOff(land, [](const Sample& at) { return -at.offPath; }), colours_.path);
    if (!plain_) {
      add(cutOff(land, [](const Sample& at) { return at.patch; }), colours_.lightGrass, colours_.highGrass * 1.1F);
    }
    add(land, colours_.grass, colours_.highGrass);
  }

  /// The shallows show where land lies drowned.
  void addSea(Polygon land, float level, float leeway) {
    skirted_ = false;
    Polygon shore = cutOff(land, below(level + leeway));
    Polygon shallows = cutOff(shore, below(level - kSeaFoamDepth));
    addOpenWater(cutOff(shallows, below(kShoalHeight)), 0, 0.22F);
    lay(shallows, 0, colours_.shallows);
    lay(shore, 0, colours_.foam);
  }

  Primitive take() { return std::move(mesh_); }

 private:
  void lay(Polygon water, float level, Vec3 colour) {
    for (Sample& corner : water) {
      corner.position.y = level;
      corner.normal = kUp;
    }
    add(water, colour);
  }

  /// Its patches are `paler` of the way to the colour of the shallows.
  void addOpenWater(Polygon open, float level, float paler) {
    if (skirted_ || !plain_) {
      lay(cutOff(open, [](const Sample& at) { return at.patch; }), level,
          glm::mix(colours_.deeps, colours_.shallows, paler));
    }
    lay(open, level, colours_.deeps);
  }

  void addWater(Polygon shore, float level) {
    addOpenWater(cutOff(shore, below(level - kFoamDepth)), level, 0.4F);
    lay(shore, level, colours_.foam);
  }

  void addRock(Polygon rock) {
    const auto& [strata, highStrata] = std::tie(colours_.strata, colours_.highStrata);
    if (plain_) return add(rock, strata[0], highStrata[0]);
    float highest = -Terrain::kReach;
    for (const Sample& corner : rock) highest = std::max(highest, corner.stratum);
    for (auto layer = static_cast<int>(std::floor(highest)); !rock.empty(); --layer) {
      const std::size_t kind = static_cast<std::size_t>(layer) % strata.size();
      const bool isHigh = layer >= kFirstHighStratum;
      add(cutOff(rock, [layer](const Sample& at) { return at.stratum - static_cast<float>(layer); }),
          isHigh ? highStrata[kind] : strata[kind], isHigh ? highStrata[kind] : highStrata[0]);
    }
  }

  void add(const Polygon& polygon, Vec3 colour) { add(polygon, colour, colour); }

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
      if (!skirted_ || !isOnBorder(onMap(from.position + to.position) / 2.0F)) continue;
      mesh_.indices.insert(mesh_.indices.end(), {indexOf(to), indexOf(from), indexOf(from, kSkirtDrop), indexOf(to),
                                                 indexOf(from, kSkirtDrop), indexOf(to, kSkirtDrop)});
    }
  }

  bool isOnBorder(Vec2 place) const {
    const Vec2 fromMiddle = glm::abs(place - corner_ - kChunkCells / 2.0F);
    return std::max(fromMiddle.x, fromMiddle.y) > kChunkCells / 2.0F - 1e-3F;
  }

  const Terrain& terrain_;
  const GroundColours& colours_;
  Vec2 corner_;
  bool plain_;           ///< Too far away for strata and patches to show.
  bool skirted_ = true;  ///< The sea is flat, so it has no cracks to hide.
  Primitive mesh_;
  std::unordered_map<std::uint64_t, std::uint32_t> indices_;
};

GroundMesher::GroundMesher(const Terrain& terrain, const GroundColours& colours)
    : terrain_(&terrain),
      colours_(&colours),
      samples_(Terrain::kCells + 1, Terrain::kCells + 1),
      errors_(samples_.width, samples_.height) {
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
                         const AddTriangle& add) const {
  const glm::ivec2 middle = (first + second) / 2;
  const bool isSmallest = middle * 2 != first + second;
  if (isSmallest || errors_.at(middle.x, middle.y) <= tolerance) return add({at(first), at(second), at(apex)});
  split(apex, first, middle, tolerance, add);
  split(second, apex, middle, tolerance, add);
}

void GroundMesher::triangulate(glm::ivec2 chunk, float tolerance, const AddTriangle& add) const {
  const glm::ivec2 origin = chunk * kChunkCells;
  std::array<glm::ivec2, 4> corners{origin, origin + glm::ivec2(0, kChunkCells), origin + kChunkCells,
                                    origin + glm::ivec2(kChunkCells, 0)};
  if ((chunk.x + chunk.y) % 2 != 0) std::rotate(corners.begin(), corners.begin() + 1, corners.end());
  split(corners[2], corners[0], corners[1], tolerance, add);
  split(corners[0], corners[2], corners[3], tolerance, add);
}

Primitive GroundMesher::mesh(glm::ivec2 chunk, float tolerance) const {
  Builder builder(*this, chunk, tolerance);
  triangulate(chunk, tolerance, [&](Polygon land) { builder.addTriangle(std::move(land)); });
  return builder.take();
}

Primitive GroundMesher::sea(glm::ivec2 chunk, float tolerance, float level, float leeway) const {
  Builder builder(*this, chunk, tolerance);
  triangulate(chunk, tolerance, [&](Polygon land) { builder.addSea(std::move(land), level, leeway); });
  return builder.take();
}

}  // namespace zygote::mayari
