// One tick of all that a cave does. The mechanisms move first, and bodies meet them last.
#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

Mechanisms mechanismsAtRest(const Level& level);

/// Phases, triggers, barriers, lamps and the tide.
void tickMechanisms(const TickContext& tick);

/// Stops bodies and shots at movers and barriers. Afterward no body that is in play is inside one.
void meetMechanisms(const TickContext& tick);

/// Moves a body that has just been put somewhere out of any mechanism that is there.
void slipClear(const TickContext& tick, Swimmer& body);

}  // namespace zygote::voyage
