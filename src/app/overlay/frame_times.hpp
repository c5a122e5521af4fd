#pragma once

#include <array>
#include <chrono>
#include <utility>

#include "stage/canvas.hpp"

namespace zygote {

/// Measures seconds on a clock that never jumps.
class Stopwatch {
 public:
  float seconds() const { return std::chrono::duration<float>(std::chrono::steady_clock::now() - start_).count(); }
  /// Reads it and starts it again.
  float lap() {
    const auto before = std::exchange(start_, std::chrono::steady_clock::now());
    return std::chrono::duration<float>(start_ - before).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Where the time of the last frames went.
class FrameTimes {
 public:
  /// In the order of a frame. `Show` is the wait for the driver and the screen; `Idle` is sleep.
  enum class Stage { Rules, Fill, Draw, Show, Idle };

  /// All the time since the last call was spent on this stage. `Show` completes a frame.
  void finish(Stage stage);

  float framesPerSecond() const;
  /// A graph with a bar for each frame, and each stage's mean.
  void paint(Canvas& canvas, Vec2 corner) const;

 private:
  static constexpr std::size_t kStages = 5;
  static constexpr std::size_t kFrames = 90;
  using Times = std::array<float, kStages>;

  Times mean() const;

  Stopwatch stopwatch_;
  Times current_{};
  std::array<Times, kFrames> frames_{};
  std::size_t count_ = 0;
};

}  // namespace zygote
