#include "app/input/control.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace zygote {
namespace {

struct Known {
  std::string_view control;
  MenuAction meaning;
  std::string_view label;  ///< Empty for a key: SDL names those.
};

constexpr std::array<Known, 34> kKnown{{
    {"up", MenuAction::Up},
    {"down", MenuAction::Down},
    {"left", MenuAction::Left},
    {"right", MenuAction::Right},
    {"return", MenuAction::Confirm},
    {"keypadenter", MenuAction::Confirm},
    {"escape", MenuAction::Back},
    {"mouse_left", MenuAction::None, "Left click"},
    {"mouse_middle", MenuAction::None, "Middle click"},
    {"mouse_right", MenuAction::None, "Right click"},
    {"pad_a", MenuAction::Confirm, "A"},
    {"pad_b", MenuAction::Back, "B"},
    {"pad_x", MenuAction::None, "X"},
    {"pad_y", MenuAction::None, "Y"},
    {"pad_back", MenuAction::None, "Back"},
    {"pad_start", MenuAction::None, "Start"},
    {"pad_leftstick", MenuAction::None, "L3"},
    {"pad_rightstick", MenuAction::None, "R3"},
    {"pad_leftshoulder", MenuAction::None, "LB"},
    {"pad_rightshoulder", MenuAction::None, "RB"},
    {"pad_lefttrigger", MenuAction::None, "LT"},
    {"pad_righttrigger", MenuAction::None, "RT"},
    {"pad_dpup", MenuAction::Up, "Pad up"},
    {"pad_dpdown", MenuAction::Down, "Pad down"},
    {"pad_dpleft", MenuAction::Left, "Pad left"},
    {"pad_dpright", MenuAction::Right, "Pad right"},
    {"pad_lefty-", MenuAction::Up, "Stick up"},
    {"pad_lefty+", MenuAction::Down, "Stick down"},
    {"pad_leftx-", MenuAction::Left, "Stick left"},
    {"pad_leftx+", MenuAction::Right, "Stick right"},
    {"pad_righty-", MenuAction::None, "R stick up"},
    {"pad_righty+", MenuAction::None, "R stick down"},
    {"pad_rightx-", MenuAction::None, "R stick left"},
    {"pad_rightx+", MenuAction::None, "R stick right"},
}};

constexpr std::array<std::pair<std::string_view, std::string_view>, 18> kQuakeKeys{{{"mouse1", "mouse_left"},
                                                                                    {"mouse2", "mouse_right"},
                                                                                    {"mouse3", "mouse_middle"},
                                                                                    {"enter", "return"},
                                                                                    {"kp_enter", "keypadenter"},
                                                                                    {"esc", "escape"},
                                                                                    {"shift", "leftshift"},
                                                                                    {"ctrl", "leftctrl"},
                                                                                    {"alt", "leftalt"},
                                                                                    {"uparrow", "up"},
                                                                                    {"downarrow", "down"},
                                                                                    {"leftarrow", "left"},
                                                                                    {"rightarrow", "right"},
                                                                                    {"pgup", "pageup"},
                                                                                    {"pgdn", "pagedown"},
                                                                                    {"ins", "insert"},
                                                                                    {"del", "delete"},
                                                                                    {"semicolon", ";"}}};

/// The mouse's, the gamepad's, and the keys at the places that are wanted.
std::vector<std::string> controlsWhere(bool (*isWanted)(SDL_Scancode)) {
  std::vector<std::string> controls;
  for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
    const auto place = static_cast<SDL_Scancode>(code);
    std::string name = controlName(SDL_GetScancodeName(place));
    if (!name.empty() && isWanted(place)) controls.push_back(std::move(name));
  }
  for (const Known& known : kKnown) {
    if (!known.label.empty()) controls.emplace_back(known.control);
  }
  return controls;
}

const Known* findKnown(std::string_view control) {
  const auto* found = std::ranges::find_if(kKnown, [&](const Known& known) { return known.control == control; });
  return found == kKnown.end() ? nullptr : found;
}

SDL_Scancode placeOf(std::string_view control) {
  for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
    const auto place = static_cast<SDL_Scancode>(code);
    if (controlName(SDL_GetScancodeName(place)) == control) return place;
  }
  return SDL_SCANCODE_UNKNOWN;
}

}  // namespace

MenuAction menuActionOf(std::string_view control) {
  if (const Known* known = findKnown(control)) return known->meaning;
  const SDL_Scancode place = placeOf(control);
  // In the USB order that SDL follows, only keys that type or edit lie in these two stretches.
  const bool ordinary =
      (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH) ||
      (place >= SDL_SCANCODE_INSERT && place <= SDL_SCANCODE_KP_PERIOD && place != SDL_SCANCODE_NUMLOCKCLEAR);
  return ordinary ? MenuAction::Ordinary : MenuAction::None;
}

MenuAction menuActionOf(const ControlChange& press) {
  return menuActionOf(press.standsFor.value_or(press.control));
}

bool isOnGamepad(std::string_view control) {
  return control.starts_with("pad_");
}

std::string controlName(std::string_view spelling) {
  std::string name = lowercase(spelling);
  std::erase(name, ' ');
  return name;
}

std::string keyName(const SDL_Keysym& key) {
  return controlName(SDL_GetScancodeName(key.scancode));
}

std::string fromQuakeName(std::string name) {
  for (const auto& [theirs, ours] : kQuakeKeys) {
    if (theirs == name) return std::string(ours);
  }
  return name;
}

std::vector<std::string> allControls() {
  return controlsWhere([](SDL_Scancode /*place*/) { return true; });
}

std::vector<std::string> commonControls() {
  return controlsWhere([](SDL_Scancode place) {
    return place <= SDL_SCANCODE_KP_PERIOD || (place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_RGUI);
  });
}

std::string labelOf(std::string_view control) {
  if (const Known* known = findKnown(control); known && !known->label.empty()) return std::string(known->label);
  const SDL_Scancode place = placeOf(control);
  const std::string local = SDL_WasInit(SDL_INIT_VIDEO) ? SDL_GetKeyName(SDL_GetKeyFromScancode(place)) : "";
  return local.empty() ? SDL_GetScancodeName(place) : local;
}

}  // namespace zygote
