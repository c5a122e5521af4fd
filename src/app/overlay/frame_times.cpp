#include "app/overlay/frame_times.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace zygote {
namespace {

constexpr std::array<const char*, 5> kNames{"rules", "fill", "draw", "show", "idle"};
constexpr std::array<Colour, 5> kColours{ink::kDanger, ink::kGold, ink::kAccent, Colour{0.6F, 0.55F, 1, 1},
                                         Colour{0.5F, 0.55F, 0.6F, 1}};
constexpr Vec2 kGraphSize{180, 75};
constexpr float kGraphSeconds = 0.05F;
constexpr std::size_t kFramesInMean = 30;

}  // namespace

void FrameTimes::finish(Stage stage) {
  current_[static_cast<std::size_t>(stage)] += stopwatch_.lap();
  if (stage == Stage::Show) frames_[count_++ % kFrames] = std::exchange(current_, {});
}

float FrameTimes::framesPerSecond() const {
  const Times times = mean();
  return count_ == 0 ? 0 : 1 / std::accumulate(times.begin(), times.end(), 0.0F);
}

void FrameTimes::paint(Canvas& canvas, Vec2 corner) const {
  const float barWidth = kGraphSize.x / kFrames;
  for (std::size_t bar = 0; bar < kFrames; ++bar) {
    float top = kGraphSize.y;
    for (std::size_t stage = 0; stage < kStages; ++stage) {
      const float height = std::min(frames_[(count_ + bar) % kFrames][stage] / kGraphSeconds * kGraphSize.y, top);
      top -= height;
      const Vec2 offset{barWidth * static_cast<float>(bar), top};
      if (height > 0) canvas.add(Canvas::Box{corner + offset, {barWidth, height}, faded(kColours[stage], 0.85F)});
    }
  }
  for (const float rate : {30.0F, 60.0F}) {
    const Vec2 left = corner + Vec2(0, kGraphSize.y * (1 - 1 / rate / kGraphSeconds));
    canvas.add(Canvas::Stroke{left, left + Vec2(kGraphSize.x, 0), 1, faded(ink::kText, 0.5F)});
  }
  const Times times = mean();
  for (std::size_t stage = 0; stage < kStages; ++stage) {
    canvas.add(Canvas::Text{.text = fmt::format("{:<5}{:6.1f} ms", kNames[stage], times[stage] * 1000),
                            .position = corner + Vec2(kGraphSize.x + 12, 8 + 15 * static_cast<float>(stage)),
                            .size = 13,
                            .colour = kColours[stage],
                            .font = Canvas::Font::Mono});
  }
}

FrameTimes::Times FrameTimes::mean() const {
  const std::size_t counted = std::min(count_, kFramesInMean);
  Times times{};
  for (std::size_t back = 1; back <= counted; ++back) {
    for (std::size_t stage = 0; stage < kStages; ++stage) {
      times[stage] += frames_[(count_ - back) % kFrames][stage] / static_cast<float>(counted);
    }
  }
  return times;
}

}  // namespace zygote
