// The games in this executable.
#pragma once

#include "game/game_info.hpp"

namespace zygote {

/// The first game is the default.
using Catalogue = std::vector<GameInfo>;

Catalogue makeCatalogue(const Path& dataRoot, const Warn& warn);

std::vector<std::string> namesIn(const Catalogue& catalogue);

}  // namespace zygote
