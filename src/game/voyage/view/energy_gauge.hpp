#pragma once

#include <vector>

#include "game/voyage/rules/event.hpp"
#include "game/voyage/view/frame_state.hpp"

namespace zygote::voyage {

/// An arc over the crosshair, broken at the cost of each dash. What is earned flies into it from where it came, in the
/// colour of its source. With it go the marks that close on each heartbeat, and the streak.
class EnergyGauge {
 public:
  enum class Source { Rhythm, Beat, Skim, Slipstream, Kill, Food };

  /// `events` are the person's own.
  void watch(const Level& level, const State& state, const Events& events);
  /// `centre` is the crosshair's.
  void draw(Frame& frame, const FrameState& frameState, Vec2 centre) const;

 private:
  struct Spark {
    Source source = Source::Rhythm;
    Vec3 origin{0};   ///< The direction that it comes from, in the world.
    float flown = 0;  ///< From 0 to 1, when it lands.
  };

  void earn(Source source, Vec3 origin);
  void react(const Player& person, const Event& event);
  void drawArc(Canvas& canvas, const FrameState& frameState, Vec2 centre) const;
  void drawWords(Canvas& canvas, const FrameState& frameState, Vec2 centre) const;
  void drawBeat(Canvas& canvas, const FrameState& frameState, Vec2 centre) const;

  std::vector<Spark> sparks_;
  Source source_ = Source::Rhythm;  ///< Of the flash.
  int dashes_ = 0;
  float sinceCharged_ = 0;
  float prompt_ = 0;  ///< The opacity of the key's name.
  // Each is set to 1 by its event, and runs down to 0.
  float flash_ = 0;
  float onBeat_ = 0;
  float refused_ = 0;
};

}  // namespace zygote::voyage
