#include "app/effect_comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/overlay/frame_times.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMinTimings = 4;
constexpr std::size_t kMaxTimings = 60;
constexpr float kMeasuringSeconds = 0.5F;

constexpr float kSideLabelTop = 0.58F;  ///< As a share of the height: below the open console, and above the gauges.
constexpr float kSideLabelWidth = 270;
constexpr float kSideLabelRow = 25;
constexpr float kSideLabelInset = 8;

struct SideLabelLine {
  std::string text;
  float size = 0;
  Colour colour{1};
};

/// In the middle of its half, clear of the player.
void paintSideLabel(Canvas& canvas, float middle, const std::vector<SideLabelLine>& lines) {
  const float top = canvas.size.y * kSideLabelTop;
  const Vec2 size{kSideLabelWidth, kSideLabelRow * static_cast<float>(lines.size()) + 2 * kSideLabelInset};
  canvas.add(Canvas::Box{{middle - size.x / 2, top}, size, ink::kPanel, 12});
  float y = top + kSideLabelInset + kSideLabelRow / 2;
  for (const SideLabelLine& line : lines) {
    canvas.add(Canvas::Text{line.text,
                            {middle, y},
                            line.size,
                            line.colour,
                            Canvas::Align::Centre,
                            Canvas::Font::Bold,
                            size.x - 2 * kSideLabelInset});
    y += kSideLabelRow;
  }
}

}  // namespace

void EffectComparison::follow(const Settings& settings, glm::ivec2 pixels) {
  EffectPair sides = withAndWithout(settings, settings.compared);
  if (sides != sides_ || pixels != pixels_) timings_.clear();
  sides_ = std::move(sides);
  pixels_ = pixels;
}

void EffectComparison::draw(const Draw& draw) {
  timings_.push_back(split_.draw([&] { draw(sides_.with.render); }, [&] { draw(sides_.without.render); }, pixels_));
  if (timings_.size() > kMaxTimings) timings_.pop_front();
}

void EffectComparison::measure(const Draw& draw) {
  this->draw(draw);  // This one compiles the shaders.
  timings_.clear();
  const Stopwatch spent;
  while (timings_.size() < (spent.seconds() < kMeasuringSeconds ? kMaxTimings : kMinTimings)) this->draw(draw);
}

std::string EffectComparison::report() const {
  return fmt::format("{} {}: a frame takes {:.2f} ms, and {:.2f} ms with {}", sides_.with.label, costText(),
                     milliseconds(&Timing::left), milliseconds(&Timing::right), sides_.without.label);
}

void EffectComparison::paint(Canvas& canvas, const std::string& whyHidden) const {
  const float middle = canvas.size.x / 2;
  canvas.add(Canvas::Stroke{{middle, 0}, {middle, canvas.size.y}, 4, ink::kPanel});
  canvas.add(Canvas::Stroke{{middle, 0}, {middle, canvas.size.y}, 1.5F, ink::kText});
  const auto linesOf = [this](const EffectPair::Side& side, float Timing::*seconds) {
    return std::vector<SideLabelLine>{{side.label, 22, ink::kText},
                                      {fmt::format("{:.2f} ms a frame", milliseconds(seconds)), 17, ink::kQuiet}};
  };
  std::vector<SideLabelLine> with = linesOf(sides_.with, &Timing::left);
  with.push_back(whyHidden.empty() ? SideLabelLine{costText(), 20, ink::kAccent}
                                   : SideLabelLine{"can't show: " + whyHidden, 18, ink::kGold});
  paintSideLabel(canvas, middle / 2, with);
  paintSideLabel(canvas, middle + middle / 2, linesOf(sides_.without, &Timing::right));
}

std::string EffectComparison::costText() const {
  const float cost = milliseconds(&Timing::left) - milliseconds(&Timing::right);
  return fmt::format("{} {:.2f} ms", cost < 0 ? "saves" : "costs", std::abs(cost));
}

float EffectComparison::milliseconds(float Timing::*side) const {
  if (timings_.empty()) return 0;
  std::vector<float> seconds(timings_.size());
  std::ranges::transform(timings_, seconds.begin(), side);
  std::ranges::sort(seconds);
  return 1000 * seconds[seconds.size() / 4];
}

}  // namespace zygote
