#pragma once

#include "game/voyage/rules/event.hpp"
#include "game/voyage/view/cave_map.hpp"
#include "game/voyage/view/energy_gauge.hpp"
#include "game/voyage/view/frame_state.hpp"
#include "game/voyage/view/message_director.hpp"
#include "game/voyage/view/rival_hud.hpp"

namespace zygote::voyage {

/// Everything flat that is drawn over the voyage. It remembers only what must fade.
class Hud {
 public:
  /// `events` leave out what befell the rivals.
  void watch(const Level& level, const State& state, const Events& events);
  /// The frame already has its camera.
  void draw(Frame& frame, const FrameState& frameState, const MessageDirector& messages, const CaveMap& map,
            Vec3 beacon) const;

 private:
  struct Wound {
    Vec3 direction{0};  ///< Toward where it came from.
    float strength = 1;
  };

  void drawSights(Frame& frame, const FrameState& frameState) const;

  EnergyGauge energy_;
  RivalHud rivals_;
  std::vector<Wound> wounds_;
  float membraneLately_ = 0;
  // Each is set to 1 by its event, and runs down to 0.
  float hit_ = 0;
  float empty_ = 0;
  float wasted_ = 0;
};

}  // namespace zygote::voyage
