#pragma once

#include "game/mayari/view/hint_director.hpp"
#include "game/view_params.hpp"
#include "stage/frame.hpp"

namespace zygote::mayari {

/// What the HUD shows that changes smoothly. Each is from 0 to 1.
struct HudState {
  float darkness = 0;
  float gaugeOpacity = 0;
};

/// The sun and moon dial, the tide, the key for a hint, the shards found, the float gauge beside her, and the caption.
void addHud(Frame& frame, const ViewParams& viewParams, const State& state, const Caption& caption, HudState hud);

}  // namespace zygote::mayari
