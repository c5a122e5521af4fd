#pragma once

#include "game/game_info.hpp"

namespace zygote {

GameInfo voyageInfo(const SearchPath& data, const Warn& warn);

}  // namespace zygote
