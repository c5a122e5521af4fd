#pragma once

#include "game/game_info.hpp"

namespace zygote {

GameInfo mayariInfo(const Path& dataRoot, const Warn& warn);

}  // namespace zygote
