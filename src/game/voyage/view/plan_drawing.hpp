#pragma once

#include "game/voyage/level/draft.hpp"
#include "stage/diagram.hpp"

namespace zygote::voyage {

/// A level from above, to design from. It needs a world, but may have no route.
Diagram drawLevelPlan(const Level& level, const Survey& survey);

}  // namespace zygote::voyage
