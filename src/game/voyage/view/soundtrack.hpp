#pragma once

#include "game/voyage/rules/event.hpp"
#include "stage/soundscape.hpp"

namespace zygote::voyage {

/// Gives each event its sound, and chooses the music and how far it has risen.
class Soundtrack {
 public:
  /// If nothing listens, cues beyond this many are dropped, the oldest first.
  static constexpr std::size_t kMaxCues = 32;

  void watch(const Level& level, const State& state, const Events& events);
  /// Sets all but the listener, and hands over the cues since the last call.
  void collectAudio(const Level& level, const State& state, Soundscape& soundscape);

 private:
  std::vector<Sound> cues_;
  int atpChain_ = 0;  ///< How many have been eaten in quick succession.
  float sinceAtp_ = 0;
};

}  // namespace zygote::voyage
