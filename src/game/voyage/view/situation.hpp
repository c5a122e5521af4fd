// Questions about how things stand for the person, which the HUD, the beacon and the sound must answer alike.
#pragma once

#include <optional>
#include <vector>

#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

/// The way that the person is shown: to the next gland while any sleeps, and then the safe way to the goal.
const FlowField& guidingRoute(const Level& level, const Player& person);

/// In the level's dark stretch, nothing shows the way.
bool isUnguided(const Level& level, const Player& person);

/// Whether it is awake, near, and after the person.
bool threatensPerson(const Enemy& enemy, const State& state);

/// The boss that the person has come to, or null.
const Enemy* bossAtHand(const State& state);

/// From 0, as far behind as it ever falls, to 1 when it has caught up. Nothing until it has set off.
std::optional<float> tideNearness(const State& state);

/// The bounds of each large mover that travels, and hurts.
std::vector<Sphere> giantsOf(const Level& level, const State& state);

}  // namespace zygote::voyage
