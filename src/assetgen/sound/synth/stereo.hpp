// Two channels of sound: where waves are put together, given a room, and brought to their loudness.
#pragma once

#include <vector>

#include "assetgen/sound/synth/signal.hpp"

namespace zygote::synth {

struct Stereo {
  std::vector<Vec2> samples;  ///< Left and right.

  /// Each grows the track to hold what is added.
  void add(const Signal& wave, std::size_t start, Vec2 gain);
  void add(const Stereo& other, float gain);

  void amplify(float gain);
  float peak() const;

  /// Makes it a seamless loop of this length: whatever rings on past the end is laid over the beginning.
  void wrap(std::size_t length);
  /// Cuts off the end once it is too quiet to hear.
  void trim();
};

/// The gains, at equal power, for a place from -1 (left) to 1 (right).
Vec2 panned(float place);

struct Room {
  float seconds = 1;     ///< For its echoes to fall by 60 dB.
  float damping = 3000;  ///< Above this frequency they die sooner.
};

/// The echoes alone, with about as much energy as the sound that made them, and `room.seconds` longer.
Stereo reverberate(const Stereo& dry, Room room);

/// In LUFS, as ITU-R BS.1770 measures it, which leaves out the pauses.
float loudness(const Stereo& track);
/// Of the loudest fifth of a second: a better measure of a short sound.
float loudestMoment(const Stereo& track);

}  // namespace zygote::synth
