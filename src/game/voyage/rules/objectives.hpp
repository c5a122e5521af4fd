// How the level goes: the heart, the way made, checkpoints, glands, the beacon's lessons, and the end.
#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// The distance to swim to the goal, or `fallback` from a place that has no way there.
float remainingFrom(const Level& level, Vec3 point, float fallback);

void tickHeart(const TickContext& tick);
void tickTutorial(const TickContext& tick, const Input& input);
/// Everyone's progress, checkpoints, glands, places, and the passage.
void tickObjectives(const TickContext& tick);

void win(const TickContext& tick);
void lose(const TickContext& tick, Defeat defeat);

/// The time to beat for a medal.
float secondsFor(const Level& level, Medal medal);
Medal medalFor(const Level& level, const State& state);
/// Whether the last scene has played out.
bool isSettled(const Level& level, const State& state);

}  // namespace zygote::voyage
