// Plays the solution that the level gives for each section, with a player's keys. It only ever looks at the state.
#pragma once

#include "game/mayari/rules/state.hpp"

namespace zygote::mayari {

class Autopilot {
 public:
  Autopilot() = default;
  /// Goes for that shard in place of the next lantern. The detour must outlive it.
  explicit Autopilot(const Detour& detour) : detour_(&detour) {}

  /// The keys for the coming tick. If the last was not its own, it starts again from her lantern.
  Input decide(const State& state);

 private:
  /// What it remembers of the move in hand.
  struct Attempt {
    int ticks = 0;
    int ticksFloating = 0;
    bool running = false;
    bool airborne = false;
    std::size_t switchesMade = 0;
    std::optional<std::size_t> carrier;  ///< The one that a leap is aimed at.
  };

  const std::vector<Move>& solution(const State& state) const;
  void noticeSetbacks(const State& state);
  void begin(std::size_t section, std::size_t move);
  /// Each is true once its move is done, and until then sets the keys.
  bool perform(const State& state, const Move& move, Input& input);
  bool hop(const State& state, const Move& move, Input& input);
  bool bounce(const State& state, const Move& move, Input& input);
  Vec2 aim(const State& state, const Move& move);
  void switchInAir(const Move& move, float distance, Input& input);

  const Detour* detour_ = nullptr;
  std::size_t section_ = 0;
  std::size_t move_ = 0;
  Attempt attempt_;
  std::int64_t expectedTick_ = -1;
  Vec3 lastSeen_{0};
  Vec3 lastGain_{0};  ///< Where she was when she last got anywhere.
  int ticksStuck_ = 0;
};

}  // namespace zygote::mayari
