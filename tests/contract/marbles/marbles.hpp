#pragma once

#include "game/game_info.hpp"

namespace zygote {

/// A fourth game, as small as one can be and keep every promise: roll a marble down a lane, past a checkpoint.
/// Its files are model/marble.lua and, in model/levels/marbles, a pack of .lane files, each of which holds a length.
GameInfo marblesInfo(const SearchPath& data, const Warn& warn);

}  // namespace zygote
