#pragma once

#include "game/game_info.hpp"

namespace zygote {

/// The cause of a warning for each "{name}" in a level's text that is none of its game's actions.
std::vector<std::string> unknownActionsIn(std::string_view text, const std::vector<ActionInfo>& actions);

}  // namespace zygote
