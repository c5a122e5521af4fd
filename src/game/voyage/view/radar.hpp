// The radar: the player's own horizontal plane seen from above, with ahead at the top.
#pragma once

#include <vector>

#include "game/voyage/view/frame_state.hpp"

namespace zygote::voyage {

inline constexpr float kRadarRange = 90;

struct Blip {
  enum class Kind { Food, Racer, Enemy, Goal };
  enum class Height { Below, Level, Above };

  Kind kind = Kind::Enemy;
  Vec2 offset{0};  ///< In the unit disc, with y down. The scale is doubled at the centre, where fights are.
  Height height = Height::Level;
  Colour colour{1};
  float size = 1;
};

/// What is in range, less secrets, ATP and what lurks in a wall; and the way on, which is on the rim until its end is
/// near. The most important come last.
std::vector<Blip> blipsOf(const FrameState& frameState);

void drawRadar(Canvas& canvas, const FrameState& frameState, Vec2 centre, float radius);

}  // namespace zygote::voyage
