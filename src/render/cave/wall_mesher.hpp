#pragma once

#include "render/bounds.hpp"
#include "render/cave/horizon.hpp"
#include "render/cave/lazy_grid.hpp"
#include "render/cave/tile.hpp"
#include "scene/cam.hpp"

namespace zygote {

/// Chooses the tiles that a camera needs, by walking a quadtree over the portions, and joins them into one mesh. Its
/// cost grows only with the logarithm of the map's size. It uses no OpenGL, and must not outlive its World.
class WallMesher {
 public:
  struct Options {
    bool cull = true;
    bool withCeiling = true;
    float detail = 2;            ///< Multiplies the range of every level. At least 1.
    Horizon* horizon = nullptr;  ///< What it hides is left out.
    float farFrom = INFINITY;    ///< Tiles that are wholly beyond this range come last in the mesh.
  };

  explicit WallMesher(const World& world);

  /// The reference is good until the next call.
  const WallMesh& build(const Cam& camera, const Options& options);
  /// The portions that the last mesh took from, or with no culling all of them.
  int portionsUsed() const;

 private:
  /// A square of 1, 4, 16, ... portions.
  struct Region {
    Bounds box;
    bool hasWater = false;
  };

  struct Node {
    glm::ivec2 origin{0};
    int level = 0;

    int span() const { return Tile::kCells << level; }
  };

  void visit(const Node& node, const Cam& camera, const Options& options);
  /// The first and last of the portions under a node.
  std::array<glm::ivec2, 2> portionsUnder(const Node& node) const;
  void markPortions(const Node& node);
  float cellWidth(int level, const Options& options) const;

  const World& world_;
  Lattice lattice_;
  std::vector<Grid<Region>> pyramid_;
  LazyGrid<Tile, 12000> tiles_;
  Grid<std::uint8_t> portionUsed_;
  WallMesh mesh_;
  std::vector<std::pair<const Tile*, Tile::Drawing>> farTiles_;
};

}  // namespace zygote
