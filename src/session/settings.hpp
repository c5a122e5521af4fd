#pragma once

#include <set>

#include "console/console.hpp"
#include "session/catalogue.hpp"
#include "stage/soundscape.hpp"

namespace zygote {

inline constexpr double kMinRenderScale = 0.25;
inline constexpr double kMaxRenderScale = 2;

enum class Quality { Auto, Low, Medium, High };
enum class ConsoleKeys { Classic, Quake };

struct InputSettings {
  bool mouseSteering = false;
  float mouseSensitivity = 1;
  bool invertMouse = false;
  float deadZone = 0.2F;
  bool rumble = true;
};

/// The console's variables that don't bear on the rules. Their help says what each does.
struct Settings {
  Quality quality = Quality::Auto;
  std::set<std::string> overrides;  ///< The preset's variables that have been set by hand, and that it leaves alone.
  RenderSettings render;
  SoundSettings sound;
  InputSettings input;
  float farPlane = 150;
  bool hud = true;
  bool liveEdit = false;
  bool pauseOnBlur = true;
  bool shake = true;
  bool ghost = true;
  bool showCollision = false;
  bool debug = false;
  bool showFrameRate = false;
  std::string compared;  ///< The effect that `compare` splits the picture by, if any.
  bool godView = false;
  int godViewResets = 0;  ///< Counts `godview reset`.
  ConsoleKeys consoleKeys = ConsoleKeys::Classic;
#ifndef ZYGOTE_DEBUG
  bool fullscreen = true;
#else
  bool fullscreen = false;
#endif
  bool verticalSync = true;
  float frameCap = 0;
};

/// `qualityChanged` is called when a preset has been chosen, or an override dropped.
void declareSettings(Console& console, Settings& settings, const std::function<void()>& qualityChanged);

/// Sets the variables that a preset governs, but for the overrides. `Auto` begins as `Medium`.
void applyPreset(Settings& settings, Quality quality, const GameInfo& game, float renderScale = 1);

}  // namespace zygote
