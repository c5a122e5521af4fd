// All that speaks to SDL2_mixer.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "audio/signal.hpp"
#include "core/error.hpp"

namespace zygote::audio {

/// The open sound device. SDL2_mixer has only one, so only one of these may live at a time.
class SoundDevice {
 public:
  /// Fills a buffer. It is called on the device's own thread.
  using Source = std::function<void(std::span<Pcm>)>;

  /// Throws an Error that says why there is no device.
  explicit SoundDevice(Source source);
  SoundDevice(const SoundDevice&) = delete;
  SoundDevice& operator=(const SoundDevice&) = delete;
  ~SoundDevice();

  /// The whole file in the device's format, whatever its own.
  Recording decode(const Path& file) const;

 private:
  Source source_;
  std::unique_ptr<void, void (*)(void*)> alsa_;  ///< Null where there is no ALSA.
};

}  // namespace zygote::audio
