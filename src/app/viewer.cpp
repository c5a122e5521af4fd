#include "app/viewer.hpp"

#include <SDL.h>

#include <utility>

namespace zygote {

int FixedTimestep::advance(float seconds) {
  int ticks = 0;
  for (owedSeconds_ += seconds; owedSeconds_ >= kTickSeconds; owedSeconds_ -= kTickSeconds) ++ticks;
  return ticks;
}

void Viewer::run() {
  while (step()) {
  }
}

bool Viewer::step() {
  constexpr float kMaxStepSeconds = 0.25F;  // After a longer stall the game slows, rather than leap.
  if (const auto patience = static_cast<int>(driver_.patience().count())) SDL_WaitEventTimeout(nullptr, patience);
  window_.times.finish(FrameTimes::Stage::Idle);
  const float seconds = std::min(sinceStep_.lap(), kMaxStepSeconds);

  std::vector<SDL_Event> events;
  for (SDL_Event event; SDL_PollEvent(&event);) events.push_back(event);
  for (const SDL_Event& event : events) driver_.handle(event);
  if (!driver_.advance(seconds) || window_.isClosed()) return false;
  // The time spent loading is not play.
  if (std::exchange(starts_, runtime_.session.starts()) != runtime_.session.starts()) sinceStep_.lap();

  if (sound_) {
    Soundscape soundscape;
    runtime_.session.game().collectAudio(soundscape);
    driver_.adjustAudio(soundscape);
    sound_->useSounds(runtime_.session.game().source().layers);
    sound_->play(soundscape, runtime_.settings.sound);
  }
  driver_.show();
  return true;
}

}  // namespace zygote
