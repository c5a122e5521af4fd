// What Endless adds to the voyage's rules. Each function needs State::run, unless it says otherwise.
#pragma once

#include "core/hash.hpp"
#include "game/start_state.hpp"
#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage::endless {

inline constexpr float kRestMending = 25;

/// Pairs, the score and the exits. Outside Endless it does nothing.
void tickRun(const TickContext& tick);

/// Multiplies what the player suffers. It is 1 outside Endless.
float damageShare(const State& state);

/// An Error if there is no such gift.
void chooseGift(State& state, std::size_t gift);

/// After a win, the next cave, with this gift if none has been chosen.
StartState nextCave(State state, double totalSeconds, std::size_t gift);

/// Where the run goes on from. It is this very moment, so nothing is undone; after a defeat, it is a new run.
StartState placeToResume(const State& state, const StartState& start);

void foldRun(StateHash& hash, const Run& run);

}  // namespace zygote::voyage::endless
