// The default keys of two racers on one keyboard, for whichever of these actions a game has.
//
// A cheap keyboard drops a third key that makes a rectangle with two others in its wiring. So few keys are ever held:
// each player steers with one hand and taps with the other, and the rest is on modifiers, which most keyboards wire
// apart. Space is left out, since it often fails with two arrows, and so are Q and E, which do with W, A and D. Alt
// would make the desktop's own shortcuts.
#pragma once

#include <array>
#include <string_view>

namespace zygote {

struct SharedKey {
  std::string_view action;
  std::string_view left;  ///< As in ActionInfo::controls.
  std::string_view right;
};

inline constexpr std::array<SharedKey, 10> kSharedKeys{{
    {"stroke_left", "V", "K"},
    {"stroke_right", "B", "L"},
    {"swim", "C", "J"},
    {"fire", "Left Ctrl", "Right Ctrl"},
    {"dash", "Left Shift", "Right Shift"},
    {"pitch_up", "W", "Up"},
    {"pitch_down", "S", "Down"},
    {"yaw_left", "A", "Left"},
    {"yaw_right", "D", "Right"},
    {"roll_left", "G", "I"},
}};

/// A line of the card that tells a racer their controls.
struct ControlsLine {
  std::string_view title;
  std::array<std::string_view, 4> actions;  ///< Up to four.
};

inline constexpr std::array<ControlsLine, 6> kControlsCard{{
    {"Swim, in turn", {"stroke_left", "stroke_right"}},
    {"Swim, held", {"swim"}},
    {"Steer", {"pitch_up", "yaw_left", "pitch_down", "yaw_right"}},
    {"Dash", {"dash"}},
    {"Fire", {"fire"}},
    {"Roll", {"roll_left"}},
}};

}  // namespace zygote
