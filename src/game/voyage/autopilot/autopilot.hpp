#pragma once

#include <deque>

#include "game/voyage/autopilot/tactics.hpp"

namespace zygote::voyage {

/// How well a pilot carries out what it means to do.
struct Skill {
  std::size_t lateTicks = 0;  ///< It acts on what it saw this long ago.
  float wobble = 0;           ///< How far its heading wanders, in radians.
  int strokeTicks = 10;       ///< Between strokes. 0 holds the key that swims by itself.
  Style style;
  bool keepsTime = true;  ///< It holds a stroke back a little, to put it on the heartbeat.
  int thinkTicks = 1;     ///< Between its decisions.
};

inline constexpr Skill kExpert{};
inline constexpr Skill kClumsy{20, 0.24F, 0, {.wallGap = 4, .creeps = false, .usesEnergy = false}};

/// Plays one level through the same Input as a player, with no cheats.
class Autopilot {
 public:
  explicit Autopilot(const Skill& skill = kExpert, std::uint64_t seed = 1);

  /// What to press on the coming tick.
  Input play(const Level& level, const State& state) { return play({level, state, state.person()}, {}); }
  Input play(const Situation& now, const Orders& orders);

 private:
  Intent perceive(const Situation& now, const Orders& orders);
  void beatTail(const Situation& now, float pace, Input& input);

  Skill skill_;
  Tactics tactics_;
  Random random_;
  std::deque<Intent> intents_;
  float lateness_ = 0;  ///< Of its last stroke, in ticks. The next makes up for it.
  Vec3 error_{0};
  Vec3 errorGoal_{0};
  Vec3 heading_{0};  ///< Eased, so that it swims in curves.
};

}  // namespace zygote::voyage
