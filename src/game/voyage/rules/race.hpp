// The race: who is ahead, who is through, and what each has earned by it.
#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// Gives every player its place.
void rankRacers(const TickContext& tick);

/// A racer has gone through the goal.
void finishRace(const TickContext& tick, Enemy& racer);
/// So has a rival, or one of several people.
void finishPlayer(const TickContext& tick);

/// Such a player is out for a moment when destroyed, and then `regrow` brings it back where it is safe.
void knockOut(const TickContext& tick);
void regrow(const TickContext& tick);

/// Whether every person of a party is through, or the others have had their time.
bool isPartyOver(const State& state);

/// When the person has won: settles the places and the points, lays out the mutations, and lets the leaders pick.
void settleRace(const TickContext& tick);

/// The players by their points, the most first. The person comes first among equals.
std::vector<std::size_t> standingsOf(const State& state);

/// About how many seconds `other` is ahead of `player`. It is negative if it is behind.
float leadOf(const Player& other, const Player& player);

}  // namespace zygote::voyage
