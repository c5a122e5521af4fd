#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "stage/soundscape.hpp"

namespace zygote {

/// Plays Soundscapes through SDL2_mixer. With no sound device it warns once, and then does nothing.
class SoundManager {
 public:
  SoundManager(const Path& dataRoot, Warn warn);
  ~SoundManager();

  /// Call it once a frame.
  void play(const Soundscape& soundscape, const SoundSettings& settings);

  bool isPlaying(std::string_view name) const;
  /// The tune that is playing, or nothing.
  std::string music() const;
};

}  // namespace zygote
