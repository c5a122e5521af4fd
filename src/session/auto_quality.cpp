#include "session/auto_quality.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace zygote {
namespace {

constexpr std::array<DynamicResolutionStep, 7> kSteps{{
    {Quality::High, 1, 52},
    {Quality::Medium, 1, 45},
    {Quality::Medium, 0.85F, 38},
    {Quality::Medium, 0.7F, 30},
    {Quality::Medium, 0.6F, 30},
    {Quality::Medium, 0.5F, 30},
    {Quality::Low, 0.5F, 0},
}};

constexpr float kSpellSeconds = 0.75F;
constexpr std::size_t kMinFramesInSpell = 5;
constexpr float kUsualRefreshRate = 60;
/// A rate within this share of another is that rate: a screen of 60 Hz may run at 59.94, and clocks jitter.
constexpr float kTolerance = 0.966F;
constexpr float kRoomToClimb = 1.35F;
constexpr int kMaxPatience = 1024;

}  // namespace

std::vector<RenderSettings> AutoQuality::choices(const Settings& settings, const GameInfo& game) const {
  std::vector<RenderSettings> foreseen{settings.render};
  if (settings.quality != Quality::Auto) return foreseen;
  Settings trial = settings;
  for (const DynamicResolutionStep& step : std::span(kSteps).subspan(topStep_)) {
    applyPreset(trial, step.preset, game, step.renderScale);
    foreseen.push_back(trial.render);
  }
  return foreseen;
}

const DynamicResolutionStep& AutoQuality::step() const {
  return kSteps[step_];
}

void AutoQuality::observe(float seconds, float refreshRate) {
  frames_.push_back(seconds);
  elapsed_ += seconds;
  if (elapsed_ < kSpellSeconds || frames_.size() < kMinFramesInSpell) return;
  // The median, so that one slow frame, such as a level's first, counts for nothing.
  const auto median = frames_.begin() + std::ssize(frames_) / 2;
  std::nth_element(frames_.begin(), median, frames_.end());
  judge(1 / *median / kTolerance, refreshRate > 0 ? refreshRate : kUsualRefreshRate);
  frames_.clear();
  elapsed_ = 0;
}

void AutoQuality::judge(float frameRate, float refreshRate) {
  if (frameRate < std::min(refreshRate, step().minFrameRate)) {
    if (justClimbed_) patience_ = std::min(patience_ * 4, kMaxPatience);
    ++step_;
    goodSpells_ = 0;
    justClimbed_ = false;
    return;
  }
  const bool hasRoom =
      step_ > topStep_ && frameRate >= std::min(refreshRate, kSteps[step_ - 1].minFrameRate * kRoomToClimb);
  goodSpells_ = hasRoom ? goodSpells_ + 1 : 0;
  if (goodSpells_ < patience_) return;
  --step_;
  goodSpells_ = 0;
  justClimbed_ = true;
}

}  // namespace zygote
