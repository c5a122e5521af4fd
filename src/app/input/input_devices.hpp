#pragma once

#include <SDL_events.h>

#include <map>
#include <memory>

#include "app/input/control.hpp"
#include "session/settings.hpp"

namespace zygote {

/// The keyboard, the mouse's buttons and any gamepads: turns SDL's events into changes of controls.
class InputDevices {
 public:
  explicit InputDevices(const InputSettings& settings);
  InputDevices(const InputDevices&) = delete;
  InputDevices& operator=(const InputDevices&) = delete;
  ~InputDevices();

  /// Also opens a gamepad that is plugged in, and closes one that is pulled out.
  std::vector<ControlChange> translate(const SDL_Event& event);

  /// Whether the last press was on a gamepad.
  bool usingGamepad() const { return usingGamepad_; }
  /// Each part from -1 to 1, with y down.
  Vec2 rightStick() const;
  /// Shakes the gamepad in use, for the sounds that have a rumble.
  void rumble(const std::vector<Sound>& cues, const std::vector<Rumble>& rumbles);
  /// The same for one gamepad, in use or not.
  void rumble(int pad, const Sound& cue, const std::vector<Rumble>& rumbles);
  /// Oldest first.
  std::vector<PadInfo> pads() const;

 private:
  using Gamepad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

  std::vector<ControlChange> moveAxis(const SDL_ControllerAxisEvent& event);
  ControlChange change(SDL_JoystickID pad, const std::string& control, float amount);

  const InputSettings& settings_;
  std::map<SDL_JoystickID, Gamepad> gamepads_;
  /// The amount of each stick direction and trigger, on each gamepad.
  std::map<SDL_JoystickID, std::map<std::string, float>> axes_;
  bool usingGamepad_ = false;
};

}  // namespace zygote
