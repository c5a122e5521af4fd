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

std::vector<std::string> allControls() {
  std::vector<std::string> controls;
  for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
    std::string name = controlName(SDL_GetScancodeName(static_cast<SDL_Scancode>(code)));
    if (!name.empty()) controls.push_back(std::move(name));
  }
  for (const Known& known : kKnown) {
    if (!known.label.empty()) controls.emplace_back(known.control);
  }
  return controls;
}

std::string labelOf(std::string_view control) {
  if (const Known* known = findKnown(control); known && !known->label.empty()) return std::string(known->label);
  const SDL_Scancode place = placeOf(control);
  const std::string local = SDL_WasInit(SDL_INIT_VIDEO) ? SDL_GetKeyName(SDL_GetKeyFromScancode(place)) : "";
  return local.empty() ? SDL_GetScancodeName(place) : local;
}

}  // namespace zygote
