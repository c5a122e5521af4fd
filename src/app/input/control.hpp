// A control is anything that can be pressed, by name: a key by its place on a US keyboard ("q", "pagedown"), a mouse
// button ("mouse_left"), a gamepad's button ("pad_a"), or one direction of a stick ("pad_leftx-").
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct SDL_Keysym;

namespace zygote {

inline constexpr std::string_view kConsoleKey = "`";

/// A gamepad that is plugged in.
struct PadInfo {
  int id = 0;            ///< Each time that one is plugged in, it gets a greater one.
  std::string identity;  ///< Its model, and its serial number if it has one. This stays the same.
};

/// What a racer plays on.
enum class SeatDevice { LeftKeys, RightKeys, Gamepad };

struct ControlChange {
  std::string control;
  float amount = 0;      ///< From 0 to 1. Only a stick has those between.
  bool pressed = false;  ///< It has just gone down, or it is a key that is repeating.
  bool repeat = false;
  std::optional<std::string> standsFor;  ///< In a menu: with Num Lock off, "keypad2" stands for "down".
  std::optional<int> pad;                ///< Which gamepad it is on, as PadInfo::id.
};

/// What a control does in a menu.
enum class MenuAction {
  Up,
  Down,
  Left,
  Right,
  Confirm,
  Back,
  Ordinary,  ///< Any other key, except the next kind.
  None,      ///< Modifiers, function keys, and the rest of a mouse or a gamepad.
};

MenuAction menuActionOf(std::string_view control);
MenuAction menuActionOf(const ControlChange& press);
bool isOnGamepad(std::string_view control);

/// A name from SDL or from a user, as it is spelled here: in lower case, with no spaces.
std::string controlName(std::string_view spelling);
std::string keyName(const SDL_Keysym& key);
/// The control that Quake calls so, such as "mouse_left" for "mouse1". Any other name stays as it is.
std::string fromQuakeName(std::string name);
std::vector<std::string> allControls();
/// Without the keys that few keyboards have.
std::vector<std::string> commonControls();

/// What is written on it: for a key, on the player's own keyboard.
std::string labelOf(std::string_view control);

}  // namespace zygote
