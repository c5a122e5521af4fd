// All of the valley that is meshed once: the ground and the sea in chunks, what grows and floats there, and the peaks.
#pragma once

#include "game/mayari/level/valley.hpp"
#include "game/mayari/view/props.hpp"

namespace zygote::mayari {

class Landscape {
 public:
  /// The valley must outlive it.
  Landscape(const Valley& valley, const Props& props);

  /// Picks detail by distance, and with `cull` leaves out what cliffs hide from the frame's camera. Flowers glow with
  /// the `darkness`. The `tide` is from 0 to 1.
  void buildFrame(Frame& frame, float darkness, float tide, bool cull) const;

 private:
  struct Chunk {
    Vec2 middle{0};
    std::vector<std::shared_ptr<const Model>> ground;  ///< The finest first.
    std::shared_ptr<const Model> woods;
    std::shared_ptr<const Model> flowers;
    /// Near and far, at even stages of the tide, since the foam must follow the shore. Empty if there is no sea.
    std::vector<std::array<std::shared_ptr<const Model>, 2>> sea;
    std::shared_ptr<const Model> flotsam;
  };

  const Terrain* terrain_;
  std::vector<Chunk> chunks_;  ///< Row after row.
  std::vector<std::shared_ptr<const Model>> peaks_;
  std::vector<std::shared_ptr<const Model>> buoys_;  ///< Of each raft and swan.
};

}  // namespace zygote::mayari
