#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "audio/signal.hpp"
#include "audio/spatializer.hpp"
#include "core/random.hpp"

namespace zygote::audio {

/// A sound with its recording, which must outlive the player.
struct Effect {
  Sound sound;
  const Recording* recording = nullptr;
};

/// The cues and loops that are sounding. However many it is given, it plays a bounded number.
class EffectPlayer {
 public:
  static constexpr std::size_t kMaxCues = 24;
  static constexpr std::size_t kMaxCuesOfOneName = 4;

  /// Starts the cues, makes the loops the only ones, and places everything around the listener.
  void update(const Placement& listener, std::span<const Effect> cues, std::span<const Effect> loops);
  void stop();
  void addTo(std::span<Vec2> mix);

  bool isPlaying(std::string_view name) const;
  /// Whether a long cue from everywhere, such as the one for a win, wants the music to make way.
  bool hasFanfare() const;
  /// Those that are fading out count too.
  std::size_t voiceCount() const { return voices_.size(); }

 private:
  struct Voice {
    Effect effect;
    bool loops = false;
    Spatializer hearing;
    Vec2 gain{0};  ///< Follows `hearing.gain`.
    Fader fader{1};
    double cursor = 0;  ///< In instants of the recording.
    Vec2 filtered{0};

    bool live() const { return fader.target() > 0; }
    std::size_t seam() const { return loops ? std::min(kLoopSeam, effect.recording->size() / 2) : 0; }
    /// For an index up to and including the recording's size.
    Vec2 read(std::size_t index) const;
    void addTo(std::span<Vec2> mix);
  };

  void startCue(Effect cue, const Placement& listener);
  void makeRoomFor(const Effect& cue);
  void setLoops(std::span<const Effect> loops, const Placement& listener);

  std::vector<Voice> voices_;  ///< Oldest first.
  Random random_;
};

}  // namespace zygote::audio
