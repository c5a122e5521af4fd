#include "app/drivers/playback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace zygote {

bool runForAMoment(ScriptRunner& scripts) {
  constexpr float kMomentSeconds = 0.015F;
  for (const Stopwatch spent; spent.seconds() < kMomentSeconds;) {
    if (scripts.step() == ScriptRunner::Step::Finished) return false;
  }
  return true;
}

void ScriptDriver::show() {
  constexpr float kSecondsBetweenFrames = 0.4F;
  if (sinceShowing_.seconds() < kSecondsBetweenFrames) return;
  window_.show();
  sinceShowing_.lap();
}

ReplayDriver::ReplayDriver(GameWindow& window, const GameSession& session, Replay& replay)
    : Driver(window), session_(session), replay_(replay), going_(replay.advance()) {
  window_.overlay = [this](Canvas& canvas) { paintLabel(canvas); };
}

void ReplayDriver::paintLabel(Canvas& canvas) const {
  constexpr Vec2 kSize{190, 50};
  constexpr float kLeft = 20;
  const Vec2 corner{kLeft, (canvas.size.y - kSize.y) / 2};  // Every game's HUD keeps to the top and the bottom.
  const float middle = corner.x + kSize.x / 2;
  canvas.add(Canvas::Box{corner, kSize, ink::kPanel, 12});
  canvas.add(Canvas::Text{paused_ ? "Paused" : "Replay",
                          {middle, corner.y + 17},
                          19,
                          paused_ ? ink::kGold : ink::kAccent,
                          Canvas::Align::Centre,
                          Canvas::Font::Bold});
  canvas.add(Canvas::Text{paused_ ? "P goes on, Esc leaves" : "P pauses, Esc leaves",
                          {middle, corner.y + 37},
                          14,
                          ink::kQuiet,
                          Canvas::Align::Centre});
}

void ReplayDriver::handle(const SDL_Event& event) {
  const bool pressed = event.type == SDL_KEYDOWN && event.key.repeat == 0;
  if (pressed && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) going_ = false;
  if (pressed && event.key.keysym.scancode == SDL_SCANCODE_P) paused_ = !paused_;
  window_.handle(event);
}

bool ReplayDriver::advance(float seconds) {
  if (std::exchange(wasPaused_, paused_) || paused_) seconds = 0;
  for (int due = timestep_.advance(seconds * session_.timeScale); due > 0 && going_; --due) going_ = replay_.advance();
  window_.viewParams.blend = timestep_.blend();
  return going_;
}

void ReplayDriver::adjustAudio(Soundscape& soundscape) {
  if (paused_) soundscape.loops.clear();
}

bool TimedemoDriver::advance(float /*seconds*/) {
  const bool going = replay_.advance();
  if (std::exchange(starts_, runtime_.session.starts()) != runtime_.session.starts()) {
    // Loading a level is no part of a frame, and nor are the shaders and meshes that its first picture prepares.
    window_.show();
    stopwatch_.lap();
  }
  return going;
}

void TimedemoDriver::show() {
  window_.show();
  frames_.push_back(stopwatch_.lap());
}

std::string TimedemoDriver::report() {
  if (frames_.empty()) throw Error("the recording has no ticks to time");
  std::ranges::sort(frames_);
  const double seconds = std::accumulate(frames_.begin(), frames_.end(), 0.0);
  return fmt::format(
      R"({{"frames":{},"fps":{:.2f},"median_ms":{:.3f},"p99_ms":{:.3f},"width":{},"height":{},"render_scale":{}}})",
      frames_.size(), static_cast<double>(frames_.size()) / seconds, frames_[frames_.size() / 2] * 1000,
      frames_[frames_.size() * 99 / 100] * 1000, window_.pixels().x, window_.pixels().y,
      runtime_.settings.render.renderScale);
}

}  // namespace zygote
