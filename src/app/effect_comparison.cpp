#include "app/effect_comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/overlay/frame_times.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMinTimings = 4;
constexpr std::size_t kMaxTimings = 60;
constexpr float kMeasuringSeconds = 0.5F;

/// Below the open console, and above the gauges.
constexpr float kComparisonLabelHeight = 0.74F;
constexpr Vec2 kSideLabelSize{230, 58};
constexpr float kSideLabelGap = 12;
constexpr float kVerdictHeight = 36;
constexpr float kVerdictTextSize = 19;

void paintSideLabel(Canvas& canvas, Vec2 corner, const std::string& label, float milliseconds) {
  const float middle = corner.x + kSideLabelSize.x / 2;
  canvas.add(Canvas::Box{corner, kSideLabelSize, ink::kPanel, 12});
  canvas.add(Canvas::Text{label,
                          {middle, corner.y + 19},
                          20,
                          ink::kText,
                          Canvas::Align::Centre,
                          Canvas::Font::Bold,
                          kSideLabelSize.x - 16});
  canvas.add(Canvas::Text{
      fmt::format("{:.1f} ms a frame", milliseconds), {middle, corner.y + 42}, 15, ink::kQuiet, Canvas::Align::Centre});
}

}  // namespace

void EffectComparison::follow(const Settings& settings, glm::ivec2 pixels) {
  EffectPair sides = withAndWithout(settings, settings.compared);
  if (sides != sides_ || pixels != pixels_) timings_.clear();
  effect_ = settings.compared;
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

std::string EffectComparison::costText() const {
  // Two draws in a row meet the same load on the machine, so their difference is steadier than either.
  const float cost = medianOf([](const Timing& timing) { return timing.left - timing.right; });
  return fmt::format("{} {} {:.2f} ms", effect_, cost < 0 ? "saves" : "costs", std::abs(cost));
}

std::string EffectComparison::report() const {
  return fmt::format("{}: a frame takes {:.2f} ms with {}, and {:.2f} ms with {}", costText(), medianOf(&Timing::left),
                     sides_.with.label, medianOf(&Timing::right), sides_.without.label);
}

void EffectComparison::paint(Canvas& canvas, const std::string& whyHidden) const {
  const Vec2 centre{canvas.size.x / 2, canvas.size.y * kComparisonLabelHeight};
  canvas.add(Canvas::Stroke{{centre.x, 0}, {centre.x, canvas.size.y}, 4, ink::kPanel});
  canvas.add(Canvas::Stroke{{centre.x, 0}, {centre.x, canvas.size.y}, 1.5F, ink::kText});
  paintSideLabel(canvas, centre - Vec2(kSideLabelGap + kSideLabelSize.x, 0), sides_.with.label,
                 medianOf(&Timing::left));
  paintSideLabel(canvas, centre + Vec2(kSideLabelGap, 0), sides_.without.label, medianOf(&Timing::right));

  const Vec2 size{2 * (kSideLabelGap + kSideLabelSize.x), kVerdictHeight};
  const Vec2 corner = centre + Vec2(-size.x / 2, kSideLabelSize.y + kSideLabelGap / 2);
  canvas.add(Canvas::Box{corner, size, Colour(Vec3(ink::kPanel), 1), 12});
  canvas.add(Canvas::Text{whyHidden.empty() ? costText() : fmt::format("{} can't show: {}", effect_, whyHidden),
                          corner + size / 2.0F, kVerdictTextSize, whyHidden.empty() ? ink::kAccent : ink::kGold,
                          Canvas::Align::Centre, Canvas::Font::Bold, size.x - 2 * kSideLabelGap});
}

float EffectComparison::medianOf(const std::function<float(const Timing&)>& seconds) const {
  if (timings_.empty()) return 0;
  std::vector<float> all(timings_.size());
  std::ranges::transform(timings_, all.begin(), seconds);
  std::ranges::sort(all);
  return 1000 * (all[(all.size() - 1) / 2] + all[all.size() / 2]) / 2;
}

}  // namespace zygote
