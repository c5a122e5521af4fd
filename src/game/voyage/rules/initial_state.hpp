#pragma once

#include "game/start_state.hpp"
#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

/// The state at tick 0, from a level's start or from one of its checkpoints.
/// A StartState may come from a save file, so one that can't be is refused with an Error.
State initialState(const Level& level, const StartState& start, int rules);

}  // namespace zygote::voyage
