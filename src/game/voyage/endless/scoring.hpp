// The score and its multiplier. Points come only from what a cave has a fixed amount of, so staying in one earns
// nothing.
#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage::endless {

/// Pays for what this tick's events and motion have done.
void keepScore(const TickContext& tick, Run& run);

/// Pays for the cave, by the exit that has just been taken.
void scoreExit(const TickContext& tick, Run& run);

bool isDawdling(const Run& run);

inline int wholeMultiplier(const Run& run) {
  return static_cast<int>(run.multiplier);
}

}  // namespace zygote::voyage::endless
