#pragma once

#include "game/game_info.hpp"

namespace zygote {

GameInfo obstaclesInfo(const Path& dataRoot, const Warn& warn);

}  // namespace zygote
