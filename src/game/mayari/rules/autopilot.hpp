// Plays the solution that the level gives for each section, with a player's keys. It only ever looks at the state.
#pragma once

#include "game/mayari/rules/state.hpp"

namespace zygote::mayari {

class Autopilot {
 public:
  /// The keys for the coming tick. If the last was not its own, it starts again from her lantern.
  Input decide(const State& state);

 private:
  /// Each is true once its move is done, and until then sets the keys.
  bool perform(const State& state, const Move& move, Input& input);
  bool hop(const State& state, const Move& move, Input& input);
  void begin(std::size_t section, std::size_t move);

  std::size_t section_ = 0;
  std::size_t move_ = 0;
  int ticksOnMove_ = 0;
  int ticksFloating_ = 0;
  bool running_ = false;
  std::int64_t expectedTick_ = -1;
  Vec3 lastSeen_{0};
  Vec3 loadProgress_{0};  ///< Where she was when she last got anywhere.
  int ticksStuck_ = 0;
};

}  // namespace zygote::mayari
