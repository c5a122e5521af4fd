#pragma once

#include "game/game_info.hpp"

namespace zygote::mayari {

/// In the order of Action.
inline std::vector<ActionInfo> makeActions() {
  return {{"forward", "walk forward", {"W", "Up", "pad_lefty-", "pad_dpup"}},
          {"back", "walk back", {"S", "Down", "pad_lefty+", "pad_dpdown"}},
          {"left", "turn left", {"A", "Left", "pad_leftx-", "pad_dpleft"}},
          {"right", "turn right", {"D", "Right", "pad_leftx+", "pad_dpright"}},
          {"float", "float while held", {"Space", "pad_a"}},
          {"daynight", "call the night or the day", {"C", "pad_x", "pad_y"}},
          {"redsun", "redden the sun", {"B"}},
          {"swift", "run very fast (no best time)", {"M"}},
          {"hint", "ask the lantern for a hint", {"H", "pad_b"}}};
}

}  // namespace zygote::mayari
