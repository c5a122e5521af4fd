#pragma once

#include "game/game_info.hpp"

namespace zygote::obstacles {

/// In the order of Action.
inline std::vector<ActionInfo> makeActions() {
  return {{"left", "steer left", {"A", "Left", "pad_leftx-", "pad_dpleft"}},
          {"right", "steer right", {"D", "Right", "pad_leftx+", "pad_dpright"}},
          {"jump", "jump", {"Space", "pad_a"}},
          {"stop", "zero the runner's velocity", {"F7"}},
          {"dive", "dive; jump as you land, to roll", {"S", "Down", "Left Shift", "pad_x", "pad_b"}},
          {"restart", "restart the course", {"R", "Backspace", "pad_y"}}};
}

}  // namespace zygote::obstacles
