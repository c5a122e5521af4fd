// What the voyage keeps in a StartState: between levels, and at a checkpoint. doc/saved-files.md has the fields.
#pragma once

#include "game/start_state.hpp"
#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

/// What one player brings to a level.
struct Baggage {
  MutationSet mutations;
  int points = 0;
};

/// In the order of State::players, for a full field. Bad fields are an Error.
std::vector<Baggage> readBaggage(const StartState& start);
void writeBaggage(const std::vector<Baggage>& baggage, StartState& start);

Snapshot snapshotOf(const State& state);

/// Bad fields are an Error.
Snapshot readSnapshot(const StartState& start);
void writeSnapshot(const Snapshot& snapshot, StartState& start);

}  // namespace zygote::voyage
