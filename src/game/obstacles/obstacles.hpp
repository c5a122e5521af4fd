#pragma once

#include "game/game_info.hpp"

namespace zygote {

GameInfo obstaclesInfo(const SearchPath& data, const Warn& warn);

}  // namespace zygote
