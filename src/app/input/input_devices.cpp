#include "app/input/input_devices.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <utility>

#include "render/keyboard.hpp"

namespace zygote {
namespace {

/// A trigger is a button. It lets go lower than it presses, so that a finger resting between can't make it chatter.
constexpr float kTriggerPress = 0.5F;
constexpr float kTriggerRelease = 0.3F;
/// How far a stick leans to move in a menu.
constexpr float kStickPress = 0.6F;

std::string padControl(const char* name) {
  return std::string("pad_") + (name ? name : "unknown");
}

std::string identityOf(SDL_GameController* gamepad) {
  std::array<char, 2 * sizeof(SDL_JoystickGUID) + 1> model{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(gamepad)), model.data(), model.size());
  const char* serial = SDL_GameControllerGetSerial(gamepad);
  return std::string(model.data()) + (serial ? serial : "");
}

/// Some desktops pass on the Tab of Alt+Tab before they change windows.
bool switchesWindows(const SDL_KeyboardEvent& key) {
  return key.type == SDL_KEYDOWN && key.keysym.scancode == SDL_SCANCODE_TAB &&
         (key.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0;
}

}  // namespace

InputDevices::InputDevices(const InputSettings& settings) : settings_(settings) {
  // If this fails there are no gamepads, and the keyboard still works.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

InputDevices::~InputDevices() {
  gamepads_.clear();
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<ControlChange> InputDevices::translate(const SDL_Event& event) {
  const auto button = [this](std::string control, bool down,
                             std::optional<int> pad = {}) -> std::vector<ControlChange> {
    if (down) usingGamepad_ = isOnGamepad(control);
    return {{.control = std::move(control), .amount = down ? 1.0F : 0.0F, .pressed = down, .pad = pad}};
  };
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
      if (switchesWindows(event.key)) return {};
      std::vector<ControlChange> changes = button(keyName(event.key.keysym), event.type == SDL_KEYDOWN);
      changes.front().repeat = event.key.repeat != 0;
      changes.front().standsFor = keyName(followNumLock(event.key.keysym));
      return changes;
    }
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button > SDL_BUTTON_RIGHT) return {};
      return button(std::array{"", "mouse_left", "mouse_middle", "mouse_right"}[event.button.button],
                    event.type == SDL_MOUSEBUTTONDOWN);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return button(
          padControl(SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button))),
          event.type == SDL_CONTROLLERBUTTONDOWN, event.cbutton.which);
    case SDL_CONTROLLERAXISMOTION: return moveAxis(event.caxis);
    case SDL_CONTROLLERDEVICEADDED:
      if (Gamepad gamepad(SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose); gamepad) {
        gamepads_.insert_or_assign(SDL_JoystickGetDeviceInstanceID(event.cdevice.which), std::move(gamepad));
      }
      return {};
    case SDL_CONTROLLERDEVICEREMOVED:
      gamepads_.erase(event.cdevice.which);
      axes_.erase(event.cdevice.which);
      usingGamepad_ = false;
      return {};
    default: return {};
  }
}

Vec2 InputDevices::rightStick() const {
  const auto amount = [this](const char* control) {
    float greatest = 0;
    for (const auto& [pad, axes] : axes_) greatest = std::max(greatest, axes.contains(control) ? axes.at(control) : 0);
    return greatest;
  };
  return {amount("pad_rightx+") - amount("pad_rightx-"), amount("pad_righty+") - amount("pad_righty-")};
}

void InputDevices::rumble(const std::vector<Sound>& cues, const std::vector<Rumble>& rumbles) {
  if (!usingGamepad_) return;
  for (const Sound& cue : cues) {
    for (const auto& [pad, gamepad] : gamepads_) rumble(pad, cue, rumbles);
  }
}

void InputDevices::rumble(int pad, const Sound& cue, const std::vector<Rumble>& rumbles) {
  const auto blow = std::ranges::find(rumbles, cue.name, &Rumble::sound);
  if (!settings_.rumble || blow == rumbles.end() || !gamepads_.contains(pad)) return;
  const auto strength = static_cast<Uint16>(blow->strength * 0xffff);
  SDL_GameControllerRumble(gamepads_.at(pad).get(), strength, strength / 2, blow->milliseconds);
}

std::vector<PadInfo> InputDevices::pads() const {
  std::vector<PadInfo> pads;
  pads.reserve(gamepads_.size());
  for (const auto& [pad, gamepad] : gamepads_) pads.push_back({pad, identityOf(gamepad.get())});
  return pads;
}

std::vector<ControlChange> InputDevices::moveAxis(const SDL_ControllerAxisEvent& event) {
  const auto axis = static_cast<SDL_GameControllerAxis>(event.axis);
  const std::string name = padControl(SDL_GameControllerGetStringForAxis(axis));
  const float lean = std::max(static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    const float before = axes_[event.which][name];
    const float amount = lean > (before > 0 ? kTriggerRelease : kTriggerPress) ? 1 : 0;
    if (amount == before) return {};
    return {change(event.which, name, amount)};
  }
  const auto pastDeadZone = [this](float value) {
    return std::max(value - settings_.deadZone, 0.0F) / (1 - settings_.deadZone);
  };
  return {change(event.which, name + "-", pastDeadZone(-lean)), change(event.which, name + "+", pastDeadZone(lean))};
}

ControlChange InputDevices::change(SDL_JoystickID pad, const std::string& control, float amount) {
  const bool pressed = std::exchange(axes_[pad][control], amount) < kStickPress && amount >= kStickPress;
  if (pressed) usingGamepad_ = true;
  return {.control = control, .amount = amount, .pressed = pressed, .pad = pad};
}

}  // namespace zygote
