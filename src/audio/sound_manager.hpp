#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/search_path.hpp"
#include "stage/soundscape.hpp"

namespace zygote {

/// Plays Soundscapes through SDL2_mixer. With no sound device it warns once, and then does nothing. A missing or
/// broken file gets one warning too. Only one may live at a time.
class SoundManager {
 public:
  SoundManager(const Path& dataRoot, const Warn& warn);
  ~SoundManager();

  /// Tunes and sounds are looked for there from now on.
  void useSounds(const SearchPath& layers);

  /// Call it once a frame.
  void play(const Soundscape& soundscape, const SoundSettings& settings);

  /// Whether a cue, a loop or a tune of this name is playing.
  bool isPlaying(std::string_view name) const;
  /// The tune that is playing, or nothing.
  std::string music() const;

 private:
  class Playback;

  std::unique_ptr<Playback> playback_;  ///< Null with no device.
};

}  // namespace zygote
