#pragma once

#include <bitset>
#include <vector>

#include "render/bounds.hpp"
#include "render/cave/lattice.hpp"

namespace zygote {

/// The triangles of a cave that one frame draws, nearest first.
struct WallMesh {
  std::vector<WallVertex> vertices;
  std::vector<std::uint32_t> indices;
  std::size_t firstFarIndex = 0;
};

/// A square of both sheets at one level of detail, which takes every 2^level-th point of the lattice.
///
/// Toward the edge of its level's range each vertex slides onto a vertex of the next coarser level (Strugar's CDLOD).
/// So one level has become the next before it is replaced, and where two meet they share every edge.
class Tile {
 public:
  static constexpr int kCells = 4;
  /// A level is used up to this many of its own cells away, and slides over the last of them. A coarser neighbour must
  /// not yet be sliding where they meet, which needs 2 kSlideFrom >= kRange + the diagonal of a coarser tile.
  static constexpr float kRange = 20;
  static constexpr float kSlideFrom = 16;

  /// How to draw it.
  struct Drawing {
    Vec2 viewer{0};       ///< The x and z that distances are taken from.
    float cellWidth = 1;  ///< What counts as a cell of this level.
    bool withFloor = true;
    bool withCeiling = true;
  };

  /// `origin` is its first point on the lattice.
  Tile(const Lattice& lattice, glm::ivec2 origin, int level);

  /// If not, it lies inside a wall and has nothing to draw.
  bool hasWater() const { return wetCells_.any(); }
  const Bounds& bounds() const { return bounds_; }
  /// Of one sheet, which is much the smaller where a small tile lies in a tall cave.
  const Bounds& bounds(Sheet sheet) const { return sheetBounds_[sheet == Sheet::Floor ? 0 : 1]; }

  void appendTo(WallMesh& mesh, const Drawing& drawing) const;

 private:
  static constexpr int kSide = kCells + 1;
  static constexpr int kCoarseSide = kCells / 2 + 1;
  using Pair = std::array<WallVertex, 2>;

  void appendRim(WallMesh& mesh, std::size_t firstVertex, std::size_t side) const;

  std::vector<Pair> fine_;
  std::vector<Pair> coarse_;
  std::bitset<kCells * kCells> wetCells_;
  std::array<bool, 4> onRim_{};
  Bounds bounds_;
  std::array<Bounds, 2> sheetBounds_;
};

}  // namespace zygote
