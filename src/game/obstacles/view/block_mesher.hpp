#pragma once

#include <array>

#include "core/random.hpp"
#include "game/obstacles/rules/course.hpp"
#include "game/obstacles/view/model_cache.hpp"
#include "game/obstacles/view/scene_object.hpp"

namespace zygote::obstacles {

/// Builds things out of toy blocks. Many go into one mesh, each stretched so that its bevels keep their size.
class BlockMesher {
 public:
  static constexpr float kBlockSide = 2.7F;

  explicit BlockMesher(ModelCache& toys);

  /// About the middle of its top, in lengths short enough to be culled one by one.
  /// One that is on a bend or a hill of its course is wound along that, and is in the world's space.
  SceneObject platform(const Course& course, const Platform& platform, Random& random) const;
  /// One layer of lettered blocks, about its centre.
  SceneObject slab(Vec3 size, Random& random) const;
  /// Columns of so many blocks each, in a row along X, standing on the origin.
  SceneObject towers(const std::vector<int>& heights, Random& random) const;
  /// The middle of the top of one of those columns.
  static Vec3 topOf(const std::vector<int>& heights, std::size_t column);

 private:
  /// Cells of blocks.png, as column and row.
  struct Block {
    Vec3 centre{0};
    Vec3 size{kBlockSide};
    float turn = 0;
    glm::ivec2 topCell{0};
    glm::ivec2 sideCell{0};
    std::array<bool, 4> walls{true, true, true, true};  ///< Those that can be seen: facing +Z, +X, -Z and -X.
  };

  void addBlock(Primitive& mesh, const Block& block) const;

  SceneNode top_;
  SceneNode wall_;
  SceneNode bottom_;
};

}  // namespace zygote::obstacles
