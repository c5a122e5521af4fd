// A small hand-made level, and a player in it who does as a test says.
#pragma once

#include <functional>
#include <initializer_list>
#include <optional>

#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/simulation.hpp"

namespace zygote::voyage::test {

/// In open water, facing -Z along the tank.
inline constexpr Vec3 kTankStart{60, 20, 300};

/// A box of water 120 wide, 40 deep and 360 long, with a passage at the far end and nothing else in it.
/// The `walled` one has a wall across most of it, from x = 0 to 84 at z = 228 to 252.
Level emptyTank(bool walled = false);

Input pressing(std::initializer_list<Action> actions);
inline const Input kSwim = pressing({Action::Swim});
inline const Input kFire = pressing({Action::Fire});

class Tank {
 public:
  explicit Tank(const Level& level = emptyTank(), const StartState& start = {}, int rules = kRulesVersion);
  explicit Tank(Mutation mutation, const Level& level = emptyTank());

  void run(int ticks, const Input& input = {});
  /// Returns whether it came to that.
  bool runUntil(const std::function<bool()>& condition, int ticks, const Input& input = {});
  bool runUntil(EventKind kind, int ticks, const Input& input = {});
  /// Strokes by turns, one every `interval` ticks, and returns the mean speed over the last half of the time.
  float swim(int ticks, int interval);
  /// `offset` is from the tank's start. Returns the new enemy's id.
  Id spawn(Species species, Vec3 offset);

  const State& state() const { return simulation.state(); }
  const Player& player() const { return state().person(); }
  /// Throws if it is gone.
  const Enemy& enemy(Id id) const;
  bool alive(Id id) const { return findEnemy(state(), id) != nullptr; }
  /// How often it has happened so far.
  int count(EventKind kind) const;

  Simulation simulation;
  GameOptions options;
  Events history;
};

}  // namespace zygote::voyage::test
