#pragma once

#include <optional>

#include "game/voyage/autopilot/intent.hpp"

namespace zygote::voyage {

/// What a pilot is asked to do just now, beyond making for the goal.
struct Orders {
  float pace = 1;
  bool mayDash = true;
  bool mayDrill = true;        ///< It may fire at the ovum.
  std::optional<Vec3> follow;  ///< A point to make for, if that is nearly on its way.
  bool fire = false;
  std::optional<std::size_t> firstGland;
};

/// The autopilot's judgement: where to go, what to fight, what to eat and what to dodge. It reads the state, no more.
class Tactics {
 public:
  explicit Tactics(const Style& style) : style_(style) {}

  /// `seconds` have passed since it last decided.
  Intent decide(const Situation& now, const Orders& orders, float seconds);

 private:
  const FlowField& routeFor(const Situation& now, const Orders& orders) const;
  Intent travel(const Situation& now, const FlowField& route) const;
  Intent race(const Situation& now, const Orders& orders, float seconds);
  Intent fight(const Situation& now, const Enemy& boss);
  std::optional<Vec3> detour(const Situation& now, Vec3 way, float seconds);

  Style style_;
  float distraction_ = 0;  ///< Seconds lately spent off the way.
  float resolve_ = 0;      ///< Seconds for which it will let nothing distract it.
  std::optional<FlowField> toBoss_;
};

}  // namespace zygote::voyage
