#pragma once

#include "game/voyage/rules/step.hpp"

namespace zygote::voyage {

/// Gives a shot its id and sets it going from its position.
void launch(const Step& step, Shot shot);

/// Sweeps every shot to the first thing in its way.
void tickShots(const Step& step);

}  // namespace zygote::voyage
