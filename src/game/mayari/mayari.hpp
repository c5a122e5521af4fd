#pragma once

#include "game/game_info.hpp"

namespace zygote {

GameInfo mayariInfo(const SearchPath& data, const Warn& warn);

}  // namespace zygote
