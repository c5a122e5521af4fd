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
  runtime.session.game().collectAudio(soundscape);
  if (!withLoops) soundscape.loops.clear();
  sound.play(soundscape, runtime.settings.sound);
}

bool isPress(const SDL_Event& event, SDL_Scancode place) {
  return event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.scancode == place;
}

}  // namespace

std::function<void()> keepingAlive(Runtime& runtime, GameWindow& window, SoundManager& sound) {
  return [&, sinceListening = Stopwatch(), sinceShowing = Stopwatch()]() mutable {
    constexpr float kListenSeconds = 0.015F;
    constexpr float kShowSeconds = 0.4F;
    if (sinceListening.seconds() < kListenSeconds) return;
    for (const SDL_Event& event : GameWindow::gatherEvents()) window.handle(event);
    runtime.quitting = runtime.quitting || window.isClosed();
    playSound(runtime, sound);
    if (sinceShowing.seconds() > kShowSeconds) {
      window.show();
      sinceShowing.lap();
    }
    sinceListening.lap();
  };
}

void watchReplay(Replay& replay, Runtime& runtime, GameWindow& window, SoundManager& sound) {
  constexpr float kMaxStep = 0.25F;
  Stopwatch sinceStep;
  float owedSeconds = kTickSeconds;
  bool paused = false;
  while (!window.isClosed()) {
    for (const SDL_Event& event : GameWindow::gatherEvents(paused ? 500ms : 0ms)) {
      if (isPress(event, SDL_SCANCODE_ESCAPE)) return;
      if (isPress(event, SDL_SCANCODE_P)) {
        paused = !paused;
        sinceStep.lap();
      }
      window.handle(event);
    }
    const float seconds = std::min(sinceStep.lap(), kMaxStep);
    for (owedSeconds += paused ? 0 : seconds; owedSeconds >= kTickSeconds; owedSeconds -= kTickSeconds) {
      if (!replay.advance()) return;
    }
    playSound(runtime, sound, !paused);
    window.viewParams.blend = owedSeconds / kTickSeconds;
    window.show();
  }
}

std::string timeReplay(Replay& replay, Runtime& runtime, GameWindow& window) {
  std::vector<float> frames;
  Stopwatch stopwatch;
  for (std::size_t starts = 0; !window.isClosed() && replay.advance();) {
    // Loading a level is no part of a frame.
    if (std::exchange(starts, runtime.session.starts()) != runtime.session.starts()) stopwatch.lap();
    for (const SDL_Event& event : GameWindow::gatherEvents()) window.handle(event);
    window.show();
    frames.push_back(stopwatch.lap());
  }
  if (frames.empty()) throw Error("the recording has no ticks to time");
  std::sort(frames.begin(), frames.end());
  const double seconds = std::accumulate(frames.begin(), frames.end(), 0.0);
  return fmt::format(
      R"({{"frames":{},"fps":{:.2f},"median_ms":{:.3f},"p99_ms":{:.3f},"width":{},"height":{},"render_scale":{}}})",
      frames.size(), static_cast<double>(frames.size()) / seconds, frames[frames.size() / 2] * 1000,
      frames[frames.size() * 99 / 100] * 1000, window.pixels().x, window.pixels().y,
      runtime.settings.render.renderScale);
}

}  // namespace zygote
