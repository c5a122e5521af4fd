#pragma once

#include "render/cave/lazy_grid.hpp"
#include "stage/frame.hpp"

namespace zygote {

/// One strand, as villus.vert takes it.
struct Villus {
  Vec3 root{0};
  float length = 1;  ///< As a share of the tissue's.
  Vec3 direction{0};
  float phase = 0;

  /// However it sways.
  Sphere bounds(const Tissue& tissue) const { return {root, 1.5F * length * tissue.villusLength + 1}; }
};

/// Where a cave's villi grow: in tufts, and the tufts in meadows. It must not outlive its World.
class Villi {
 public:
  explicit Villi(const World& world) : world_(world) {}

  /// Those near the camera, farthest first. They shrink to nothing with distance, so that none pops up.
  /// `reach`, up to 1, scales that distance.
  void gather(const Cam& camera, const Tissue& tissue, bool cull, bool withCeiling, std::vector<Villus>& villi,
              float reach = 1);

 private:
  struct Seed {
    Villus villus;
    float rarity = 0;  ///< It grows where Tissue::villi is more than this.
    float reach = 0;   ///< How far away it can be seen.
    Sheet sheet{};
  };

  std::vector<Seed> sow(glm::ivec2 plot) const;

  const World& world_;
  LazyGrid<std::vector<Seed>, 3000> plots_;
  std::vector<std::pair<float, Villus>> byRange_;
};

}  // namespace zygote
