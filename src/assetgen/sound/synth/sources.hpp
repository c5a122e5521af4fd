// What a sound starts from.
#pragma once

#include <vector>

#include "assetgen/sound/synth/signal.hpp"
#include "core/random.hpp"

namespace zygote::synth {

/// The strength of a harmonic, counted from 1, that falls at a frequency.
using Timbre = float (*)(int harmonic, float frequency);

float sine(int harmonic, float frequency);
/// Every harmonic: a sawtooth.
float bright(int harmonic, float frequency);
/// Odd harmonics: a square.
float hollow(int harmonic, float frequency);
/// An open vowel, whose resonances stay put whatever the pitch.
float vowel(int harmonic, float frequency);

/// It sets in over the first half second, as a player's does.
struct Vibrato {
  float rate = 0;
  float semitones = 0;
};

/// It leaves out the harmonics that would alias. `phase` is in turns.
Signal tone(float seconds, const Glide& frequency, Timbre timbre = sine, Vibrato vibrato = {}, float phase = 0);

/// Three players on one note, a little out of tune and out of step.
Signal ensemble(float seconds, float frequency, Timbre timbre, float spreadSemitones, Random& random);

Signal noise(float seconds, Random& random);

/// One way in which a struck body vibrates.
struct Mode {
  float ratio;  ///< To the fundamental.
  float decibels;
  float seconds;
};

Signal ring(float frequency, const std::vector<Mode>& modes, float attack = 0.002F);

/// A bubble rings at a pitch set by its size, and rises as it nears a surface. Large ones last longer.
Signal bubble(float frequency);

/// Bubbles at random times, thinning out, at pitches scattered around the glide.
Signal bubbles(float seconds, int count, const Glide& frequency, Random& random);

/// A soft body being hit: a tone that falls quickly to its pitch.
Signal thump(float seconds, float frequency);

}  // namespace zygote::synth
