// All of the valley that never moves: the ground in chunks, what grows on it, and the peaks on the horizon.
#pragma once

#include "game/mayari/level/valley.hpp"
#include "game/mayari/view/props.hpp"

namespace zygote::mayari {

class Landscape {
 public:
  /// The valley must outlive it.
  Landscape(const Valley& valley, const Props& props);

  /// Picks detail by distance, and with `cull` leaves out what cliffs hide from the frame's camera. Flowers glow with
  /// the `darkness`.
  void buildFrame(Frame& frame, float darkness, bool cull) const;

 private:
  struct Chunk {
    Vec2 middle{0};
    std::vector<std::shared_ptr<const Model>> ground;  ///< The finest first.
    std::shared_ptr<const Model> woods;
    std::shared_ptr<const Model> flowers;
  };

  const Terrain* terrain_;
  std::vector<Chunk> chunks_;  ///< Row after row.
  std::vector<std::shared_ptr<const Model>> peaks_;
};

}  // namespace zygote::mayari
