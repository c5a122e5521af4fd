#pragma once

#include "world/world.hpp"

namespace zygote {

/// A point of a cave's wall, as cave.vert takes it.
struct WallVertex {
  Vec3 position{0};
  float convexity = 0;  ///< From -1 in a crease or a slit, through 0 on a flat, to 1 on a ridge.
  Vec3 normal{0};
  float waterDepth = 0;  ///< The ceiling's height less the floor's, so negative inside a wall.
};

/// The grid of points that a cave is drawn on. It is the map's own, except that a coarse map's cells are divided,
/// so that what is shaded at each vertex has enough vertices, and the new points round off the map's facets.
class Lattice {
 public:
  explicit Lattice(const World& world);

  /// How far the rounding may take a wall from the map's own triangles, which are what a swimmer meets.
  static constexpr float kMaxRounding = 0.35F;

  /// The last point.
  glm::ivec2 size() const { return size_; }
  /// Points to a cell of the map, along each axis: a power of two.
  glm::ivec2 division() const { return division_; }
  Vec2 spacing() const { return spacing_; }

  /// A point beyond the last is taken to the last.
  WaterColumn waterAt(glm::ivec2 point) const;
  /// The floor's vertex and the ceiling's, for a mesh that takes every `stride`th point.
  std::array<WallVertex, 2> vertices(glm::ivec2 point, int stride) const;

 private:
  /// On the map's own triangles.
  WaterColumn mapWaterAt(glm::ivec2 point) const;
  float roundedHeight(Sheet sheet, glm::ivec2 point, float mapHeight) const;
  Vec3 normalAt(Sheet sheet, glm::ivec2 point, int stride) const;
  Vec3 slopeNormalAt(Sheet sheet, glm::ivec2 point, int stride) const;
  float convexityAt(Vec3 position, Vec3 normal) const;

  const World& world_;
  glm::ivec2 division_{1};
  glm::ivec2 size_{1};
  Vec2 spacing_{1};
};

}  // namespace zygote
