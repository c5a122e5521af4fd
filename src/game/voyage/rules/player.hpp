#pragma once

#include "game/voyage/rules/step.hpp"

namespace zygote::voyage {

/// Steers, strokes and moves the player, and lets the water and the mutations do their work.
void tickPlayer(const Step& step, const Input& input);

/// The cave, unless the player may pass through it.
const World* wallsFor(const Step& step, const Player& player);

}  // namespace zygote::voyage
