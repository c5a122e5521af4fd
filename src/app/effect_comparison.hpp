#pragma once

#include <deque>

#include "render/split_comparison.hpp"
#include "session/effects.hpp"

namespace zygote {

/// `compare`: the left of the picture with an effect, the right without it, and what it costs.
class EffectComparison {
 public:
  /// Draws the frame into the window.
  using Draw = std::function<void(const RenderSettings& settings)>;

  /// Takes up the effect that the settings name. Timings that were made with other settings are dropped.
  void follow(const Settings& settings, glm::ivec2 pixels);
  const EffectPair& sides() const { return sides_; }

  /// Draws the two halves, which is also one more timing.
  void draw(const Draw& draw);
  /// Draws, unseen, until there are enough timings to trust. It may take half a second.
  void measure(const Draw& draw);
  bool hasTimings() const { return !timings_.empty(); }

  /// A sentence with the cost, and the time of each side.
  std::string report() const;
  /// The dividing line and the labels. `whyHidden`, unless it is empty, takes the place of the cost.
  void paint(Canvas& canvas, const std::string& whyHidden) const;

 private:
  using Timing = SplitComparison::Seconds;

  std::string costText() const;
  /// The lower quartile of one side's timings, since other work on the machine only ever adds to them.
  float milliseconds(float Timing::*side) const;

  EffectPair sides_;
  glm::ivec2 pixels_{0};
  SplitComparison split_;
  std::deque<Timing> timings_;
};

}  // namespace zygote
