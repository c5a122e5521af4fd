#pragma once

#include <vector>

#include "session/settings.hpp"

namespace zygote {

/// A preset, and the share of the window's resolution at which it is drawn.
struct DynamicResolutionStep {
  Quality preset;
  float renderScale;
  float minFrameRate;  ///< Any slower, and the next step down is taken.
};

/// `quality auto`: climbs and descends a ladder of presets and resolutions to hold the frame rate. It gives up
/// resolution, down to half, and settles for 30 frames a second, before it drops the effects of `medium`.
class AutoQuality {
 public:
  /// A software renderer is never offered `high`, whose shaders would cost it seconds and tens of megabytes to prepare.
  explicit AutoQuality(bool isSoftware = false) : topStep_(isSoftware ? 1 : 0) {}

  const DynamicResolutionStep& step() const;

  /// The render settings as they are, and with `quality auto`, all that it may choose.
  std::vector<RenderSettings> choices(const Settings& settings, const GameInfo& game) const;

  /// Takes the time that one frame needed, less any wait for the screen that could be told apart. Some drivers hide
  /// that wait, so a frame that keeps up with `refreshRate` is fast enough for any step. 0 stands for unknown.
  void observe(float seconds, float refreshRate = 0);

 private:
  void judge(float frameRate, float refreshRate);

  std::size_t topStep_;
  std::size_t step_ = 1;
  std::vector<float> frames_;
  float elapsed_ = 0;
  int goodSpells_ = 0;
  int patience_ = 2;  ///< Good spells before it climbs. It grows with each climb that fails, so it can't flicker.
  bool justClimbed_ = false;
};

}  // namespace zygote
