// All of the valley that never moves: the ground in chunks, what grows on it, and the peaks on the horizon.
#pragma once

#include "game/mayari/level/valley.hpp"
#include "game/mayari/view/props.hpp"

namespace zygote::mayari {

class Landscape {
 public:
  Landscape(const Valley& valley, const Props& props);

  /// Picks each chunk's detail by its distance from the frame's camera. Flowers glow with the `darkness`.
  void fill(Frame& frame, float darkness) const;

 private:
  struct Chunk {
    Vec2 middle{0};
    std::vector<std::shared_ptr<const Model>> ground;  ///< The finest first.
    std::shared_ptr<const Model> woods;
    std::shared_ptr<const Model> flowers;
  };

  std::vector<Chunk> chunks_;
  std::vector<std::shared_ptr<const Model>> peaks_;
};

}  // namespace zygote::mayari
