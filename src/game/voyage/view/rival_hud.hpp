#pragma once

#include <vector>

#include "game/voyage/rules/event.hpp"
#include "game/voyage/view/frame_state.hpp"
#include "game/voyage/view/hud_layout.hpp"

namespace zygote::voyage {

/// What the HUD says of the rivals: their names, who is on the person's tail, and the gaps at a checkpoint.
class RivalHud {
 public:
  void watch(const Level& level, const State& state, const Events& events);

  /// Over those that are near and in sight. A name gives way to a nearer one, and to the crosshair.
  void drawNames(Frame& frame, const FrameState& frameState, Vec2 crosshair) const;
  void drawTailWarning(Canvas& canvas, const FrameState& frameState, const Region& region) const;
  void drawGaps(Canvas& canvas, const FrameState& frameState, const Region& region) const;

 private:
  struct Sighting {
    bool inSight = false;
    float opacity = 0;
  };
  struct Gap {
    std::size_t player = 0;
    int rank = 0;
    float lead = 0;  ///< Over the person, in seconds.
  };

  void watchTail(const State& state);

  std::vector<Sighting> sightings_;  ///< In the order of State::players.
  std::size_t chaser_ = 0;           ///< The rival that the warning names.
  float warning_ = 0;                ///< Its opacity.
  float chaserSide_ = 0;             ///< From -1, on the left, to 1.
  std::vector<Gap> gaps_;            ///< The leader first.
  float sinceGaps_ = 0;
};

}  // namespace zygote::voyage
