#pragma once

#include "game/game_info.hpp"

namespace zygote::voyage {

/// In the order of Action.
inline std::vector<ActionInfo> makeActions() {
  return {
      {"stroke_left", "beat the tail left", {"Q", "pad_lefttrigger"}},
      {"stroke_right", "beat the tail right", {"W", "pad_righttrigger"}},
      {"swim", "swim while held", {"E", "pad_a", "mouse_right"}},
      {"fire", "fire enzyme", {"Space", "pad_x", "mouse_left"}},
      {"pitch_up", "nose up", {"Up", "pad_lefty-"}, {0, -1}},
      {"pitch_down", "nose down", {"Down", "pad_lefty+"}, {0, 1}},
      {"yaw_left", "turn left", {"Left", "pad_leftx-"}, {-1, 0}},
      {"yaw_right", "turn right", {"Right", "pad_leftx+"}, {1, 0}},
      {"roll_left", "roll left", {"A", "Delete", "pad_leftshoulder", "pad_rightx-"}},
      {"roll_right", "roll right", {"D", "PageDown", "pad_rightshoulder", "pad_rightx+"}},
      {"dash", "dash; with a roll, dodge", {"Left Shift", "Right Shift", "pad_b", "mouse_middle"}},
      {"map", "show the map", {"Tab", "M", "pad_y"}},
  };
}

}  // namespace zygote::voyage
