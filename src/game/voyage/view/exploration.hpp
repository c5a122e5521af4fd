#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "world/world.hpp"

namespace zygote::voyage {

/// The water that has been seen, on a plan of the cave: a lattice whose nodes are surveyed only as sight reaches them.
/// Every Vec2 is an X and a Z in the world.
class Exploration {
 public:
  struct Line {
    Vec2 from{0};
    Vec2 to{0};
  };

  explicit Exploration(std::shared_ptr<const World> world);

  /// Adds what is in sight of a point, up to `reach`. It costs nothing until the point has moved to another node.
  void lookFrom(Vec2 point, float reach);

  const World& world() const { return *world_; }
  bool hasSeen(Vec2 point) const;
  /// The walls beside the water that has been seen.
  const std::vector<Line>& walls() const { return walls_; }
  /// That water, as strips along X, each `spacing` wide. They are listed by row.
  const std::vector<std::vector<Line>>& strips() const { return strips_; }
  float spacing() const { return spacing_; }
  /// The least and the greatest corner of all that has been seen.
  Line bounds() const { return bounds_; }

 private:
  enum class Node : std::uint8_t { Unsurveyed, Wall, Unseen, Seen };

  bool isWet(Vec2 point) const;
  bool isWater(glm::ivec2 node);
  glm::ivec2 nodeAt(Vec2 point) const { return glm::ivec2(glm::round(point / spacing_)) + 1; }
  Vec2 placeOf(glm::ivec2 node) const { return Vec2(node - 1) * spacing_; }
  void see(glm::ivec2 node);
  void traceWall(glm::ivec2 square);
  void remakeStrips(int row);

  std::shared_ptr<const World> world_;
  float spacing_;
  Grid<Node> nodes_;           ///< With a border of wall all round.
  Grid<std::uint8_t> traced_;  ///< For each square of the lattice, by its least corner.
  glm::ivec2 lastNode_{-1};
  std::vector<Line> walls_;
  std::vector<std::vector<Line>> strips_;
  Line bounds_;
};

}  // namespace zygote::voyage
