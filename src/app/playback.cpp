#include "app/playback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace zygote {
namespace {

using namespace std::chrono_literals;

void playSound(Runtime& runtime, SoundManager& sound, bool withLoops = true) {
  Soundscape soundscape;
  runtime.play.game().listen(soundscape);
  if (!withLoops) soundscape.loops.clear();
  sound.play(soundscape, runtime.settings.sound);
}

bool isPress(const SDL_Event& event, SDL_Scancode place) {
  return event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.scancode == place;
}

}  // namespace

std::function<void()> keepingAlive(Runtime& runtime, Presenter& presenter, SoundManager& sound) {
  return [&, sinceListening = Stopwatch(), sinceShowing = Stopwatch()]() mutable {
    constexpr float kListenSeconds = 0.015F;
    constexpr float kShowSeconds = 0.4F;
    if (sinceListening.seconds() < kListenSeconds) return;
    for (const SDL_Event& event : Presenter::gatherEvents()) presenter.handle(event);
    runtime.quitting = runtime.quitting || presenter.isClosed();
    playSound(runtime, sound);
    if (sinceShowing.seconds() > kShowSeconds) {
      presenter.show();
      sinceShowing.lap();
    }
    sinceListening.lap();
  };
}

void watchReplay(Replay& replay, Runtime& runtime, Presenter& presenter, SoundManager& sound) {
  constexpr float kLongestStep = 0.25F;
  Stopwatch sinceStep;
  float owedSeconds = kTickSeconds;
  bool paused = false;
  while (!presenter.isClosed()) {
    for (const SDL_Event& event : Presenter::gatherEvents(paused ? 500ms : 0ms)) {
      if (isPress(event, SDL_SCANCODE_ESCAPE)) return;
      if (isPress(event, SDL_SCANCODE_P)) {
        paused = !paused;
        sinceStep.lap();
      }
      presenter.handle(event);
    }
    const float seconds = std::min(sinceStep.lap(), kLongestStep);
    for (owedSeconds += paused ? 0 : seconds; owedSeconds >= kTickSeconds; owedSeconds -= kTickSeconds) {
      if (!replay.advance()) return;
    }
    playSound(runtime, sound, !paused);
    presenter.viewing.blend = owedSeconds / kTickSeconds;
    presenter.show();
  }
}

std::string timeReplay(Replay& replay, Runtime& runtime, Presenter& presenter) {
  std::vector<float> frames;
  Stopwatch stopwatch;
  for (std::size_t starts = 0; !presenter.isClosed() && replay.advance();) {
    // Loading a level is no part of a frame.
    if (std::exchange(starts, runtime.play.starts()) != runtime.play.starts()) stopwatch.lap();
    for (const SDL_Event& event : Presenter::gatherEvents()) presenter.handle(event);
    presenter.show();
    frames.push_back(stopwatch.lap());
  }
  if (frames.empty()) throw Error("the recording has no ticks to time");
  std::sort(frames.begin(), frames.end());
  const double seconds = std::accumulate(frames.begin(), frames.end(), 0.0);
  return fmt::format(
      R"({{"frames":{},"fps":{:.2f},"median_ms":{:.3f},"p99_ms":{:.3f},"width":{},"height":{},"render_scale":{}}})",
      frames.size(), static_cast<double>(frames.size()) / seconds, frames[frames.size() / 2] * 1000,
      frames[frames.size() * 99 / 100] * 1000, presenter.pixels().x, presenter.pixels().y,
      runtime.settings.render.renderScale);
}

}  // namespace zygote
