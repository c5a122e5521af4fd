#include "audio/mixer.hpp"

namespace zygote::audio {
namespace {

constexpr float kVolumeSeconds = 0.02F;
constexpr float kDuckedGain = 0.2F;
constexpr float kDuckSeconds = 0.3F;
constexpr float kUnduckSeconds = 2;

}  // namespace

void Mixer::setVolumes(float musicVolume, float soundVolume) {
  musicVolume_.moveTo(musicVolume, kVolumeSeconds);
  soundVolume_.moveTo(soundVolume, kVolumeSeconds);
}

void Mixer::render(std::span<Pcm> output) {
  musicBus_.assign(output.size(), Vec2(0));
  effectBus_.assign(output.size(), Vec2(0));
  music.addTo(musicBus_);
  effects.addTo(effectBus_);
  if (effects.hasFanfare()) {
    ducking_.moveTo(std::lerp(1.0F, kDuckedGain, soundVolume_.target()), kDuckSeconds);
  } else {
    ducking_.moveTo(1, kUnduckSeconds);
  }

  for (std::size_t at = 0; at < output.size(); ++at) {
    const Vec2 sum = musicBus_[at] * musicVolume_.next() * ducking_.next() + effectBus_[at] * soundVolume_.next();
    const Vec2 scaled = limiter_.process(sum) * kPcmFullScale;
    output[at] = {static_cast<std::int16_t>(scaled.x), static_cast<std::int16_t>(scaled.y)};
  }
}

}  // namespace zygote::audio
