// The particles and the sounds with which the view answers the rules.
#pragma once

#include "game/mayari/rules/state.hpp"
#include "stage/particle_eng.hpp"
#include "stage/soundscape.hpp"

namespace zygote::mayari {

class Reactions {
 public:
  /// After each tick.
  void follow(const State& state, const Events& events, bool stepped);
  /// For a fixture that has just appeared or gone.
  void markChange(const State& state, const Fixture& fixture);

  void buildFrame(Frame& frame, float blend) const { particles_.addSprites(frame.sprites, (1 - blend) * kTickSeconds); }
  /// Sets the music and the loops, and hands over the cues.
  void collectAudio(const State& state, float darkness, Soundscape& soundscape);

 private:
  void react(const Event& event);
  void answerTheHour(const State& state);
  void cue(Sound sound);

  ParticleEng particles_;
  std::vector<Sound> cues_;
  bool wasNight_ = false;
};

}  // namespace zygote::mayari
