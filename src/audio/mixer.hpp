#pragma once

#include <span>
#include <vector>

#include "audio/effect_player.hpp"
#include "audio/limiter.hpp"
#include "audio/music_player.hpp"

namespace zygote::audio {

/// Music and effects, each at its volume, summed and limited. It knows no device and no thread.
class Mixer {
 public:
  EffectPlayer effects;
  MusicPlayer music;

  /// Each from 0 to 1.
  void setVolumes(float musicVolume, float soundVolume);
  void render(std::span<Pcm> output);

 private:
  Fader musicVolume_;
  Fader soundVolume_;
  Fader ducking_{1};
  Limiter limiter_;
  std::vector<Vec2> musicBus_;
  std::vector<Vec2> effectBus_;
};

}  // namespace zygote::audio
