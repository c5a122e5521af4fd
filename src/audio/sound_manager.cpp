#include "audio/sound_manager.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "audio/mixer.hpp"
#include "audio/sound_bank.hpp"

namespace zygote {
namespace {

using audio::Effect;
using audio::Mixer;
using audio::Tune;

constexpr float kMaxVolume = 4;
constexpr float kMinPitch = 0.25F;
constexpr float kMaxPitch = 4;

/// Unlike std::clamp, it lets no NaN through.
float within(float value, float low, float high) {
  return value > low ? std::min(value, high) : low;
}

}  // namespace

/// Everything that exists only with a device. Files are opened outside the lock, so the device never waits for them.
class SoundManager::Playback {
 public:
  Playback(const Path& dataRoot, Warn warn)
      : layers_(dataRoot),
        warn_(std::move(warn)),
        device_([this](std::span<audio::Pcm> output) { withMixer([&](Mixer& mixer) { mixer.render(output); }); }),
        bank_(device_, dataRoot / "sound") {}
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;
  /// The bank goes before the device does, so no voice may be left reading from it.
  ~Playback() {
    withMixer([](Mixer& mixer) { mixer.effects = audio::EffectPlayer(); });
  }

  template <typename Work>
  std::invoke_result_t<Work, Mixer&> withMixer(const Work& work) {
    const std::scoped_lock lock(mutex_);
    return work(mixer_);
  }

  void useSounds(const SearchPath& layers) {
    if (layers == layers_) return;
    layers_ = layers;
    effectFiles_.clear();
    askedTune_.reset();
  }

  void playMusic(const std::string& name, float intensity) {
    if (std::exchange(askedTune_, name) != name) changeTune(name);
    const std::vector<Path> damaged = withMixer([&](Mixer& mixer) {
      mixer.music.setIntensity(within(intensity, 0, 1));
      return mixer.music.tidy();
    });
    for (const Path& file : damaged) warnOnce(located(file, 0, "is damaged part of the way through"));
  }

  void playEffects(const Soundscape& soundscape) {
    const std::vector<Effect> cues = findEffects(soundscape.cues);
    const std::vector<Effect> loops = findEffects(soundscape.loops);
    withMixer([&](Mixer& mixer) { mixer.effects.update(soundscape.listener, cues, loops); });
  }

 private:
  /// The same file plays on from level to level.
  void changeTune(const std::string& name) {
    std::optional<Tune> tune;
    try {
      const Path file = name.empty() ? Path() : layers_.findNamed(name + ".ogg", "sound/music");
      if (std::exchange(tuneFile_, file) == file) return;
      if (!name.empty()) tune.emplace(name, file, layers_.findNamed(name + "_rise.ogg", "sound/music"));
    } catch (const Error& error) {
      warnOnce(error.what());
    }
    withMixer([&](Mixer& mixer) { mixer.music.change(std::move(tune)); });
  }

  const Path& fileOfEffect(const std::string& name) {
    const auto [known, isNew] = effectFiles_.try_emplace(name);
    if (isNew) known->second = layers_.find("sound/" + name + ".ogg");
    return known->second;
  }

  std::vector<Effect> findEffects(const std::vector<Sound>& sounds) {
    std::vector<Effect> effects;
    for (Sound sound : sounds) {
      sound.volume = within(sound.volume, 0, kMaxVolume);
      sound.pitch = within(sound.pitch, kMinPitch, kMaxPitch);
      try {
        const audio::Recording& recording = bank_.find(fileOfEffect(sound.name));
        effects.push_back({std::move(sound), &recording});
      } catch (const Error& error) {
        warnOnce(error.what());
      }
    }
    return effects;
  }

  void warnOnce(const std::string& message) {
    if (warned_.insert(message).second) warn_(message);
  }

  SearchPath layers_;
  std::map<std::string, Path> effectFiles_;
  Warn warn_;
  std::set<std::string> warned_;
  std::optional<std::string> askedTune_;
  Path tuneFile_;
  std::mutex mutex_;  ///< Guards the mixer, which the device's thread renders.
  Mixer mixer_;
  audio::SoundDevice device_;
  audio::SoundBank bank_;
};

SoundManager::SoundManager(const Path& dataRoot, const Warn& warn) {
  try {
    playback_ = std::make_unique<Playback>(dataRoot, warn);
  } catch (const Error& error) {
    warn(fmt::format("no sound device, so the game will be silent ({})", error.what()));
  }
}

SoundManager::~SoundManager() = default;

void SoundManager::useSounds(const SearchPath& layers) {
  if (playback_) playback_->useSounds(layers);
}

void SoundManager::play(const Soundscape& soundscape, const SoundSettings& settings) {
  if (!playback_) return;
  playback_->withMixer([&](Mixer& mixer) {
    mixer.setVolumes(settings.music ? within(settings.musicVolume, 0, 1) : 0,
                     settings.sound ? within(settings.soundVolume, 0, 1) : 0);
    if (!settings.sound) mixer.effects.stop();
  });
  playback_->playMusic(settings.music ? soundscape.music : "", soundscape.intensity);
  if (settings.sound) playback_->playEffects(soundscape);
}

bool SoundManager::isPlaying(std::string_view name) const {
  if (!playback_ || name.empty()) return false;
  return music() == name || playback_->withMixer([&](const Mixer& mixer) { return mixer.effects.isPlaying(name); });
}

std::string SoundManager::music() const {
  return playback_ ? playback_->withMixer([](const Mixer& mixer) { return mixer.music.playing(); }) : "";
}

}  // namespace zygote
