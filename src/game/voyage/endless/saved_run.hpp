// A run as a StartState, whose `run` field doc/saved-files.md describes. It may come from a file: a bad one is an
// Error.
#pragma once

#include "game/start_state.hpp"
#include "game/voyage/rules/state.hpp"

namespace zygote::voyage::endless {

/// As `level` takes it.
std::string caveName(int depth);

/// The beginning of the run that everyone shares on a day, which is spelled YYYY-MM-DD.
StartState dailyRun(const std::string& day);

/// The beginning of the cave at the run's depth.
StartState startOfCave(const Run& run, float membrane);
/// The cave as it stands: the player, the enemies that live and the food that is left.
StartState suspendCave(const State& state, const StartState& start);

/// The level must be one of Endless.
Run readRun(const StartState& start);
/// Turns the state in which a cave begins into the one that `start` holds.
void enterCave(const Level& level, const StartState& start, State& state);

}  // namespace zygote::voyage::endless
